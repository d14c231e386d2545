"""Running on stamina, and jumping hurdles."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import NO_TAG, Sprite, Velocity
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Gauge, Mechanic
from game.ecs.parts import SLOWEST, Seconds, Speed, part
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import cells_a_second
from game.ecs.world import World
from game.mechanics.input import Intent
from game.mechanics.players import Player
from game.mechanics.racing import RUNNER
from game.mechanics.scoring import BONUS

JUMP = Cue("jump")
PERFECT = Cue("perfect")
STUMBLE = Cue("stumble")
WINDED = Cue("winded")

STAMINA, AIRBORNE = "stamina", "airborne"
HURDLE = "hurdle"

FULL_STAMINA = 360_000
SECOND_WIND = FULL_STAMINA // 2
JUMP_COST = FULL_STAMINA // 10
JUMP_TICKS = 42
# Ticks left in the air on meeting a hurdle: enough to clear it, and just right.
CLEAR_JUMP = 10
PERFECT_JUMP = range(24, 37)
POINTS_A_PERFECT_JUMP = 50
STUMBLE_TICKS = 50


@part
@dataclass(slots=True)
class Gallop:
    """Runs on stamina: fast while urged, slow once it is spent."""

    canter: Annotated[int, Speed("Cells a second, left alone.", SLOWEST, 15)] = cells_a_second(4.5)
    sprint: Annotated[int, Speed("Cells a second, urged.", SLOWEST, 15)] = cells_a_second(7.5)
    plod: Annotated[int, Speed("Cells a second, winded.", SLOWEST, 15)] = cells_a_second(2.5)
    endurance: Annotated[int, Seconds("Seconds of sprint in full stamina.", 0.5, 60)] = 180
    recovery: Annotated[int, Seconds("Seconds to regain full stamina.", 0.5, 60)] = 300
    pace: int = 100
    stamina: int = FULL_STAMINA
    winded: bool = False
    airborne_for: int = 0
    stumbling_for: int = 0


def take_hurdle(world: World, entity: int, other: Body) -> None:
    hurdle, (_, collider) = other
    gallop, sprite = world.get(entity, Gallop), world.get(hurdle, Sprite)
    if not (gallop and sprite):
        return
    collider.tag = NO_TAG
    if gallop.airborne_for < CLEAR_JUMP:
        gallop.stumbling_for, sprite.state = STUMBLE_TICKS, "down"
        world.emit(STUMBLE, entity)
    elif gallop.airborne_for in PERFECT_JUMP:
        gallop.stamina = min(FULL_STAMINA, gallop.stamina + FULL_STAMINA // 5)
        world.emit(PERFECT, entity)


@needs(Gallop)
def galloping(world: World) -> None:
    """Jump on up, and sprint on fire or right. Set each speed, and spend or regain stamina."""
    for entity, (gallop, velocity, sprite) in world.query(Gallop, Velocity, Sprite):
        intent = world.get(entity, Intent) or Intent()
        gallop.airborne_for = max(0, gallop.airborne_for - 1)
        gallop.stumbling_for = max(0, gallop.stumbling_for - 1)
        if intent.dy < 0 and not (gallop.airborne_for or gallop.stumbling_for):
            gallop.airborne_for = JUMP_TICKS
            gallop.stamina -= JUMP_COST
            world.emit(JUMP, entity)

        hampered = gallop.winded or gallop.stumbling_for > 0
        if (intent.fire or intent.dx > 0) and not hampered:
            speed = gallop.sprint
            gallop.stamina -= FULL_STAMINA // gallop.endurance
        else:
            speed = gallop.plod if hampered else gallop.canter
            if not gallop.airborne_for:
                gallop.stamina += FULL_STAMINA // gallop.recovery

        gallop.stamina = min(max(gallop.stamina, 0), FULL_STAMINA)
        if not (gallop.stamina or gallop.winded):
            world.emit(WINDED, entity)
        gallop.winded = gallop.stamina < SECOND_WIND if gallop.winded else not gallop.stamina
        velocity.dx = max(1, speed * gallop.pace // 100)
        sprite.state = "jump" if gallop.airborne_for else ""


@needs(Gallop)
def rewarding_jumps(world: World) -> None:
    """Give a player points for a perfect jump."""
    for entity in world.cued(PERFECT):
        if world.has(entity, Player):
            world.emit(BONUS, entity, points=POINTS_A_PERFECT_JUMP)


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (_, gallop) in world.query(Player, Gallop):
        stamina = gallop.stamina, FULL_STAMINA
        yield Gauge(STAMINA, entity, *stamina, "stamina", is_bar=True, alarm=gallop.winded)
    for entity, (gallop,) in world.query(Gallop):
        if gallop.airborne_for:
            yield Gauge(AIRBORNE, entity, JUMP_TICKS - gallop.airborne_for, JUMP_TICKS)


GALLOPING = Mechanic(
    stats=[
        Stat("perfect_jumps", "Make {}", "perfect jump", cue=PERFECT),
        Stat("stumbles", "Hit {}", "hurdle", cue=STUMBLE, is_cost=True),
        Stat(
            "winded", "Ride with {}", "loss of breath", "losses of breath", cue=WINDED, is_cost=True
        ),
    ],
    contacts=[Contact(RUNNER, HURDLE, (take_hurdle,))],
    gauges=_gauges,
)
