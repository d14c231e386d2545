"""Landing on a rival pushes them on by a cell."""

from dataclasses import dataclass

from game.ecs.components import Lives, Position, Sprite
from game.ecs.events import Cue
from game.ecs.systems import needs
from game.ecs.units import CELL, seconds
from game.ecs.world import World
from game.mechanics.hopping import SLIDE, hold, just_landed, last_hop, shift

NUDGE = Cue("nudge")

# Long enough to hop away, so that nobody can be pushed the length of the board.
STEADY_TICKS = seconds(0.5)
BLAME_TICKS = seconds(1)


@dataclass(slots=True)
class Nudger:
    """Pushes others that have this, and is pushed by them."""

    pushed_by: int = 0
    pushed_at: int = -BLAME_TICKS


@needs(Nudger)
def nudging(world: World) -> None:
    """Push whoever has been landed on. Two who land together share the cell."""
    tick, rivals = world.state.tick, world.query(Nudger, Position, Sprite, Lives)
    landed = [row for row in rivals if just_landed(world, row[0])] if world.events else []
    for entity, (nudger, at, sprite, lives) in rivals if landed else ():
        if lives.wounds or tick - nudger.pushed_at < STEADY_TICKS or just_landed(world, entity):
            continue
        pushers = [
            (pusher, look)
            for pusher, (_, place, look, _) in landed
            if place.y == at.y and 2 * abs(place.x - at.x) <= CELL
        ]
        # Pushes from two sides cancel.
        if len({look.facing for _, look in pushers}) != 1:
            continue
        pusher, look = pushers[0]
        if shift(world, entity, *last_hop(look)):
            # Ice carries it on the way that it faces.
            sprite.facing = look.facing
            nudger.pushed_by, nudger.pushed_at = pusher, tick
            hold(world, entity)
            world.emit(SLIDE, entity)
            world.emit(NUDGE, entity, by=pusher)


def pusher_of(world: World, entity: int) -> int:
    """Who pushed it a moment ago, or 0."""
    nudger = world.get(entity, Nudger) or Nudger()
    return nudger.pushed_by if world.state.tick - nudger.pushed_at < BLAME_TICKS else 0
