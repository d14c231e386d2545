from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random

from game.sim.action import Action
from game.sim.components.core import Collider, Player, Position, Velocity
from game.sim.components.motion import Attached, Stepper
from game.sim.world import World


@dataclass(frozen=True)
class Reflexes:
    delay: int
    """Ticks from seeing to pressing."""
    jitter: float
    """The standard deviation of that, in ticks."""


HUMAN = Reflexes(delay=15, jitter=3)
INSTANT = Reflexes(delay=0, jitter=0)


class Bot(ABC):
    def __init__(self, world: World, reflexes: Reflexes, random: Random) -> None:
        self.world = world
        self.reflexes = reflexes
        self.random = random

    def act(self) -> Action:
        """The action for the coming tick."""
        for player, (_, position, box) in self.world.query(Player, Position, Collider):
            return self.choose(player, position, box)
        return Action.NONE

    @abstractmethod
    def choose(self, player: int, position: Position, box: Collider) -> Action: ...

    def slip(self) -> int:
        """Ticks by which a press misses the moment that was meant."""
        return max(-self.reflexes.delay, round(self.random.gauss(0, self.reflexes.jitter)))


def drift(world: World, entity: int) -> int:
    """How fast something seems to be going sideways."""
    if link := world.get(entity, Attached):
        entity = link.to
    if stepper := world.get(entity, Stepper):
        return stepper.speed
    velocity = world.get(entity, Velocity)
    return velocity.dx if velocity else 0
