"""How much time a person needs. The checks and the measures of every game use these."""

FAIR_WARNING = 0.4
"""Seconds from the first sign of a danger until it can hurt."""
FAIR_WINDOW = 0.15
"""Seconds within which a press must work, however it is timed."""


def in_ms(seconds: float) -> str:
    return f"{round(seconds * 1000)} ms"
