"""Starting a crossing again, after a lost life or a filled home."""

from game.ecs.components import Position, Sprite
from game.ecs.prefabs import required_part
from game.ecs.systems import on
from game.ecs.world import World
from game.mechanics.crossing import HOME, Crossing
from game.mechanics.damage import HURT, Respawn
from game.mechanics.deadlines import Deadline
from game.mechanics.exploration import Explorer
from game.mechanics.objectives import Objective
from game.mechanics.riding import Rider


@on(HURT)
def respawning(world: World) -> None:
    """Send whoever has lost a life back to the start."""
    for entity in world.cued(HURT):
        restart(world, entity)


def restarted(world: World) -> list[int]:
    """Who has been sent back on this tick, after a lost life or a filled home."""
    arrived = world.cued(HOME)
    return [*world.cued(HURT), *(arrived if arrived and world.query(Objective) else ())]


def restart(world: World, entity: int) -> None:
    crossing, start = world.get(entity, Crossing), world.get(entity, Respawn)
    position = world.get(entity, Position)
    if not (crossing and start and position):
        return
    position.x, position.y = start.x, start.y
    crossing.passenger, crossing.fare = "", 0
    if rider := world.get(entity, Rider):
        rider.carrier = rider.offset = 0
    if explorer := world.get(entity, Explorer):
        # On a treadmill the start may be further on, and being put there earns nothing.
        explorer.furthest = max(0, explorer.furthest)
    if deadline := world.get(entity, Deadline):
        deadline.spent = 0
    if sprite := world.get(entity, Sprite):
        sprite.facing = required_part(world.prefabs[world.kinds[entity]], Sprite).facing
