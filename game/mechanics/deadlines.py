"""The time limit of a crossing."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ecs.components import Position
from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import seconds
from game.ecs.world import World
from game.mechanics.crossing import HOME
from game.mechanics.damage import wound

HURRY = Cue("hurry")

TIME = "time"
HURRY_TICKS = seconds(5)


@dataclass(slots=True)
class Deadline:
    allowed: int
    spent: int = 0


@needs(Deadline)
def deadlines(world: World) -> None:
    """Run each crossing's clock, and hurt whoever is out of time."""
    for entity, (deadline, _) in world.query(Deadline, Position):
        if entity in world.cued(HOME):
            continue
        deadline.spent += 1
        left = deadline.allowed - deadline.spent
        if left == HURRY_TICKS:
            world.emit(HURRY, entity)
        elif left <= 0:
            wound(world, entity, "time")


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (deadline,) in world.query(Deadline):
        left, allowed = deadline.allowed - deadline.spent, deadline.allowed
        yield Gauge(TIME, entity, left, allowed, "time", is_bar=True, alarm=5 * left < allowed)


DEADLINES = Mechanic(
    gauges=_gauges,
    stats=[
        Stat(
            "hurries",
            "Have {}",
            "warning from the clock",
            "warnings from the clock",
            cue=HURRY,
            is_cost=True,
        )
    ],
)
