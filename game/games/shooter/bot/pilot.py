from collections import deque

from game.ecs.components import Collider, Position, Velocity
from game.ecs.mechanic import Mechanics
from game.ecs.units import CELL, PIXEL
from game.mechanics.hazards import threats
from game.mechanics.input import DIRECTIONS, Action
from game.mechanics.objectives import Objective
from game.mechanics.pickups import collect
from game.mechanics.players import PLAYER
from game.mechanics.steering import Steering
from game.mechanics.weapons import Weapon
from game.playtest.bots import Bot

TICKS_BETWEEN_LOOKS = 5
LOOK_AHEAD = 70
CLEARANCE = 7 * PIXEL
_HEIGHTS_TRIED = tuple(step * CELL // 2 for step in (0, -1, 1, -2, 2, -3, 3, -5, 5, -8, 8))


class Pilot(Bot):
    """Holds fire, lines up on the nearest enemy, and steps aside from what flies straight at it."""

    def get_ready(self) -> None:
        self._threats = threats(self.world.the(Mechanics))
        self._prizes = self.world.the(Mechanics).tags_causing(collect, PLAYER)
        self._on_the_way = deque([Action.NONE] * self.reflexes.delay)
        self._aim = 0
        self._next_look = 0
        self._last_seen: dict[int, tuple[int, int]] = {}

    def choose(self, player: int, position: Position, box: Collider) -> Action:
        speed = (self.world.get(player, Steering) or Steering()).vertical
        y = position.y + speed * sum(dy for _, dy in map(DIRECTIONS.__getitem__, self._on_the_way))
        if self.world.state.tick >= self._next_look:
            self._next_look = self.world.state.tick + TICKS_BETWEEN_LOOKS
            # Letting go of a key early or late leaves the ship that far off.
            self._aim = self._best_height(player, position.x, y, box, speed) + self.slip() * speed
        move = Action.DOWN if self._aim > y else Action.UP
        self._on_the_way.append(move if abs(self._aim - y) > speed else Action.NONE)
        return self._on_the_way.popleft() | Action.FIRE

    def _best_height(self, player: int, x: int, y: int, box: Collider, speed: int) -> int:
        wanted = self._wanted_height(player, x, y)
        crossings = []
        for _, (at, other, velocity) in self.world.query(Position, Collider, Velocity):
            if other.tag in self._threats and velocity.dx < 0:
                span = (other.width + box.width) // 2
                enters, leaves = ((at.x - x + side * span) // -velocity.dx for side in (-1, 1))
                if leaves >= self.reflexes.delay and enters < LOOK_AHEAD:
                    reach = (other.height + box.height) // 2 + CLEARANCE
                    crossings += [(t, at.y + velocity.dy * t, reach) for t in (enters, leaves)]

        def cost(height: int) -> tuple[int, int]:
            danger = 0
            for ticks, threat_y, reach in crossings:
                travel = speed * max(0, ticks - self.reflexes.delay)
                then = y + min(max(height - y, -travel), travel)
                danger += max(0, reach - abs(then - threat_y)) * (2 * LOOK_AHEAD - ticks)
            return danger, abs(height - wanted)

        heights = [wanted, *(y + offset for offset in _HEIGHTS_TRIED)]
        return min(
            (min(max(h, box.height), self.world.state.height - box.height) for h in heights),
            key=cost,
        )

    def _wanted_height(self, player: int, x: int, y: int) -> int:
        for _, (at, other, _) in self.world.query(Position, Collider, Velocity):
            if other.tag in self._prizes and x < at.x < x + 8 * CELL:
                return at.y
        state = self.world.state
        shot_speed = (self.world.get(player, Weapon) or Weapon()).speed
        before, self._last_seen = self._last_seen, {}
        heights = []
        for enemy, (_, at) in self.world.query(Objective, Position):
            self._last_seen[enemy] = (state.tick, at.y)
            tick, was = before.get(enemy, (state.tick - 1, at.y))
            flight = (at.x - x) // shot_speed + self.reflexes.delay
            if x < at.x < state.width:
                heights.append(at.y + (at.y - was) * flight // max(1, state.tick - tick))
        return min(heights, key=lambda height: abs(height - y), default=state.height // 2)
