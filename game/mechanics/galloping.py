"""Running on stamina, and jumping hurdles."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import NO_TAG, Position, Sprite, Velocity
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Gauge, Mechanic
from game.ecs.parts import SLOWEST, Seconds, Speed, part
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.systems import needs, on
from game.ecs.units import cells_a_second
from game.ecs.world import World
from game.mechanics.input import Intent
from game.mechanics.lane_changes import LaneChanger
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
PERFECT_JUMP = 24
# No jump is perfect that meets the hurdle sooner than this after taking off.
RISE_TICKS = 6
EASED = 85
"""The percentage of a canter that is left when the rider eases off."""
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
    leap: int = JUMP_TICKS
    spring: int = 100
    """The percentage of its speed that it has in the air."""
    power: int = 100
    """Whatever drags on it is divided by this percentage."""
    taken: int = 0
    """The x of the last jump that it met. A jump that stays up for others counts only once."""


@dataclass(slots=True)
class Effort:
    """What the ground and the air do to the next stride. Mechanics add to these percentages."""

    drag: int = 0
    tow: int = 0
    strain: int = 100
    """Percent of a sprint's usual cost in stamina."""
    rest: int = 100
    """Percent of what a canter usually gives back. Below 0, a canter costs stamina."""
    incline: int = 0

    def clear(self) -> None:
        self.drag, self.tow, self.strain, self.rest, self.incline = 0, 0, 100, 100, 0


def is_untaken(world: World, entity: int, jump: int) -> bool:
    gallop, place = world.get(entity, Gallop), world.get(jump, Position)
    return not (gallop and place and gallop.taken and place.x <= gallop.taken)


def land_perfectly(world: World, entity: int, gallop: Gallop) -> None:
    """A perfect jump gives back more than it cost."""
    gallop.stamina = min(FULL_STAMINA, gallop.stamina + 2 * JUMP_COST)
    world.emit(PERFECT, entity)


def take_hurdle(world: World, entity: int, other: Body) -> None:
    hurdle, (place, collider) = other
    gallop, sprite = world.get(entity, Gallop), world.get(hurdle, Sprite)
    if not (gallop and sprite):
        return
    if world.has(entity, LaneChanger):
        gallop.taken = place.x
    else:
        collider.tag = NO_TAG
    if gallop.airborne_for < CLEAR_JUMP:
        collider.tag = NO_TAG
        gallop.stumbling_for, sprite.state = STUMBLE_TICKS, "down"
        world.emit(STUMBLE, entity)
    elif PERFECT_JUMP <= gallop.airborne_for <= gallop.leap - RISE_TICKS:
        land_perfectly(world, entity, gallop)


@needs(Gallop)
def galloping(world: World) -> None:
    """Jump and sprint as each is asked to. Set its speed, and spend or regain its stamina."""
    for entity, (gallop, velocity, sprite) in world.query(Gallop, Velocity, Sprite):
        intent = world.get(entity, Intent) or Intent()
        effort = world.get(entity, Effort) or Effort()
        jumps, sprints, eases = _asked(intent, world.has(entity, LaneChanger))
        gallop.airborne_for = max(0, gallop.airborne_for - 1)
        gallop.stumbling_for = max(0, gallop.stumbling_for - 1)
        if jumps and not (gallop.airborne_for or gallop.stumbling_for):
            gallop.airborne_for = gallop.leap
            gallop.stamina -= JUMP_COST
            world.emit(JUMP, entity)

        hampered = gallop.winded or gallop.stumbling_for > 0
        if sprints and not hampered:
            speed = gallop.sprint
            gallop.stamina -= FULL_STAMINA // gallop.endurance * max(0, effort.strain) // 100
        else:
            speed = gallop.plod if hampered else gallop.canter * (EASED if eases else 100) // 100
            if not gallop.airborne_for:
                rest = 100 if gallop.winded else effort.rest
                gallop.stamina += FULL_STAMINA // gallop.recovery * rest // 100

        gallop.stamina = min(max(gallop.stamina, 0), FULL_STAMINA)
        if not (gallop.stamina or gallop.winded):
            world.emit(WINDED, entity)
        gallop.winded = gallop.stamina < SECOND_WIND if gallop.winded else not gallop.stamina
        going = 1000 + 10 * effort.tow - 1000 * effort.drag // gallop.power
        going += 10 * (gallop.spring - 100) * bool(gallop.airborne_for)
        velocity.dx = max(1, speed * gallop.pace // 100 * max(100, going) // 1000)
        sprite.state = "jump" if gallop.airborne_for else ""
        effort.clear()


def _asked(intent: Intent, changes_lanes: bool) -> tuple[bool, bool, bool]:
    """Whether to jump, to sprint and to ease. Where up is a change of lane, right is the jump."""
    if changes_lanes:
        return intent.dx > 0 or intent.special, intent.fire, intent.dx < 0
    return intent.dy < 0, intent.fire or intent.dx > 0, False


@on(PERFECT)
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
            yield Gauge(AIRBORNE, entity, gallop.leap - gallop.airborne_for, gallop.leap)


GALLOPING = Mechanic(
    stats=[
        Stat("perfect_jumps", "Make {}", "perfect jump", cue=PERFECT),
        Stat("stumbles", "Hit {}", "hurdle", cue=STUMBLE, is_cost=True),
        Stat(
            "winded", "Ride with {}", "loss of breath", "losses of breath", cue=WINDED, is_cost=True
        ),
    ],
    contacts=[Contact(RUNNER, HURDLE, (take_hurdle,), when=is_untaken)],
    gauges=_gauges,
)
