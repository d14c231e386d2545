from collections import deque

from game.ecs.components import Collider, Position
from game.games.race.examiner import HURDLES, STAMINA
from game.mechanics.galloping import FULL_STAMINA, Gallop
from game.mechanics.input import Action
from game.mechanics.jockeys import PERFECT_TAKE_OFF, next_hurdle, should_urge
from game.playtest.bots import Bot, drift


class Steeplechaser(Bot):
    """Rides as a rival jockey does, but through the keys and with a delay."""

    def get_ready(self) -> None:
        delay = self.reflexes.delay
        self._on_the_way = deque([Action.NONE] * delay)
        self._reserve = FULL_STAMINA * self.random.randint(14 + delay // 2, 35) // 100
        self._urging = True
        self._hurdle = 0
        self._slip = 0

    def choose(self, player: int, position: Position, box: Collider) -> Action:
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
        self._on_the_way.append(action)
        return self._on_the_way.popleft()
