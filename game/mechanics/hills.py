"""Slopes. A sprint is dear on the way up, and cheap on the way down."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.mechanic import Contact, Gauge, Mechanic
from game.ecs.parts import Count, part
from game.ecs.space import Body
from game.ecs.world import World
from game.mechanics.galloping import Effort
from game.mechanics.racing import RUNNER

SLOPE = "slope"


@part
@dataclass(slots=True)
class Slope:
    """Changes the speed of a horse on it, and what a sprint costs. It needs the tag `slope`."""

    drag: Annotated[int, Count("Percent of speed that it takes, or gives.", -50, 80)] = 0
    strain: Annotated[int, Count("Percent more stamina that a sprint takes.", -100, 1000)] = 0


def climb(world: World, entity: int, other: Body) -> None:
    slope, effort = world.get(other[0], Slope), world.get(entity, Effort)
    # On the line between two lanes it stands on both lanes' slopes.
    if slope and effort and not effort.incline:
        effort.incline = 1 if slope.drag > 0 else -1
        effort.drag += max(0, slope.drag)
        effort.tow -= min(0, slope.drag)
        effort.strain += slope.strain


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (effort,) in world.query(Effort):
        if effort.incline:
            yield Gauge(SLOPE, entity, effort.incline)


HILLS = Mechanic(
    contacts=[Contact(RUNNER, SLOPE, (climb,), underfoot=True, also=True)], gauges=_gauges
)
