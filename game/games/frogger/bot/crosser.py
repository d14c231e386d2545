from itertools import pairwise

from game.ecs.components import Collider, Position
from game.ecs.units import CELL, cell_centre, seconds
from game.games.frogger.bot import ideas
from game.games.frogger.bot.lookout import IMPOSSIBLE, LOOK_AHEAD, Eyes, Lookout
from game.games.frogger.bot.navigator import Navigator
from game.games.frogger.scouting.chart import HOPS, Move
from game.mechanics.hopping import Hopper
from game.mechanics.ice import Sliding
from game.mechanics.input import DIRECTIONS, Action
from game.mechanics.objectives import Objective
from game.mechanics.respawning import restarted
from game.mechanics.riding import Rider
from game.playtest.bots import Bot

TICKS_BETWEEN_LOOKS = 4
# Standard deviations of its own unsteadiness that it allows for.
CAUTION = 1.75
# A goal that the current has carried it past seems this many times as far.
UPSTREAM = 4
REST = seconds(1.5)


class Crosser(Bot):
    """Takes the first safe hop of those that lead on. It times only one hop ahead."""

    def get_ready(self) -> None:
        ignores = self.style.ignores
        unseen = frozenset(tag for idea, tag in ideas.TAKEN_FOR_GROUND.items() if idea == ignores)
        self._eyes = Eyes(self.world, ignores)
        self._navigator = Navigator(self.world, unseen=unseen, is_greedy=self.style.greedy)
        self._pending = Action.NONE
        self._due = self._rested_at = 0
        # A world that is new, or just restored, has nothing in its space until a tick has run.
        self._next_look = self.world.state.tick + 1

    def choose(self, player: int, position: Position, box: Collider) -> Action:
        world, tick = self.world, self.world.state.tick
        if world.events:
            self._navigator.notice()
            if player in restarted(world):
                self._pending = Action.NONE
        if tick < (self._due if self._pending else self._next_look):
            return Action.NONE
        hopper = world.get(player, Hopper) or Hopper()
        if not self._pending and not world.has(player, Sliding):
            lead = max(self.reflexes.delay, hopper.ready_in - 1)
            self._pending = self._decide(player, position, box, lead, hopper.cooldown)
            self._due = tick + lead + self.slip()
            self._next_look = max(self._next_look, tick + TICKS_BETWEEN_LOOKS)
        if tick < self._due or hopper.ready_in > 1:
            return Action.NONE
        action, self._pending = self._pending, Action.NONE
        return action

    def _decide(self, frog: int, at: Position, box: Collider, lead: int, cooldown: int) -> Action:
        habits = self._eyes.habits((self.world.get(frog, Rider) or Rider()).carrier)
        carried = habits.speed or habits.belt_speed
        x = at.x + carried * (lead + 1)
        doubt = round(CAUTION * self.reflexes.jitter)
        lookout = Lookout(self._eyes, frog, at, box, carried, doubt)
        onwards, moves = self._navigator.options(frog, at, x)
        if self._rests(lookout):
            return Action.NONE
        enough = max(self.reflexes.delay, cooldown) + 2 * TICKS_BETWEEN_LOOKS
        lasts = {}
        for action in dict.fromkeys([*self._wishes(onwards, x, at.y), Action.NONE, *HOPS]):
            lasts[action] = self._lasts(lookout, x, action, moves.get(action), lead + 1)
            if lasts[action] >= enough + (0 if action else lead):
                return action
        return max(lasts, key=lasts.__getitem__)

    def _lasts(self, lookout: Lookout, x: int, action: Action, move: Move | None, when: int) -> int:
        """Ticks that it would be safe for at the end of that hop, or less if it dies on the way."""
        if action and not move and not lookout.carried:
            return IMPOSSIBLE
        dx, dy = DIRECTIONS[action]
        lasts = lookout.safe_for(x + dx * CELL, lookout.at.y + dy * CELL, when)
        for (_, before), ((column, row), ticks) in pairwise(move.path if move else ()):
            if lasts <= ticks - before:
                return min(lasts, 0)
            lasts = lookout.safe_for(cell_centre(column), cell_centre(row), when + ticks)
        return lasts

    def _rests(self, lookout: Lookout) -> bool:
        at, tick = lookout.at, self.world.state.tick
        is_riding = (self.world.get(lookout.frog, Rider) or Rider()).carrier
        if self.style.ignores != ideas.CHASER or at.y == self._rested_at or is_riding:
            return False
        if lookout.safe_for(at.x, at.y, 0) < LOOK_AHEAD:
            return False
        self._rested_at, self._next_look = at.y, tick + REST
        return True

    def _wishes(self, onwards: list[Action], x: int, y: int) -> list[Action]:
        """In the last two lanes of a river, it uses the currents to make a goal."""
        current = self._eyes.current
        if self.world.state.top or y // CELL > 2 or not current(CELL) or self._navigator.has_a_stop:
            return onwards
        aim = self._aim(x)
        towards = [Action.RIGHT if aim > x else Action.LEFT] if 2 * abs(aim - x) > CELL else []

        def sweeps_away(height: int) -> bool:
            return current(height) * (x - aim) > abs(current(height)) * CELL

        if y // CELL == 1 and sweeps_away(y) and not sweeps_away(y + CELL):
            return [Action.UP, *towards, Action.DOWN]
        if y // CELL == 2 and sweeps_away(y - CELL) and not sweeps_away(y):
            return towards
        return [Action.UP, *towards]

    def _aim(self, x: int) -> int:
        current = self._eyes.current(CELL)
        goals = (at.x for _, (_, at) in self.world.query(Objective, Position))
        return min(
            goals,
            key=lambda goal: abs(goal - x) * (UPSTREAM if (x - goal) * current > 0 else 1),
            default=self.world.state.width // 2,
        )
