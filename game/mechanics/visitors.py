"""Things that turn up in a lane now and then, such as a fly in a home."""

from dataclasses import dataclass

from game.ecs import rng
from game.ecs.components import Collider, Lane, Position
from game.ecs.mechanic import Mechanics
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.collision import SOLID
from game.mechanics.hazards import hazards
from game.mechanics.spawning import put_in_lane


@dataclass(slots=True)
class Visits:
    """Puts a visitor on one of its spots every so often."""

    prefabs: tuple[str, ...]
    every: int
    spots: tuple[int, ...]
    stream: int


@needs(Visits)
def visiting(world: World) -> None:
    """Put each visitor that is due on a random spot, if that is free."""
    taken = None
    for _, (visits, position, lane) in world.query(Visits, Position, Lane):
        turn, wait = divmod(world.state.tick, visits.every)
        if wait:
            continue
        taken = _taken_spots(world) if taken is None else taken
        x = visits.spots[rng.roll(visits.stream, turn, 0, len(visits.spots) - 1)]
        if (x, position.y) not in taken:
            visitor = visits.prefabs[(turn - 1) % len(visits.prefabs)]
            put_in_lane(world, visitor, x, position.y, lane.number)


def _taken_spots(world: World) -> set[tuple[int, int]]:
    """A bonus on a filled home would lure the player to their death."""
    tags = {SOLID, *hazards(world.the(Mechanics))}
    return {(at.x, at.y) for _, (at, box) in world.query(Position, Collider) if box.tag in tags}
