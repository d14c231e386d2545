"""Moving in straight lines, in whole cells and in arcs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from game.ecs.components import Position, Velocity
from game.ecs.systems import needs
from game.ecs.units import CELL
from game.ecs.world import World


@dataclass(frozen=True, slots=True)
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
    for pace, step, velocities in world.cached(_by_gait, world.query(Stepper, Velocity)):
        dx = step if tick * pace % CELL < pace else 0
        for velocity in velocities:
            velocity.dx = dx


def _by_gait(
    rows: Sequence[tuple[int, tuple[Stepper, Velocity]]],
) -> list[tuple[int, int, list[Velocity]]]:
    """Those with one speed go together. Each group has its pace, and its step with a sign."""
    groups = defaultdict(list)
    for _, (stepper, velocity) in rows:
        groups[stepper.speed].append(velocity)
    return [(abs(speed), CELL if speed > 0 else -CELL, each) for speed, each in groups.items()]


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
