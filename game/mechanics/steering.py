"""Flying while a direction is held."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Position, Sprite
from game.ecs.geometry import Point, length
from game.ecs.mechanic import Mechanic
from game.ecs.parts import FASTEST, Setting, Speed, part
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.input import Intent
from game.mechanics.players import intent_of

_BANKING = {-1: "up", 0: "", 1: "down"}
_FULL = 1 << 16


@part
@dataclass(slots=True)
class Steering:
    """Moves while a direction is held."""

    vertical: Annotated[int, Speed("Cells a second, up and down.", 0, FASTEST)] = 0
    horizontal: Annotated[int, Speed("Cells a second, left and right.", 0, FASTEST)] = 0
    even: Annotated[bool, Setting("No faster on a diagonal, and slower for a gentle push.")] = False

    def step(self, intent: Intent) -> Point:
        """How far it moves in a tick."""
        if not self.even:
            return intent.dx * self.horizontal, intent.dy * self.vertical
        across, down = (
            (abs(intent.dx) * _FULL) >> intent.half_x,
            (abs(intent.dy) * _FULL) >> intent.half_y,
        )
        push = max(_FULL, length(across, down))
        return intent.dx * (self.horizontal * across // push), intent.dy * (
            self.vertical * down // push
        )


@needs(Steering)
def steering(world: World) -> None:
    """Move what steers the way that it is told, and bank its sprite."""
    for entity, (engine, position, sprite) in world.query(Steering, Position, Sprite):
        intent = intent_of(world, entity)
        dx, dy = engine.step(intent)
        position.x += dx
        position.y += dy
        sprite.state = _BANKING[intent.dy]


STEERING = Mechanic(leaves_lane={Steering})
