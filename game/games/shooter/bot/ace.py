"""A bot for a ship that flies eight ways."""

from collections import deque

from game.ecs.components import Collider, Lives, Position
from game.ecs.units import CELL, PIXEL, cell_centre
from game.games.shooter.bot import airspace
from game.games.shooter.bot.airspace import STEPS, TICKS_A_STEP, Square
from game.games.shooter.bot.radar import BOMBS, DIGGING, TERRAIN, Blip, Radar, Sighting
from game.mechanics.bombs import Bombs
from game.mechanics.input import ACTIONS, DIRECTIONS, Action, Intent
from game.mechanics.steering import Steering
from game.mechanics.terrain import Terrain, rows_reached
from game.mechanics.weapons import Weapon
from game.playtest.bots import Bot

# The room that it leaves round a threat: the first of these with which there is a way.
_CAREFUL_MARGINS = (22 * PIXEL, 11 * PIXEL, 2 * PIXEL)
_GREEDY_MARGINS = (17 * PIXEL, 11 * PIXEL, 2 * PIXEL)
_CAREFUL_RANGE, _GREEDY_RANGE = 13 * CELL, 11 * CELL
_HOME = 6 * CELL
_EDGE = CELL // 2
_COLUMNS_READ = 10
_STEPS_LEFT_TO_BOMB = 5
_KEYS = {DIRECTIONS[action]: action for action in reversed(ACTIONS)}


