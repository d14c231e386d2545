"""What a game tells the measures of its levels. The defaults are enough to measure any game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle, repeat
from random import Random

from game.ecs.components import Collider, Position
from game.ecs.events import Event
from game.ecs.units import PIXEL
from game.ecs.world import World
from game.levels.level import Level
from game.mechanics.input import Action
from game.playtest.report import Budget

Blind = Callable[[Random], Iterator[Action]]
"""A way to play without looking: the keys for each tick, for ever."""

RANDOM_KEYS = "random keys"
_ARROWS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)


def holding(keys: Action) -> Blind:
    return lambda _: repeat(keys)


def sweeping(ticks: int) -> Blind:
    """Up for that long and then down, firing all the while."""
    up, down = ([way | Action.FIRE] * ticks for way in (Action.UP, Action.DOWN))
    return lambda _: cycle(up + down)


def random_keys(random: Random) -> Iterator[Action]:
    while True:
        keys = random.choice((Action.NONE, *_ARROWS)) | random.choice((Action.NONE, Action.FIRE))
        yield from repeat(keys, random.randint(4, 30))


class Examiner:
    part = ""
    """What an item of the level's main list is called, such as `lane`."""
    has_lives = True
    """Otherwise all that a player can lose is the game."""
    blind: Mapping[str, Blind] = {
        "holding up": holding(Action.UP),
        "holding fire": holding(Action.FIRE),
        "sweeping": sweeping(120),
        RANDOM_KEYS: random_keys,
    }

    def ideas(self, level: Level) -> Sequence[str]:
        """The level's mechanics that the bot can be told to ignore, through `Style.ignores`."""
        return ()

    def unfair(self, level: Level, seed: int, budget: Budget) -> Sequence[str] | None:
        """A few words for each thing that is unfair on that seed. None if it cannot be judged."""
        return None

    def progress(self, world: World) -> object:
        """A bot is stuck while this, its score and its lives all stay the same."""
        return world.state.tick

    def place(self, world: World, hurt: Event) -> int | None:
        """Which part a life has just been lost in, counted from 1."""
        return None

    def moment(self, world: World) -> int:
        """Ticks since that part began, if parts come one after another. Otherwise 0."""
        return 0

    def cause(self, world: World, hurt: Event) -> str:
        """What has just taken a life: the prefab if it is still there, or else the kind of harm."""
        near = [
            (max(abs(at.x - hurt.x * PIXEL) - box.width // 2, abs(at.y - hurt.y * PIXEL)), entity)
            for entity, (at, box) in world.query(Position, Collider)
            if box.tag == hurt.detail == "hazard"
        ]
        return world.kinds[min(near)[1]] if near else hurt.detail
