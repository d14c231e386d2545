"""What the solver found."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.ecs.units import TICKS_A_SECOND

Verdict = Literal["winnable", "unwinnable", "unknown"]
Spot = tuple[float, float]
"""Pixels from the field's top left."""


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=("unwinnable", "unknown", "winnable").index, default="unknown")


class Death(NamedTuple):
    spot: Spot
    place: int | None
    cause: str
    moment: int = 0
    """Ticks since that place, such as a wave, began."""


class OutOfBudgetError(Exception):
    pass


class Budget:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._ends = time.monotonic() + seconds

    @property
    def spent(self) -> bool:
        return time.monotonic() >= self._ends

    @property
    def left(self) -> float:
        return max(0, self._ends - time.monotonic())

    def check(self) -> None:
        if self.spent:
            raise OutOfBudgetError


@dataclass(frozen=True)
class Playtest:
    """Games by bots with a human's delay and unsteadiness."""

    games: int = 0
    wins: int = 0
    deaths: tuple[Death, ...] = ()


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    seed: int
    reason: str
    inputs: bytes = b""
    """The winning game, a byte a tick."""
    route: tuple[tuple[Spot, ...], ...] = ()
    """Where the player goes in it, a line for each crossing."""
    lane: int | None = None
    """The lane that stops the frog, counted from 1 at the top."""
    window: int | None = None
    """Ticks of leeway at the tightest hop of the most forgiving route found."""
    window_lane: int | None = None
    """The lane that a route with more leeway could not get into."""
    bots: Playtest = field(default_factory=Playtest)
    names: tuple[str, ...] = ()
    """The runners' names, in the order of `odds`."""
    winners: tuple[int, ...] = ()
    odds: tuple[float, ...] = ()
    races: int = 0

    @property
    def ticks(self) -> int | None:
        return len(self.inputs) if self.verdict == "winnable" else None

    @property
    def window_ms(self) -> int | None:
        return round(self.window * 1000 / TICKS_A_SECOND) if self.window else None

    def figures(self) -> list[str]:
        """Par and difficulty, in a few words each."""
        found = []
        if self.ticks and not self.winners:
            found.append(f"par {self.ticks / TICKS_A_SECOND:.1f} s")
        if self.window:
            found.append(f"tightest window {self.window_ms} ms")
        if self.bots.games:
            found.append(f"bots won {self.bots.wins} of {self.bots.games}")
        return found
