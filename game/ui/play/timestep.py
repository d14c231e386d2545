"""Fixed ticks from frames of any length."""

from game.ecs.units import TICKS_A_SECOND

# A 60 Hz display's frames are only roughly a tick long. Rounding stops ticks from doubling up.
_JITTER = 0.12


class FixedTimestep:
    """Runs up to one tick ahead of the clock, so that a press shows in the very next frame."""

    def __init__(self) -> None:
        self._ahead = 0.0

    @property
    def part(self) -> float:
        """How far through the latest tick the clock is."""
        return 1 - self._ahead

    def ticks_in(self, seconds: float, speed: float = 1) -> int:
        due = seconds * TICKS_A_SECOND
        due = (1 if abs(due - 1) < _JITTER else due) * speed
        ticks, self._ahead = divmod(self._ahead - due, 1)
        return -int(ticks)
