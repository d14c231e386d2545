"""Hopping across lanes of traffic."""

from dataclasses import dataclass
from typing import Annotated

from game.sim.components.settings import SHORTEST_TIME, Count, PrefabName, Seconds, part
from game.sim.plans import LanePlan, Traffic


@part
@dataclass(slots=True)
class Hopper:
    """Moves a cell at a time."""

    cooldown: Annotated[int, Seconds("Seconds between hops.", SHORTEST_TIME, 10)] = 8
    ready_in: int = 0


@part
@dataclass(slots=True)
class Rider:
    """Is carried by what it floats on."""

    carrier: int = 0
    seat: int = 0


@part
@dataclass(slots=True)
class Explorer:
    """Scores for each row that it is the first to reach on this crossing."""

    points: Annotated[int, Count("Points a row.")] = 0
    furthest: int = 0
    """Rows above the start."""


@part
@dataclass(slots=True)
class Homing:
    """Makes for a goal, and starts again from where it began."""

    time_points: Annotated[int, Count("Points for each half second left.")] = 0
    all_homes_points: Annotated[int, Count("Points for filling the last home.")] = 0
    start_x: int = 0
    start_y: int = 0
    reached: int = 0
    passenger: str = ""
    fare: int = 0


@dataclass(slots=True)
class Deadline:
    allowed: int
    spent: int = 0


@part
@dataclass(slots=True)
class Home:
    """A goal that is filled once. Reaching any other goal wins outright."""

    becomes: Annotated[str, PrefabName("What takes its place.")] = ""


@part
@dataclass(slots=True)
class Stretchy:
    """One of these fills a whole run of its lane, as a log does."""

    head: Annotated[str, PrefabName("What sits on its front cell.")] = ""


@dataclass(slots=True)
class Spawner:
    """Drifts with its lane at the head of the next run, and lays it on reaching the field."""

    traffic: Traffic
    stream: int
    runs_laid: int = 0
    gap_ahead: int = 0


@dataclass(slots=True)
class Visits:
    """Puts a visitor on one of its spots every so often."""

    prefabs: tuple[str, ...]
    every: int
    spots: tuple[int, ...]
    stream: int


@part
@dataclass(slots=True)
class Signal:
    """Warns of its lane's traffic."""

    notice: Annotated[int, Seconds("Seconds of warning.", 0, 60)] = 60
    spawner: int = 0


@dataclass(slots=True)
class Treadmill:
    """Scrolls the field for ever, laying lanes above and clearing them below."""

    sections: tuple[tuple[LanePlan, ...], ...]
    creep: int
    ramp: int
    """Hundredths of a percent faster with each lane."""
    top_pace: int
    lanes_laid: int = 0
    last_section: int | None = None
    """It is not dealt twice running, if there is much else to deal."""
    waiting: tuple[LanePlan, ...] = ()
    havens: tuple[int, ...] = ()
    """The heights of the safe lanes in the field, lowest first."""
