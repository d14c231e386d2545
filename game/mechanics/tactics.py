"""Rivals who ride to a style, and write intents as players do. The playtesting bot is one too."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.ecs import rng
from game.ecs.components import Collider, Position, Velocity
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.systems import needs
from game.ecs.units import PIXEL
from game.ecs.world import World
from game.mechanics.carrots import CARROT
from game.mechanics.following import Follower
from game.mechanics.galloping import FULL_STAMINA, HURDLE, JUMP_COST, Gallop
from game.mechanics.hills import SLOPE, Slope
from game.mechanics.input import Intent
from game.mechanics.jockeys import EARLY_TAKE_OFF, PERFECT_TAKE_OFF
from game.mechanics.lane_changes import LaneChanger, has_room
from game.mechanics.mud import MUD
from game.mechanics.racing import FINISH_LINE
from game.mechanics.water_jumps import WATER_JUMP

STYLE = "style"

TICKS_A_LOOK = 10
_TICKS_A_MOOD = 150
_TICKS_STEADY = 200
_SIGHT = 330 * PIXEL
_SHELTER = 70 * PIXEL
_RUN_UP = 90 * PIXEL
_HOME_STRAIGHT = 1_200 * PIXEL
_LANES_CONSIDERED = 4
# What a lane is worth for each thing in it. Each lane crossed costs `_CROSSING`.
_WORTH = {MUD: -70, WATER_JUMP: -25, CARROT: 130}
_WAKE, _BLOCKED, _SPOILING, _CROSSING = 40, -80, 50, 7


class Plan(NamedTuple):
    """How to ride a race. `reserve` and `plenty` are percentages of full stamina."""

    behind: int
    """Pixels from the best of the others at which it wants to be. Less than 0 is in front."""
    reserve: int
    """Stamina that it will not spend to reach that position."""
    plenty: int = 90
    """It spends what it has over this, which would otherwise go to waste."""
    shelters: int = 1
    """1 looks for a slipstream, 0 takes no notice, and -1 keeps out of them."""
    spoils: bool = False
    """It crosses in front of whoever is coming up behind."""
    heeds: frozenset[str] = frozenset({MUD, SLOPE, HURDLE, WATER_JUMP})


STYLES = {
    "front_runner": Plan(behind=-90, reserve=48, shelters=0),
    "stalker": Plan(behind=110, reserve=55),
    "closer": Plan(behind=330, reserve=70, plenty=97),
    "spoiler": Plan(behind=40, reserve=45, spoils=True),
}


@dataclass(slots=True)
class Tactician:
    """Rides in place of a player, to one of the `STYLES`."""

    style: str
    skill: int
    stream: int
    urging: bool = False
    steady_until: int = 0
    """A spoiler holds its new line up to this tick, or nobody could ever get by."""


class Mark(NamedTuple):
    """Something that lies ahead, measured from the rider's middle."""

    id: int
    tag: str
    start: int
    end: int


