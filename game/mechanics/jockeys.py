"""Rival jockeys, who write intents as players do. The bot that playtests uses the same tactics."""

from dataclasses import dataclass

from game.ecs import rng
from game.ecs.components import Collider, Position, Velocity
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.galloping import FULL_STAMINA, HURDLE, Gallop
from game.mechanics.input import Intent
from game.mechanics.racing import FINISH_LINE

TICKS_A_PLAN = 120
# Ticks before a hurdle at which a jockey takes off: perfectly, or merely in time.
PERFECT_TAKE_OFF = 12
EARLY_TAKE_OFF = 24


@dataclass(slots=True)
class Jockey:
    """Rides in place of a player."""

    skill: int
    stream: int
    urging: bool = False


def should_urge(world: World, gallop: Gallop, at: Position, reserve: int, is_urging: bool) -> bool:
    """Sprint down to the reserve and rest up to twice that, but spend it all to reach the line."""
    sprint_left = gallop.sprint * gallop.endurance * gallop.stamina // FULL_STAMINA
    lines = world.space.free.get(FINISH_LINE, ())
    on_home_straight = any(line.x - at.x <= sprint_left for _, (line, _) in lines)
    return on_home_straight or gallop.stamina > reserve * (1 if is_urging else 2)


def next_hurdle(world: World, at: Position, body: Collider) -> tuple[int, int]:
    """The next hurdle in its lane and the distance from its nose, or (0, 0) if there is none."""
    for hurdle, (place, box) in world.space.in_row(at.y):
        if box.tag == HURDLE and 2 * abs(place.y - at.y) < body.height:
            return hurdle, place.x - at.x - (body.width + box.width) // 2
    return 0, 0


@needs(Jockey)
def jockeys(world: World) -> None:
    """Decide whether each rival sprints and jumps."""
    for entity, (jockey, intent, gallop, at) in world.query(Jockey, Intent, Gallop, Position):
        plan = world.state.tick // TICKS_A_PLAN
        reserve = rng.roll(jockey.stream, plan, 15, 45) * FULL_STAMINA // 100
        intent.fire = jockey.urging = should_urge(world, gallop, at, reserve, jockey.urging)
        intent.dy = -1 if _wants_to_leap(world, entity, jockey, at) else 0


def _wants_to_leap(world: World, entity: int, jockey: Jockey, at: Position) -> bool:
    hurdle, distance = next_hurdle(world, at, world.get(entity, Collider) or Collider())
    if not hurdle:
        return False
    nerve = rng.roll(jockey.stream, -hurdle, 0, 99)
    notice = PERFECT_TAKE_OFF if nerve < jockey.skill else EARLY_TAKE_OFF
    sees_it = nerve < 60 + 2 * jockey.skill // 5
    return sees_it and distance <= notice * (world.get(entity, Velocity) or Velocity()).dx
