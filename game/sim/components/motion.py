"""Ways of moving, and of changing with time."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.sim.components.core import Tag
from game.sim.components.settings import (
    FASTEST,
    LONGEST_TIME,
    SHORTEST_TIME,
    Seconds,
    Setting,
    Speed,
    part,
)
from game.sim.geometry import Point


@dataclass(slots=True)
class Stepper:
    """Saves up its speed, and spends it a whole cell at a time."""

    speed: int


@dataclass(slots=True)
class Acceleration:
    dy: int


@part
@dataclass(slots=True)
class Steering:
    """Moves while a direction is held."""

    vertical: Annotated[int, Speed("Cells a second, up and down.", 0, FASTEST)] = 0
    horizontal: Annotated[int, Speed("Cells a second, left and right.", 0, FASTEST)] = 0


@part
@dataclass(slots=True)
class Bounds:
    """May not leave the field."""

    edge: Annotated[Literal["stop", "hurt"], Setting("What the edge does to it.")] = "stop"


@part
@dataclass(slots=True)
class Transient:
    """Removed once all of it has left the field."""


@dataclass(slots=True)
class Formation:
    """Sweeps up and down in step with the rest of its column."""

    x: int
    top: int
    span: int
    speed: int
    head_start: int


@dataclass(slots=True)
class Flight:
    """Follows a curve: to its place in a formation if it has one, or else away."""

    points: tuple[Point, ...]
    duration: int
    age: int
    """Negative while it waits its turn."""


@dataclass(slots=True)
class Attached:
    """Keeps its place on another entity, and goes when that does."""

    to: int
    dx: int = 0
    dy: int = 0


@part
@dataclass(slots=True)
class Pacer:
    """Walks up and down whatever carries it."""

    speed: Annotated[int, Speed("Cells a second.", 0, FASTEST)] = 0
    walked: int = 0


@dataclass(frozen=True, slots=True)
class Phase:
    """One stretch of a cycle."""

    seconds: Annotated[int, Seconds("How long it lasts.", SHORTEST_TIME, LONGEST_TIME)] = 60
    tag: Annotated[Tag, Setting("The collider's tag meanwhile.")] = "none"
    state: Annotated[str, Setting("The sprite's state meanwhile.")] = ""


@part
@dataclass(slots=True)
class Cycle:
    """Goes through timed phases, as a turtle does that dives."""

    phases: Annotated[tuple[Phase, ...], Setting("The phases, in order.")] = (Phase(),)
    repeat: Annotated[bool, Setting("Start again after the last; otherwise vanish.")] = True
    age: int = 0

    @property
    def duration(self) -> int:
        return sum(phase.seconds for phase in self.phases)
