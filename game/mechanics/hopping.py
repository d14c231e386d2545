"""Moving a cell at a time."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Collider, Lives, Position, Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Mechanic, Premises
from game.ecs.parts import SHORTEST_TIME, Seconds, part
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import CELL
from game.ecs.world import World
from game.mechanics.collision import SOLID, Sensor
from game.mechanics.players import intent_of

HOP = Cue("hop")
BUMP = Cue("bump")

_FACING = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}


@part
@dataclass(slots=True)
class Hopper:
    """Moves a cell at a time."""

    cooldown: Annotated[int, Seconds("Seconds between hops.", SHORTEST_TIME, 10)] = 8
    ready_in: int = 0


@needs(Hopper)
def hopping(world: World) -> None:
    """Move a hopper that is ready by one cell, unless the edge or something solid is there."""
    state = world.state
    for entity, (hopper, position, box, sprite) in world.query(Hopper, Position, Collider, Sprite):
        if hopper.ready_in:
            hopper.ready_in -= 1
        intent = intent_of(world, entity)
        if hopper.ready_in or not (intent.dx or intent.dy):
            continue
        if (lives := world.get(entity, Lives)) and lives.wounds:
            continue
        dx, dy = (0, intent.dy) if intent.dy else (intent.dx, 0)
        x, y = position.x + dx * CELL, position.y + dy * CELL
        if not (0 <= x <= state.width and state.top <= y <= state.top + state.height):
            continue
        sprite.facing = _FACING[dx, dy]
        if world.space.touching(x, y, box, (SOLID,)):
            world.emit(BUMP, entity)
            continue
        position.x, position.y, hopper.ready_in = x, y, hopper.cooldown
        if sensor := world.get(entity, Sensor):
            sensor.moved = True
        world.emit(HOP, entity)


HOPPING = Mechanic(
    stats=[Stat("hops", "Take {}", "hop", cue=HOP, is_cost=True)],
    leaves_lane={Hopper},
    premises=Premises(on_player={Hopper}),
)
