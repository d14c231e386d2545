"""Things that shake as a player nears, and then fall."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Position, Sprite, Velocity
from game.ecs.mechanic import Mechanic
from game.ecs.parts import Cells, Seconds, Speed, part
from game.ecs.systems import needs
from game.ecs.units import CELL, cells_a_second, seconds
from game.ecs.world import World
from game.mechanics.bounds import Transient, is_in_field
from game.mechanics.looks import WARNING
from game.mechanics.players import Player


@part
@dataclass(slots=True)
class Trap:
    """Shows its `warning` state when a player comes near, and then falls."""

    speed: Annotated[int, Speed("Cells a second, downwards.", -20, 20)] = cells_a_second(7)
    reach: Annotated[int, Cells("Cells across at which it notices.", 0.5, 50)] = 5 * CELL
    warn: Annotated[int, Seconds("Seconds of warning.", 0.05, 10)] = seconds(0.6)
    is_sprung: bool = False


@needs(Trap)
def springing(world: World) -> None:
    """Set off each trap that a player is near, and drop those whose warning is over."""
    for entity, (trap, at, sprite) in world.query(Trap, Position, Sprite):
        if not trap.is_sprung:
            near = (abs(to.x - at.x) <= trap.reach for _, (_, to) in world.query(Player, Position))
            trap.is_sprung = any(near) and is_in_field(world, at)
            continue
        trap.warn -= 1
        sprite.state = WARNING if trap.warn else ""
        if not trap.warn:
            drift = world.get(entity, Velocity) or Velocity()
            world.add(entity, Velocity(drift.dx, trap.speed), Transient())
            world.remove(entity, Trap)


TRAPS = Mechanic(leaves_lane={Trap})
