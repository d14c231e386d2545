"""Flying while a direction is held."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Position, Sprite
from game.ecs.mechanic import Mechanic
from game.ecs.parts import FASTEST, Speed, part
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.players import intent_of

_BANKING = {-1: "up", 0: "", 1: "down"}


@part
@dataclass(slots=True)
class Steering:
    """Moves while a direction is held."""

    vertical: Annotated[int, Speed("Cells a second, up and down.", 0, FASTEST)] = 0
    horizontal: Annotated[int, Speed("Cells a second, left and right.", 0, FASTEST)] = 0


@needs(Steering)
def steering(world: World) -> None:
    """Move what steers the way that it is told, and bank its sprite."""
    for entity, (engine, position, sprite) in world.query(Steering, Position, Sprite):
        intent = intent_of(world, entity)
        position.x += intent.dx * engine.horizontal
        position.y += intent.dy * engine.vertical
        sprite.state = _BANKING[intent.dy]


STEERING = Mechanic(leaves_lane={Steering})
