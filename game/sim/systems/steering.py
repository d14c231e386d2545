from game.sim.components.core import Position, Sprite
from game.sim.components.motion import Steering
from game.sim.world import World

_BANKING = {-1: "up", 0: "", 1: "down"}


def steering(world: World) -> None:
    intent = world.intent
    for _, (engine, position, sprite) in world.query(Steering, Position, Sprite):
        position.x += intent.dx * engine.horizontal
        position.y += intent.dy * engine.vertical
        sprite.state = _BANKING[intent.dy]
