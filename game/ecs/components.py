"""The six components that every game shares. Each of the others is in its mechanic's module."""

from dataclasses import dataclass
from typing import Annotated

from game import limits
from game.ecs.parts import FASTEST, Cells, Count, Seconds, Setting, Speed, TagName, part
from game.ecs.units import CELL

NO_TAG = "none"


@dataclass(slots=True)
class Position:
    """The centre, in sub-pixels. y points down."""

    x: int = 0
    y: int = 0


@part
@dataclass(slots=True)
class Velocity:
    """Moves in a straight line."""

    dx: Annotated[int, Speed("Cells a second, rightwards.", -FASTEST, FASTEST)] = 0
    dy: Annotated[int, Speed("Cells a second, downwards.", -FASTEST, FASTEST)] = 0


@dataclass(slots=True)
class Lane:
    """Belongs to a road, a river or a horse's track, and never changes height."""

    number: int


@part
@dataclass(slots=True)
class Lives:
    """Can be hurt."""

    count: Annotated[int, Count("Hits that it takes.", 1, 9_999)] = 1
    grace: Annotated[int, Seconds("Seconds of safety after a hit.", 0, 60)] = 0
    gauge: Annotated[bool, Setting("Show a health bar.")] = False
    lost: int = 0
    safe_for: int = 0
    shielded: bool = False
    wounds: int = 0
    """Hits taken on this tick, which the damage system has yet to settle."""
    cause: str = ""
    attacker: int = 0
    """The player who dealt the last of those hits, if one did."""
    culprit: str = ""
    """What last hurt a player, by name. It may be gone by the time that anyone asks."""


@part
@dataclass(slots=True)
class Collider:
    """The hit box, centred on the position."""

    width: Annotated[int, Cells("Cells across.", 0.05, limits.COLUMNS)] = CELL
    height: Annotated[int, Cells("Cells high.", 0.05, 10)] = CELL
    tag: Annotated[str, TagName("What it is to whatever touches it.")] = NO_TAG


@part
@dataclass(slots=True)
class Sprite:
    """How it looks: a name in the skin, never a live sprite."""

    name: Annotated[str, Setting("A sprite of the skin.")] = ""
    state: Annotated[str, Setting("Which of the sprite's states to show.")] = ""
    layer: Annotated[int, Count("Higher layers are drawn over lower ones.", 0, 9)] = 3
    facing: Annotated[int, Count("Degrees clockwise from right.", 0, 359)] = 0
    drift: int = 0
    """Sub-pixels a tick that a ground's pattern slides."""
