"""Making for a goal. `goals`, `deadlines`, `escorts` and `respawning` build on this."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.events import Cue
from game.ecs.mechanic import Mechanic, Premises
from game.ecs.parts import Count, part_named
from game.ecs.stats import Stat
from game.mechanics.damage import Respawn

HOME = Cue("home")
"""It has reached a goal."""


@part_named("homing", requires=(Respawn,))
@dataclass(slots=True)
class Crossing:
    """Makes for a goal, and starts again from where it began."""

    time_points: Annotated[int, Count("Points for each half second left.")] = 0
    all_homes_points: Annotated[int, Count("Points for filling the last home.")] = 0
    reached: int = 0
    """The goal that it has arrived at on this tick."""
    passenger: str = ""
    fare: int = 0


CROSSING = Mechanic(
    stats=[Stat("homes", "Reach {}", "home", cue=HOME)], premises=Premises(on_player={Crossing})
)
