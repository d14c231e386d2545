from math import inf

from game.ecs.components import Collider, Position
from game.ecs.mechanic import Mechanics
from game.ecs.units import CELL
from game.games.frogger.bot.lookout import Lookout, tags_from
from game.games.frogger.bot.wayfinding import Cell, hops_to_the_top
from game.mechanics.crossing import HOME
from game.mechanics.damage import HURT
from game.mechanics.hopping import Hopper
from game.mechanics.input import DIRECTIONS, Action
from game.mechanics.objectives import Objective
from game.playtest.bots import Bot, drift

TICKS_BETWEEN_LOOKS = 4
# Standard deviations of its own unsteadiness that it allows for.
CAUTION = 1.75
# A goal that the current has carried it past seems this many times as far.
UPSTREAM = 4
_HOPS = (Action.UP, Action.LEFT, Action.RIGHT, Action.DOWN)


class Crosser(Bot):
    """Takes the first safe hop of those that it would like. It looks only one hop ahead."""

    def get_ready(self) -> None:
        self._tags = tags_from(self.world.the(Mechanics))
        self._pending = Action.NONE
        self._due = 0
        # A world that is new, or just restored, has nothing in its space until a tick has run.
        self._next_look = self.world.state.tick + 1
        self._row: int | None = None
        self._way: dict[Cell, int] = {}

    def choose(self, player: int, position: Position, box: Collider) -> Action:
        tick = self.world.state.tick
        hopper = self.world.get(player, Hopper) or Hopper()
        if player in (*self.world.cued(HURT), *self.world.cued(HOME)):
            self._pending = Action.NONE
        if position.y != self._row:
            self._row, self._way = position.y, hops_to_the_top(self.world)
        if not self._pending and tick >= self._next_look:
            lead = max(self.reflexes.delay, hopper.ready_in - 1)
            self._pending = self._decide(position, box, lead, hopper.cooldown)
            self._due = tick + lead + self.slip()
            self._next_look = tick + TICKS_BETWEEN_LOOKS
        if tick < self._due or hopper.ready_in > 1:
            return Action.NONE
        action, self._pending = self._pending, Action.NONE
        return action

    def _decide(self, at: Position, box: Collider, lead: int, cooldown: int) -> Action:
        carried = self._current(at.y)
        x = at.x + carried * (lead + 1)
        doubt = round(CAUTION * self.reflexes.jitter)
        lookout = Lookout(self.world, self._tags, box, carried, lead + 1, doubt)
        enough = max(self.reflexes.delay, cooldown) + 2 * TICKS_BETWEEN_LOOKS
        lasts = {}
        for action in dict.fromkeys([*self._wishes(x, at.y), Action.NONE, *_HOPS]):
            dx, dy = DIRECTIONS[action]
            lasts[action] = lookout.safe_for(x + dx * CELL, at.y + dy * CELL)
            if lasts[action] >= enough + (0 if action else lead):
                return action
        return max(lasts, key=lasts.__getitem__)

    def _wishes(self, x: int, y: int) -> list[Action]:
        """The hops that are better than staying put, best first."""
        column, row = x // CELL, y // CELL
        here = self._way.get((column, row), inf)
        onwards = [
            hop
            for hop, (dx, dy) in zip(_HOPS, map(DIRECTIONS.__getitem__, _HOPS), strict=True)
            if self._way.get((column + dx, row + dy), inf) < here
        ]
        if Action.UP not in onwards:
            return onwards
        return self._line_up(x, y)

    def _line_up(self, x: int, y: int) -> list[Action]:
        """Make for a goal, and use the currents to get there."""
        aim = self._aim(x)
        towards = [Action.RIGHT if aim > x else Action.LEFT] if 2 * abs(aim - x) > CELL else []

        def sweeps_away(height: int) -> bool:
            current = self._current(height)
            return current * (x - aim) > abs(current) * CELL

        if y // CELL == 1 and sweeps_away(y) and not sweeps_away(y + CELL):
            return [Action.UP, *towards, Action.DOWN]
        if y // CELL == 2 and sweeps_away(y - CELL) and not sweeps_away(y):
            return towards
        return [Action.UP, *towards]

    def _aim(self, x: int) -> int:
        current = self._current(CELL)
        goals = (at.x for _, (_, at) in self.world.query(Objective, Position))
        return min(
            goals,
            key=lambda goal: abs(goal - x) * (UPSTREAM if (x - goal) * current > 0 else 1),
            default=self.world.state.width // 2,
        )

    def _current(self, y: int) -> int:
        row = self.world.space.in_row(y)
        floats = (each for each, (_, box) in row if box.tag in self._tags.floats)
        return drift(self.world, next(floats, 0))
