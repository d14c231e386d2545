from game.sim import rng
from game.sim.components.core import Collider, Lane, Position
from game.sim.components.crossing import Spawner, Visits
from game.sim.lanes import distance_to_field, lay_due_runs, put_in_lane
from game.sim.world import World


def spawning(world: World) -> None:
    for _, (spawner, head, lane) in world.query(Spawner, Position, Lane):
        if distance_to_field(world, spawner, head) <= 0:
            lay_due_runs(world, spawner, head, lane)


def visiting(world: World) -> None:
    for _, (visits, position, lane) in world.query(Visits, Position, Lane):
        turn, wait = divmod(world.state.tick, visits.every)
        if not wait:
            x = visits.spots[rng.roll(visits.stream, turn, 0, len(visits.spots) - 1)]
            if not _is_taken(world, Position(x, position.y)):
                visitor = visits.prefabs[(turn - 1) % len(visits.prefabs)]
                put_in_lane(world, visitor, x, position.y, lane.number)


def _is_taken(world: World, spot: Position) -> bool:
    """A bonus on a filled home would lure the player to their death."""
    bodies = world.query(Position, Collider)
    return any(at == spot and box.tag in ("hazard", "solid") for _, (at, box) in bodies)
