"""One measurement, and whether it meets its target."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    baseline: float | None
    """In the same unit. None if the target is absolute, or the baseline could not be run."""
    unit: str
    target: str
    holds: bool | None
    """None if it cannot be judged."""

    def __str__(self) -> str:
        verdict = {True: "holds", False: "MISSES", None: "not judged"}[self.holds]
        beside = ""
        if self.baseline:
            beside = f", baseline {_rounded(self.baseline)} ({self.value / self.baseline:.2f}×)"
        return f"{self.name}: {_rounded(self.value)} {self.unit}{beside}; {self.target}: {verdict}"


def at_most(name: str, value: float, unit: str, limit: float) -> Figure:
    return Figure(name, value, None, unit, f"at most {limit:g} {unit}", value <= limit)


def within(name: str, value: float, unit: str, times: float, baseline: float, of: str) -> Figure:
    target = f"at most {times:g} times {of}"
    return Figure(name, value, baseline, unit, target, value <= times * baseline)


def _rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"
