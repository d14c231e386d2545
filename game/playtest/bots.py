"""Bots play by looking at the world, with a person's delay or with none."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random

from game.ecs.components import Collider, Position, Velocity
from game.ecs.units import seconds
from game.ecs.world import World
from game.mechanics.attachments import Attached
from game.mechanics.input import Action
from game.mechanics.movement import Stepper
from game.mechanics.players import Player


@dataclass(frozen=True)
class Reflexes:
    delay: int
    """Ticks from seeing to pressing."""
    jitter: float
    """The standard deviation of that, in ticks."""


def reacting_in(milliseconds: int) -> Reflexes:
    """Slower hands are less steady too."""
    delay = seconds(milliseconds / 1000)
    return Reflexes(delay, jitter=delay / 5)


HUMAN = reacting_in(250)
INSTANT = Reflexes(delay=0, jitter=0)


@dataclass(frozen=True)
class Style:
    greedy: bool = False
    """Goes for every coin, chain or gap. A careful bot only tries to win."""
    ignores: str = ""
    """One of its game's `Examiner.ideas`, which it plays as if it did not know of."""


CAREFUL = Style()
GREEDY = Style(greedy=True)


class Bot(ABC):
    def __init__(
        self,
        world: World,
        reflexes: Reflexes,
        random: Random,
        seat: int = 1,
        style: Style = CAREFUL,
    ) -> None:
        self.style = style
        self.world = world
        self.reflexes = reflexes
        self.random = random
        self.seat = seat
        self.get_ready()

    def get_ready(self) -> None:  # noqa: B027
        """Set up whatever it remembers between ticks."""

    def act(self) -> Action:
        """The action for the coming tick."""
        for entity, (player, position, box) in self.world.query(Player, Position, Collider):
            if player.seat == self.seat:
                return self.choose(entity, position, box)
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
