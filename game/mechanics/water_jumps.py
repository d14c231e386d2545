"""Water, which takes a long jump: a late one, and a fast one if it is wide."""

from game.ecs.components import Position, Velocity
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Mechanic
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.world import World
from game.mechanics.galloping import JUMP_COST, STUMBLE_TICKS, Gallop, is_untaken, land_perfectly
from game.mechanics.racing import RUNNER

SPLASH = Cue("splash")

WATER_JUMP = "water_jump"


def cross_water(world: World, entity: int, other: Body) -> None:
    """A hoof in the water is a fall. To be in the air all the way over is a perfect jump."""
    _, (middle, water) = other
    gallop, at, velocity = (
        world.get(entity, Gallop),
        world.get(entity, Position),
        world.get(entity, Velocity),
    )
    if not (gallop and at and velocity):
        return
    if not gallop.airborne_for:
        gallop.taken, gallop.stumbling_for = middle.x, STUMBLE_TICKS
        gallop.stamina = max(1, gallop.stamina - JUMP_COST)
        world.emit(SPLASH, entity)
    elif at.x + velocity.dx > middle.x + water.width // 2:
        gallop.taken = middle.x
        land_perfectly(world, entity, gallop)


WATER_JUMPS = Mechanic(
    stats=[Stat("splashes", "Ride with {}", "splash", "splashes", cue=SPLASH, is_cost=True)],
    contacts=[
        Contact(RUNNER, WATER_JUMP, (cross_water,), underfoot=True, when=is_untaken, also=True)
    ],
)
