"""Points for flying close to a bullet."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Collider, Position
from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.parts import Cells, Count, part_named
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import cells
from game.ecs.world import World
from game.mechanics.bullets import FLAK
from game.mechanics.damage import can_be_hurt

GRAZE = Cue("graze")

HIT_BOX = "hitbox"


@part_named("graze")
@dataclass(slots=True)
class Grazer:
    """Scores for each bullet that passes close by, and has its hit box shown."""

    points: Annotated[int, Count("Points a bullet.")] = 10
    reach: Annotated[int, Cells("Cells from its centre that count as close.", 0.1, 3)] = cells(0.8)


@dataclass(slots=True)
class Spent:
    """A bullet that is worth no more points."""


@needs(Grazer)
def grazing(world: World) -> None:
    """Pay once for each bullet in reach. There is no reward where there is no risk."""
    for entity, (grazer, position) in world.query(Grazer, Position):
        reach = Collider(2 * grazer.reach, 2 * grazer.reach)
        for bullet, _ in world.space.touching(position.x, position.y, reach, (FLAK,)):
            is_fresh = bullet in world.kinds and not world.has(bullet, Spent)
            if is_fresh and can_be_hurt(world, entity):
                world.add(bullet, Spent())
                world.emit(GRAZE, bullet, points=grazer.points, by=entity)


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, _ in world.query(Grazer):
        yield Gauge(HIT_BOX, entity)


GRAZING = Mechanic(gauges=_gauges, stats=[Stat("grazes", "Graze {}", "bullet", cue=GRAZE)])