class Ride:
    """What one rider can see on this tick, and what a plan makes of it."""

    def __init__(self, world: World, entity: int, plan: Plan) -> None:
        self._world, self._entity, self._plan = world, entity, plan
        self._at = world.get(entity, Position) or Position()
        self._box = world.get(entity, Collider) or Collider()
        self._gallop = world.get(entity, Gallop) or Gallop()
        self.speed = max(1, (world.get(entity, Velocity) or Velocity()).dx)

    def next_jump(self) -> tuple[Mark, int] | None:
        """The next hurdle or water in its lane, and the ticks until it is best to take off."""
        marks = [
            each
            for each in self._marks(self._at.y)
            if each.tag in (HURDLE, WATER_JUMP) and self.place_of(each) > self._gallop.taken + 1
        ]
        if not marks:
            return None
        mark = min(marks, key=lambda each: each.start)
        if mark.tag == HURDLE:
            return mark, (mark.start - self._box.width // 2) // self.speed - PERFECT_TAKE_OFF
        spare = self._gallop.leap - (mark.end - mark.start) // self.speed
        return mark, mark.start // self.speed - max(2, spare // 2)

    def place_of(self, mark: Mark) -> int:
        return self._at.x + (mark.start + mark.end) // 2

    def is_ahead(self, mark: Mark, ticks: int) -> bool:
        """Whether it will still be ahead after that long."""
        return mark.start > ticks * self.speed

    def urges(self, is_urging: bool, notice: int = 0, mood: int = 0) -> bool:
        """Whether it wants to sprint. Its choice will act in `notice` ticks."""
        gallop, plan = self._gallop, self._plan
        cost = FULL_STAMINA // gallop.endurance
        marks = self._marks(self._at.y)
        jumps = [each for each in marks if each.tag in (HURDLE, WATER_JUMP)]
        last_gasp = 2 * cost * (notice + TICKS_A_LOOK)
        if jumps and not gallop.airborne_for:
            last_gasp += JUMP_COST
        to_go = self._to_go()
        if gallop.stamina < last_gasp and to_go > gallop.sprint * (gallop.stamina // cost):
            return False
        if any(it.tag == WATER_JUMP and it.start < _RUN_UP + notice * self.speed for it in jumps):
            return True
        underfoot = [each for each in marks if each.start <= notice * self.speed < each.end]
        strain = sum(self._strain_of(each) for each in underfoot)
        if self.can_sprint_home(with_climbs=strain > 0):
            return True
        if strain:
            return strain < 0 and gallop.stamina > FULL_STAMINA // 4
        if any(each.tag == MUD for each in underfoot):
            return False
        share = 100 * gallop.stamina // FULL_STAMINA + mood + 14 * is_urging
        is_adrift = self._behind() > (plan.behind - 25 * is_urging) * PIXEL
        return share > plan.plenty + mood or (is_adrift and share > plan.reserve + 14)

    def can_sprint_home(self, with_climbs: bool = True) -> bool:
        gallop = self._gallop
        cost = self._to_go() * (FULL_STAMINA // gallop.endurance) // gallop.sprint
        return cost + self._toll_of_hills(with_climbs) <= gallop.stamina

    def steers(self, wants_to_pass: bool) -> int:
        """-1 to move up a lane, 1 to move down, or 0."""
        changer = self._world.get(self._entity, LaneChanger)
        if not changer or changer.to_go:
            return 0
        best, way_to_best = self._worth(changer, changer.lane, wants_to_pass), 0
        for way in (-1, 1):
            if has_room(self._world, self._entity, changer.lane + way):
                for step in range(1, _LANES_CONSIDERED + 1):
                    lane = changer.lane + way * step
                    if not 1 <= lane <= changer.lanes:
                        break
                    worth = self._worth(changer, lane, wants_to_pass) - _CROSSING * step
                    if worth > best:
                        best, way_to_best = worth, way
        return way_to_best

    def drops_back(self, wants_to_pass: bool) -> bool:
        """Whether to let a horse alongside go by: for its shelter, its ground or a way out."""
        world, length = self._world, self._box.width
        changer, follower = world.get(self._entity, LaneChanger), world.get(self._entity, Follower)
        if not (changer and follower) or changer.to_go:
            return False
        if wants_to_pass:
            ways = (has_room(world, self._entity, changer.lane + way) for way in (-1, 1))
            return follower.gap < _SHELTER // 2 and bool(follower.ahead) and not any(ways)
        if self._to_go() < _HOME_STRAIGHT:
            return False
        wants_shelter = self._plan.shelters > 0 and not (follower.ahead and follower.gap < _SHELTER)
        enough = self._ground(changer, changer.lane) + (0 if wants_shelter else _WAKE // 2)
        return any(
            abs(other.lane - changer.lane) == 1
            and -length // 3 < at.x - self._at.x < length * 3 // 4
            and not gallop.winded
            and self._ground(changer, other.lane) >= enough
            for _, (other, at, gallop) in world.query(LaneChanger, Position, Gallop)
        )

    @property
    def is_blocked(self) -> bool:
        follower = self._world.get(self._entity, Follower)
        return bool(follower and follower.ahead and follower.gap < 10 * PIXEL)

    def _ground(self, changer: LaneChanger, lane: int) -> int:
        marks = self._marks(self._at.y + (lane - changer.lane) * changer.lane_height)
        return sum(
            _WORTH.get(tag, 0) * (2 * _SIGHT - max(0, start)) // (2 * _SIGHT)
            for _, tag, start, _ in marks
            if start > 0 or tag == MUD
        )

    def _worth(self, changer: LaneChanger, lane: int, wants_to_pass: bool) -> int:
        plan, length, worth = self._plan, self._box.width, self._ground(changer, lane)
        others = [
            (at.x - self._at.x, gallop)
            for entity, (other, at, gallop) in self._world.query(LaneChanger, Position, Gallop)
            if other.lane == lane and entity != self._entity
        ]
        if ahead := [each for each in others if each[0] > length // 2]:
            distance, leader = min(ahead, key=lambda each: each[0])
            gap = distance - length
            if wants_to_pass or leader.winded or leader.stumbling_for or plan.shelters < 0:
                clear = _SHELTER * (3 if wants_to_pass else 4 if plan.shelters < 0 else 2) // 2
                worth += _BLOCKED * max(0, clear - max(0, gap)) // clear
            elif gap < 3 * _SHELTER:
                worth += plan.shelters * (_WAKE if gap < _SHELTER else _WAKE // 2)
        may_spoil = plan.spoils and self._to_go() > _HOME_STRAIGHT
        if may_spoil and any(-3 * length < distance < -length for distance, _ in others):
            worth += _SPOILING
        return worth

    def _marks(self, y: int, sight: int = _SIGHT) -> list[Mark]:
        x, heeds, reach = self._at.x, self._plan.heeds, self._box.height * 2 // 3
        return [
            Mark(entity, box.tag, at.x - box.width // 2 - x, at.x + box.width // 2 - x)
            for entity, (at, box) in self._world.space.in_row(y)
            if box.tag in heeds
            and -box.width < 2 * (at.x - x) < 2 * sight + box.width
            and abs(at.y - y) <= reach
        ]

    def _strain_of(self, mark: Mark) -> int:
        slope = self._world.get(mark.id, Slope) if mark.tag == SLOPE else None
        return slope.strain if slope else 0

    def _toll_of_hills(self, with_climbs: bool) -> int:
        """What the slopes add to a sprint to the line. A climb can be cantered, and so is free."""
        gallop, to_go, toll = self._gallop, self._to_go(), 0
        for mark in self._marks(self._at.y, to_go):
            strain = self._strain_of(mark)
            if mark.tag == SLOPE:
                length = min(mark.end, to_go) - max(mark.start, 0)
                toll += length * (strain if with_climbs or strain < 0 else -100) // 100
        return toll * (FULL_STAMINA // gallop.endurance) // gallop.sprint

    def _to_go(self) -> int:
        lines = self._world.space.free.get(FINISH_LINE, ())
        ends = (line.x - self._at.x - self._box.width // 2 for _, (line, _) in lines)
        return min(ends, default=self._world.state.width)

    def _behind(self) -> int:
        others = self._world.query(Gallop, Position)
        front = (at.x for entity, (_, at) in others if entity != self._entity)
        return max(front, default=self._at.x) - self._at.x


@needs(Tactician)
def tactics(world: World) -> None:
    """Decide whether each rival sprints, changes lane and jumps."""
    tick = world.state.tick
    for entity, (rider, intent) in world.query(Tactician, Intent):
        # They look about them in turn, and check their stride for a jump every other tick.
        turn = (tick + rider.stream) % TICKS_A_LOOK
        if turn % 2 == 0:
            plan = STYLES[rider.style]
            if plan.spoils and tick < rider.steady_until:
                plan = plan._replace(spoils=False, shelters=0)
            ride = Ride(world, entity, plan)
            if not turn:
                mood = rng.roll(rider.stream, tick // _TICKS_A_MOOD, -10, 10)
                wants_to_pass = ride.urges(rider.urging, mood=mood)
                rider.urging = wants_to_pass and not ride.is_blocked
                intent.dy = ride.steers(wants_to_pass)
                if intent.dy:
                    rider.steady_until = tick + _TICKS_STEADY
            if _leaps(rider, ride):
                _ask_to_jump(world, entity, intent)
        intent.fire = rider.urging


def _ask_to_jump(world: World, entity: int, intent: Intent) -> None:
    if world.has(entity, LaneChanger):
        intent.dx = 1
    else:
        intent.dy = -1


def _leaps(rider: Tactician, ride: Ride) -> bool:
    if not (jump := ride.next_jump()):
        return False
    mark, ticks = jump
    nerve = rng.roll(rider.stream, -mark.id, 0, 99)
    if nerve >= 80 + rider.skill // 5:
        return False
    is_hasty = mark.tag == HURDLE and nerve >= rider.skill
    return ticks <= (EARLY_TAKE_OFF - PERFECT_TAKE_OFF if is_hasty else 0)


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (rider, gallop) in world.query(Tactician, Gallop):
        yield Gauge(STYLE, entity, gallop.stamina, FULL_STAMINA, rider.style, alarm=gallop.winded)


TACTICS = Mechanic(gauges=_gauges)
