from collections import deque

from game.ecs.components import Collider, Position
from game.games.race.examiner import HILLS, HURDLES, LANES, MUDDY, SLIPSTREAM, STAMINA, WATER
from game.mechanics.carrots import CARROT
from game.mechanics.galloping import FULL_STAMINA, HURDLE, Effort, Gallop
from game.mechanics.hills import SLOPE
from game.mechanics.input import Action
from game.mechanics.jockeys import PERFECT_TAKE_OFF, next_hurdle, should_urge
from game.mechanics.lane_changes import LaneChanger
from game.mechanics.mud import MUD
from game.mechanics.tactics import TICKS_A_LOOK, Plan, Ride
from game.mechanics.water_jumps import WATER_JUMP
from game.playtest.bots import Bot, drift

_UNHEEDED = {HURDLES: HURDLE, MUDDY: MUD, HILLS: SLOPE, WATER: WATER_JUMP}
_TICKS_TO_SETTLE = 8
# It lets the others break first, so that there is someone to follow.
_TICKS_TO_FALL_IN = 80


class DerbyRider(Bot):
    """Rides as a rival jockey does, but through the keys and with a delay."""

    def get_ready(self) -> None:
        delay = self.reflexes.delay
        self._on_the_way = deque([Action.NONE] * delay)
        self._reserve = FULL_STAMINA * self.random.randint(14 + delay // 2, 35) // 100
        self._urging = True
        self._hurdle = 0
        self._slip = 0
        self._plan: Plan | None = None
        self._steers_at = 0
        self._easing = False

    def choose(self, player: int, position: Position, box: Collider) -> Action:
        has_tactics = self.world.has(player, Effort)
        action = self._with_tactics(player) if has_tactics else self._plainly(player, position, box)
        self._on_the_way.append(action)
        return self._on_the_way.popleft()

    def _plainly(self, player: int, position: Position, box: Collider) -> Action:
        gallop = self.world.get(player, Gallop) or Gallop()
        self._urging = should_urge(self.world, gallop, position, self._reserve, self._urging)
        action = Action.FIRE if self._urging or self.style.ignores == STAMINA else Action.NONE

        hurdle, distance = next_hurdle(self.world, position, box)
        if hurdle and hurdle != self._hurdle:
            self._hurdle, self._slip = hurdle, 2 * self.slip()
        notice = PERFECT_TAKE_OFF + self.reflexes.delay + self._slip
        is_due = hurdle and distance <= notice * drift(self.world, player)
        if is_due and self.style.ignores != HURDLES:
            action |= Action.UP
        return action

    def _with_tactics(self, player: int) -> Action:
        self._plan = self._plan or self._make_a_plan()
        ride, action = Ride(self.world, player, self._plan), Action.NONE
        tick, delay, ignores = self.world.state.tick, self.reflexes.delay, self.style.ignores
        if tick % TICKS_A_LOOK == 0:
            wants_to_pass = tick >= _TICKS_TO_FALL_IN and ride.urges(self._urging, delay)
            self._urging = ignores == STAMINA or (wants_to_pass and not ride.is_blocked)
            self._easing = ignores != LANES and ride.drops_back(wants_to_pass)
            self._urging &= not self._easing or ignores == STAMINA
            if ignores != LANES and tick >= self._steers_at and (way := ride.steers(wants_to_pass)):
                action = Action.DOWN if way > 0 else Action.UP
                self._steers_at = tick + delay + _TICKS_TO_SETTLE
        if jump := ride.next_jump():
            mark, ticks = jump
            if (place := ride.place_of(mark)) != self._hurdle:
                self._hurdle, self._slip = place, 2 * self.slip()
            if ticks <= delay + self._slip and ride.is_ahead(mark, delay):
                action |= Action.RIGHT if self.world.has(player, LaneChanger) else Action.UP
        if self._easing and not jump:
            action |= Action.LEFT
        return action | Action.FIRE if self._urging else action

    def _make_a_plan(self) -> Plan:
        """A stalker's, which is a little different in each game."""
        plan = Plan(self.random.randint(90, 200), self.random.randint(45, 65))
        heeds = plan.heeds - {_UNHEEDED.get(self.style.ignores, "")}
        return plan._replace(
            heeds=heeds | {CARROT} if self.style.greedy else heeds,
            shelters=-1 if self.style.ignores == SLIPSTREAM else 1,
        )
