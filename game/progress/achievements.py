"""Achievements, which are data, and how far some games go towards each."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache

from game.ecs.units import TICKS_A_SECOND
from game.paths import RESOURCES
from game.storage.scores import Score

ALWAYS_KEPT = ("score", "seconds")


@dataclass(frozen=True, slots=True)
class Achievement:
    id: str
    name: str
    text: str
    icon: str
    """A sprite of the skin."""
    least: Mapping[str, int] = field(default_factory=dict)
    """Stats, `score` or `seconds` that one game must reach. Progress is shown for the first."""
    most: Mapping[str, int] = field(default_factory=dict)
    """Those that the same game must not pass."""
    won: bool = False
    level: str = "*"
    """A pattern that the level's or the run's id must match."""
    career: Mapping[str, int] = field(default_factory=dict)
    """Instead of all those: a figure over every game, such as `stars`, and what it must reach."""

    @property
    def target(self) -> int:
        return next(iter((self.career or self.least).values()), 1)

    def progress(self, games: Sequence[Score], career: Counter[str]) -> int:
        """From 0 to `target`."""
        if self.career:
            return min(career[next(iter(self.career))], self.target)
        return max((self._progress_in(game) for game in games), default=0)

    def _progress_in(self, game: Score) -> int:
        if (self.won and not game.won) or not fnmatchcase(game.level, self.level):
            return 0
        # An early score has no stats, which is not the same as having had no mishap.
        if game.stats is None and self.most.keys() - ALWAYS_KEPT:
            return 0
        facts: dict[str, float] = {"score": game.points, "seconds": game.ticks / TICKS_A_SECOND}
        facts |= game.stats or {}
        shown, *others = self.least or [""]
        if any(facts.get(name, 0) > most for name, most in self.most.items()) or any(
            facts.get(name, 0) < self.least[name] for name in others
        ):
            return 0
        return max(0, min(int(facts.get(shown, 0)), self.target)) if shown else 1


@cache
def achievements() -> tuple[Achievement, ...]:
    written = json.loads((RESOURCES / "progress" / "achievements.json").read_bytes())
    return tuple(Achievement(**each) for each in written)
