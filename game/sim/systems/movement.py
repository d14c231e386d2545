from game.sim.components.core import Position, Velocity
from game.sim.components.motion import Acceleration, Stepper
from game.sim.units import CELL
from game.sim.world import World


def stepping(world: World) -> None:
    """The count runs from tick 0, so that a whole lane steps together."""
    tick = world.state.tick
    for _, (stepper, velocity) in world.query(Stepper, Velocity):
        speed = stepper.speed
        if speed > 0:
            velocity.dx = CELL if tick * speed % CELL < speed else 0
        else:
            velocity.dx = -CELL if tick * -speed % CELL < -speed else 0


def acceleration(world: World) -> None:
    for _, (pull, velocity) in world.query(Acceleration, Velocity):
        velocity.dy += pull.dy


def movement(world: World) -> None:
    for _, (position, velocity) in world.query(Position, Velocity):
        position.x += velocity.dx
        position.y += velocity.dy
