"""Moving in straight lines, in whole cells and in arcs."""

from dataclasses import dataclass

from game.ecs.components import Position, Velocity
from game.ecs.systems import needs
from game.ecs.units import CELL
from game.ecs.world import World


@dataclass(slots=True)
class Stepper:
    """Saves up its speed, and spends it a whole cell at a time."""

    speed: int


@dataclass(slots=True)
class Acceleration:
    dy: int


@needs(Stepper)
def stepping(world: World) -> None:
    """Give a stepper one cell of velocity when that is due. A whole lane steps together."""
    tick = world.state.tick
    for _, (stepper, velocity) in world.query(Stepper, Velocity):
        speed = stepper.speed
        if speed > 0:
            velocity.dx = CELL if tick * speed % CELL < speed else 0
        else:
            velocity.dx = -CELL if tick * -speed % CELL < -speed else 0


@needs(Acceleration)
def acceleration(world: World) -> None:
    """Change velocities."""
    for _, (pull, velocity) in world.query(Acceleration, Velocity):
        velocity.dy += pull.dy


def movement(world: World) -> None:
    """Move everything by its velocity."""
    for _, (position, velocity) in world.query(Position, Velocity):
        if velocity.dx or velocity.dy:
            position.x += velocity.dx
            position.y += velocity.dy
