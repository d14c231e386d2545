from game.sim import rng
from game.sim.components.core import Collider, Position, Velocity
from game.sim.components.racing import FULL_STAMINA, Gallop, Jockey
from game.sim.world import World

TICKS_A_PLAN = 120
# Ticks before a hurdle at which a jockey takes off: perfectly, or merely in time.
PERFECT_TAKE_OFF = 12
EARLY_TAKE_OFF = 24


def jockeys(world: World) -> None:
    for entity, (jockey, gallop, position, velocity) in world.query(
        Jockey, Gallop, Position, Velocity
    ):
        plan = world.state.tick // TICKS_A_PLAN
        reserve = rng.roll(jockey.stream, plan, 15, 45) * FULL_STAMINA // 100
        sprint_left = gallop.sprint * gallop.endurance * gallop.stamina // FULL_STAMINA
        home_straight = any(
            line.x - position.x <= sprint_left
            for _, (line, _) in world.space.free.get("finish", ())
        )
        gallop.urged = home_straight or gallop.stamina > reserve * (1 if gallop.urged else 2)
        gallop.leaping = _wants_to_leap(world, entity, jockey, position, velocity.dx)


def _wants_to_leap(world: World, entity: int, jockey: Jockey, at: Position, speed: int) -> bool:
    body = world.get(entity, Collider) or Collider()
    for hurdle, (place, collider) in world.space.in_row(at.y):
        if collider.tag == "hurdle" and 2 * abs(place.y - at.y) < body.height:
            nerve = rng.roll(jockey.stream, -hurdle, 0, 99)
            notice = PERFECT_TAKE_OFF if nerve < jockey.skill else EARLY_TAKE_OFF
            sees_it = nerve < 60 + 2 * jockey.skill // 5
            distance = place.x - at.x - (body.width + collider.width) // 2
            return sees_it and distance <= notice * speed
    return False
