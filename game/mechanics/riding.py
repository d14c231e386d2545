"""What is underfoot: floats that carry, water and pits that hurt, and plain ground."""

from dataclasses import dataclass

from game.ecs.components import Collider, Position
from game.ecs.mechanic import Contact, Mechanic, Premises
from game.ecs.parts import part
from game.ecs.space import Body
from game.ecs.systems import needs
from game.ecs.units import CELL, cell_centre, whole_cells
from game.ecs.world import World
from game.mechanics.damage import hurt
from game.mechanics.players import PLAYER

FLOAT = "float"
WATER = "water"
PIT = "pit"
GROUND = "ground"


@part
@dataclass(slots=True)
class Rider:
    """Is carried by what it floats on."""

    carrier: int = 0
    offset: int = 0
    """From the carrier's centre."""


def perches(place: Position, box: Collider) -> range:
    """The x of each cell of a float, which is where a rider settles."""
    length = whole_cells(box.width) * CELL
    first = place.x - length // 2 + CELL // 2
    return range(first, first + length, CELL)


def ride(world: World, entity: int, other: Body) -> None:
    """Settle on the nearest cell of the float."""
    rider, position = world.get(entity, Rider), world.get(entity, Position)
    if rider and position:
        carrier, (place, box) = other
        cells = perches(place, box)
        steps = min((position.x - cells.start + CELL // 2) // CELL, len(cells) - 1)
        nearest = cells.start + steps * CELL
        # Landing must not be what takes a rider over the edge.
        if 0 <= nearest <= world.state.width:
            position.x = nearest
        rider.carrier, rider.offset = carrier, position.x - place.x


def stand(world: World, entity: int, other: Body) -> None:
    """Settle on the nearest cell of the board."""
    rider, position = world.get(entity, Rider), world.get(entity, Position)
    if rider and position:
        position.x = cell_centre(min(position.x, world.state.width - 1) // CELL)
        rider.carrier = rider.offset = 0


@needs(Rider)
def riding(world: World) -> None:
    """Move each rider along with its carrier."""
    for _, (rider, position) in world.query(Rider, Position):
        if rider.carrier:
            for entity, (carrier, _) in world.space.in_row(position.y):
                if entity == rider.carrier:
                    position.x = carrier.x + rider.offset


RIDING = Mechanic(
    contacts=[
        Contact(PLAYER, FLOAT, (ride,), underfoot=True),
        Contact(PLAYER, WATER, (hurt,), underfoot=True),
        Contact(PLAYER, PIT, (hurt,), underfoot=True),
    ],
    premises=Premises(on_player={Rider}, steady={Rider}, tags={FLOAT, WATER, PIT}),
)
STANDING = Mechanic(
    contacts=[Contact(PLAYER, GROUND, (stand,), underfoot=True)], premises=Premises(tags={GROUND})
)
