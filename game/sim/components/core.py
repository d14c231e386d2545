"""The components that every game shares."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game import limits
from game.sim.components.settings import FASTEST, Cells, Count, Seconds, Setting, Speed, part
from game.sim.units import CELL

Tag = Literal[
    "none",
    "player",
    "runner",
    "shot",
    "bullet",
    "enemy",
    "target",
    "hazard",
    "solid",
    "float",
    "ground",
    "water",
    "pit",
    "goal",
    "bonus",
    "friend",
    "hurdle",
    "finish",
]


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
    """Hits taken on this tick, which the lives system has yet to settle."""
    cause: str = ""


@part
@dataclass(slots=True)
class Collider:
    """The hit box, centred on the position."""

    width: Annotated[int, Cells("Cells across.", 0.05, limits.COLUMNS)] = CELL
    height: Annotated[int, Cells("Cells high.", 0.05, 10)] = CELL
    tag: Annotated[Tag, Setting("What it is to whatever touches it.")] = "none"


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


@part
@dataclass(slots=True)
class Image:
    """A picture in place of the sprite, fitted to the hit box. On a ground it is tiled whole."""

    file: Annotated[str, Setting("A PNG, GIF, JPEG or WebP in the level's folder.")] = ""
    flip: Annotated[bool, Setting("Mirror it. Pictures should face right.")] = False
    crop: Annotated[bool, Setting("Trim empty margins.")] = True
    cut_out: Annotated[bool, Setting("Remove a plain opaque background.")] = True


@dataclass(slots=True)
class Label:
    text: str


@part
@dataclass(slots=True)
class Scenery:
    """Part of the board, not a thing on it."""


@part
@dataclass(slots=True)
class Sensor:
    """Reacts to what it touches, as the contact table says for its tag."""

    moved: bool = False


@dataclass(slots=True)
class Player:
    """The entity whose fate is the game's."""

    out: bool = False
    extra_life_every: int = 0
    extra_lives: int = 0


@part
@dataclass(slots=True)
class Objective:
    """The game is won when nothing has this any more."""


@part
@dataclass(slots=True)
class Bounty:
    """Scores when it is shot, collected, escorted or reached."""

    points: Annotated[int, Count("Points.")] = 0
