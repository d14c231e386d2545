"""Conveyor belts, which carry whoever stands on them."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Collider, Position
from game.ecs.mechanic import Contact, Mechanic, Premises
from game.ecs.parts import FASTEST, Speed, part
from game.ecs.space import Body
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.collision import SOLID
from game.mechanics.players import PLAYER
from game.mechanics.riding import Rider

BELT = "belt"


@part
@dataclass(slots=True)
class Conveyor:
    """Carries whoever stands on it, if its tag is `belt`."""

    speed: Annotated[
        int, Speed("Cells a second, rightwards. A belt lane sets it.", -FASTEST, FASTEST)
    ] = 0


def step_on(world: World, entity: int, other: Body) -> None:
    rider, position = world.get(entity, Rider), world.get(entity, Position)
    if rider and position:
        belt, (place, _) = other
        rider.carrier, rider.offset = belt, position.x - place.x


@needs(Conveyor)
def conveying(world: World) -> None:
    """Move each rider along its belt, unless something solid holds it back."""
    for _, (rider, position, box) in world.query(Rider, Position, Collider):
        belt = world.get(rider.carrier, Conveyor)
        if belt and not world.space.touching(position.x + belt.speed, position.y, box, (SOLID,)):
            rider.offset += belt.speed


BELTS = Mechanic(
    contacts=[Contact(PLAYER, BELT, (step_on,), underfoot=True)],
    premises=Premises(tags={BELT}, fixtures={Conveyor}),
)
