"""Running to a line."""

from dataclasses import dataclass
from typing import Annotated

from game.sim.components.settings import SLOWEST, Seconds, Speed, part
from game.sim.units import cells_a_second

FULL_STAMINA = 360_000


@dataclass(slots=True)
class Racer:
    """Is placed by how far it has come."""


@dataclass(slots=True)
class Stride:
    """Jumps forward by a random number of pixels every few ticks."""

    least: int
    most: int
    every: int
    stream: int


@part
@dataclass(slots=True)
class Gallop:
    """Runs on stamina: fast while urged, slow once it is spent."""

    canter: Annotated[int, Speed("Cells a second, left alone.", SLOWEST, 15)] = cells_a_second(4.5)
    sprint: Annotated[int, Speed("Cells a second, urged.", SLOWEST, 15)] = cells_a_second(7.5)
    plod: Annotated[int, Speed("Cells a second, winded.", SLOWEST, 15)] = cells_a_second(2.5)
    endurance: Annotated[int, Seconds("Seconds of sprint in full stamina.", 0.5, 60)] = 180
    recovery: Annotated[int, Seconds("Seconds to regain full stamina.", 0.5, 60)] = 300
    pace: int = 100
    stamina: int = FULL_STAMINA
    winded: bool = False
    urged: bool = False
    leaping: bool = False
    airborne_for: int = 0
    stumbling_for: int = 0


@dataclass(slots=True)
class Jockey:
    """Rides in place of a player."""

    skill: int
    stream: int
