from game.sim.components.core import Position, Sprite
from game.sim.components.crossing import Deadline, Explorer, Homing, Rider
from game.sim.prefabs import required_part
from game.sim.world import World


def restart_crossing(world: World, entity: int) -> None:
    """Go back to the start with a fresh clock, after a death or after filling a home."""
    trip, position = world.get(entity, Homing), world.get(entity, Position)
    if not (trip and position):
        return
    position.x, position.y = trip.start_x, trip.start_y
    trip.passenger, trip.fare = "", 0
    if rider := world.get(entity, Rider):
        rider.carrier = rider.seat = 0
    if explorer := world.get(entity, Explorer):
        # On a treadmill the start may be further on, and being put there earns nothing.
        explorer.furthest = max(0, explorer.furthest)
    if deadline := world.get(entity, Deadline):
        deadline.spent = 0
    if sprite := world.get(entity, Sprite):
        sprite.facing = required_part(world.prefabs[world.kinds[entity]], Sprite).facing