class Ace(Bot):
    """Every so often it picks a place to be, and plans a way there that nothing will cross.

    Its keys land after its delay, and it misjudges where it is by as much as its timing slips.
    """

    def get_ready(self) -> None:
        self._radar = Radar(self.world, self.style.ignores)
        self._steps_a_look = min(max(2, round(self.reflexes.delay / 5)), STEPS)
        self._on_the_way = deque([(Action.NONE, 0, 0)] * self.reflexes.delay)
        """Each key that is yet to land, and how far it will move the ship."""

    def choose(self, player: int, position: Position, box: Collider) -> Action:
        if len(self._on_the_way) <= self.reflexes.delay:
            self._look(player, position, box)
        return self._on_the_way.popleft()[0]

    def _look(self, player: int, position: Position, box: Collider) -> None:
        state, delay = self.world.state, self.reflexes.delay
        engine = self.world.get(player, Steering) or Steering(1, 1)
        speed = min(engine.horizontal, engine.vertical)
        x = position.x + sum(dx for _, dx, _ in self._on_the_way) + self.slip() * speed / 2
        y = position.y + sum(dy for _, _, dy in self._on_the_way) + self.slip() * speed / 2
        seen, size = self._radar.sweep(), speed * TICKS_A_STEP
        threats = [
            (
                (at_x + dx * delay - x) / size,
                (at_y + dy * delay - y) / size,
                dx / speed,
                dy / speed,
                (width + box.width) / 2 / size,
                (height + box.height) / 2 / size,
            )
            for _, at_x, at_y, dx, dy, width, height in seen.dangers
        ]
        edges = (_EDGE - x, _EDGE - y, state.width - _EDGE - x, state.height - _EDGE - y)
        field = airspace.area(*(edge / size for edge in edges))
        safe_for = (self.world.get(player, Lives) or Lives()).safe_for - delay
        # It leaves itself time to get clear before its safety runs out.
        safe_steps = max(0, safe_for // TICKS_A_STEP - STEPS // 2)
        for margin in _GREEDY_MARGINS if self.style.greedy else _CAREFUL_MARGINS:
            layers = airspace.reachable(threats, margin / size, field, safe_steps)
            if len(layers) > STEPS:
                break
        goal_x, goal_y = self._goal(player, seen, x, y)
        goal = (goal_x - x) / size, (goal_y - y) / size
        way = airspace.way_towards(layers, *goal, self._steps_a_look)
        if not way:
            # There is no way out, so it may as well head for where it wants to be.
            anywhere = airspace.reachable((), 0, field, 0)
            way = airspace.way_towards(anywhere, *goal, self._steps_a_look)
        buttons = Action.NONE if self._spares_a_block(seen, x, y) else Action.FIRE
        if len(layers) <= _STEPS_LEFT_TO_BOMB and safe_for <= 0 and self._may_bomb(player):
            buttons |= Action.SPECIAL
        self._follow(way, size, engine, buttons)

    def _follow(self, way: list[Square], size: int, engine: Steering, buttons: Action) -> None:
        x = y = 0
        for step in range(self._steps_a_look):
            column, row = way[min(step, len(way) - 1)]
            across, down = column * size - x, row * size - y
            push = (
                (across > size / 2) - (across < -size / 2),
                (down > size / 2) - (down < -size / 2),
            )
            dx, dy = engine.step(Intent(*push))
            x, y = x + dx * TICKS_A_STEP, y + dy * TICKS_A_STEP
            self._on_the_way += [(_KEYS[push] | buttons, dx, dy)] * TICKS_A_STEP

    def _may_bomb(self, player: int) -> bool:
        is_coming = any(Action.SPECIAL in action for action, _, _ in self._on_the_way)
        return self.style.ignores != BOMBS and self.world.has(player, Bombs) and not is_coming

    def _spares_a_block(self, seen: Sighting, x: float, y: float) -> bool:
        return self.style.ignores == DIGGING and any(
            each.x > x and abs(each.y - y) < 2 * CELL and self._radar.is_block(each)
            for each in seen.targets
        )

    def _goal(self, player: int, seen: Sighting, x: float, y: float) -> tuple[float, float]:
        """A lock comes first, then something to collect, and then something to shoot."""
        state, delay = self.world.state, self.reflexes.delay
        prizes = [
            *seen.supplies,
            *seen.treasure * self.style.greedy,
        ]
        prizes = [each for each in prizes if x - 3 * CELL < each.x < state.width / 2]
        locks = [each for each in seen.targets if each.x > x and self._radar.is_lock(each)]

        def effort(blip: Blip) -> float:
            return abs(blip.y - y) + abs(blip.x - x) / 3 + state.height * (blip.x < x - 3 * CELL)

        goal_x: float = _HOME
        goal_y: float = state.height / 2
        if prizes and not locks:
            prize = min(prizes, key=effort)
            goal_x, goal_y = prize.x + prize.dx * delay, prize.y + prize.dy * delay
        elif seen.targets:
            target = min(locks or seen.targets, key=effort)
            shot_speed = (self.world.get(player, Weapon) or Weapon()).speed
            lead = delay + min(30, abs(target.x - x) / (shot_speed + abs(target.dx)))
            stand_off = _GREEDY_RANGE if self.style.greedy else _CAREFUL_RANGE
            goal_x, goal_y = max(_HOME, target.x - stand_off), target.y + target.dy * lead
            if target.dx < -CELL / 15 and not self.style.greedy:
                # The target is coming quickly, so there is no need to fly towards it.
                goal_x = _HOME
        if self.style.ignores != TERRAIN:
            goal_y = self._in_the_passage(x, y, goal_y)
        return goal_x, goal_y

    def _in_the_passage(self, x: float, y: float, wanted: float) -> float:
        """The nearest height from which the walls ahead can be passed."""
        terrains = self.world.query(Terrain)
        if not terrains:
            return wanted
        rows = self.world.state.height // CELL
        everywhere = through = soon = (1 << rows) - 1
        for column in range(_COLUMNS_READ, -1, -1):
            walls = 0
            for _, (terrain,) in terrains:
                walls |= terrain.walls_at(int(x) + column * CELL)
            through = rows_reached(through, everywhere & ~walls) or through
            if column <= _COLUMNS_READ // 2:
                soon = soon & through or through
        here = rows_reached(1 << min(max(int(y) // CELL, 0), rows - 1), everywhere & ~walls)
        soon = soon & here or soon
        # It keeps a cell clear of the walls where there is room to.
        soon = soon & (soon << 1 | 1) & (soon >> 1 | 1 << rows - 1) or soon
        if 0 <= wanted < rows * CELL and soon >> int(wanted) // CELL & 1:
            return wanted
        open_rows = (cell_centre(row) for row in range(rows) if soon >> row & 1)
        return min(open_rows, key=lambda height: abs(height - wanted) + abs(height - y) / 2)
