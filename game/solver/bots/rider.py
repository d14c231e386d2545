from collections import deque
from random import Random

from game.sim.action import Action
from game.sim.components.core import Collider, Position
from game.sim.components.racing import FULL_STAMINA, Gallop
from game.sim.world import World
from game.solver.bots.base import Bot, Reflexes, drift

TAKE_OFF_TICKS = 12


class Jumper(Bot):
    """Urges in spurts, keeps a little in hand, and jumps as a hurdle comes up."""

    def __init__(self, world: World, reflexes: Reflexes, random: Random) -> None:
        super().__init__(world, reflexes, random)
        self._on_the_way = deque([Action.NONE] * reflexes.delay)
        self._reserve = FULL_STAMINA * random.randint(14 + reflexes.delay // 2, 35) // 100
        self._urging = True
        self._hurdle = 0
        self._slip = 0

    def choose(self, player: int, position: Position, box: Collider) -> Action:
        gallop = self.world.get(player, Gallop) or Gallop()
        self._urging = gallop.stamina > self._reserve * (1 if self._urging else 2)
        sprint_left = gallop.sprint * gallop.endurance * gallop.stamina // FULL_STAMINA
        lines = self.world.space.free.get("finish", ())
        home_straight = any(line.x - position.x < sprint_left for _, (line, _) in lines)
        action = Action.FIRE if self._urging or home_straight else Action.NONE

        for hurdle, (at, other) in self.world.space.in_row(position.y):
            if other.tag == "hurdle" and 2 * abs(at.y - position.y) < box.height:
                if hurdle != self._hurdle:
                    self._hurdle, self._slip = hurdle, 2 * self.slip()
                distance = at.x - position.x - (box.width + other.width) // 2
                notice = TAKE_OFF_TICKS + self.reflexes.delay + self._slip
                if distance <= notice * drift(self.world, player):
                    action |= Action.UP
                break
        self._on_the_way.append(action)
        return self._on_the_way.popleft()
