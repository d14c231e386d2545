"""How a component declares what a prefab may set.

The prefab format, its schema and its reference page are all built from these declarations.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from game.ecs import units

T = TypeVar("T")

PARTS: dict[str, type] = {}
"""The components that prefabs can name, by their key."""
REQUIRED: dict[type, tuple[type, ...]] = {}
"""The components that a part brings with it."""


def part_named(key: str, requires: tuple[type, ...] = ()) -> Callable[[type[T]], type[T]]:
    """Let prefabs name this component. A key that has been released never changes."""

    def register(component: type[T]) -> type[T]:
        if key in PARTS:
            raise ValueError(f"two components are called `{key}`")
        PARTS[key], REQUIRED[component] = component, requires
        return component

    return register


def part(component: type[T]) -> type[T]:
    """Let prefabs name this component, by its own name in lower case."""
    return part_named(component.__name__.lower())(component)


@dataclass(frozen=True)
class Setting:
    """Text, a flag, a choice or a list, as the field's type says."""

    help: str


@dataclass(frozen=True)
class PrefabName(Setting):
    """The name of another prefab."""

    repeats: bool = False
    """Whether it is made over and over, as shots are."""


class Text(Setting):
    """Words to show, which keep their capitals."""


class TagName(Setting):
    """One of the tags in the contact table."""


class FileName(Setting):
    """A path, relative to the level's file."""


@dataclass(frozen=True)
class Count(Setting):
    least: float = 0
    most: float = 1_000_000


class Measure(Count):
    """A number that designers give in one unit, and the simulation holds in another."""

    scale: ClassVar[float]

    def convert(self, value: float) -> int:
        return round(value * self.scale)


class Cells(Measure):
    scale = units.CELL


class Seconds(Measure):
    scale = units.TICKS_A_SECOND


class Speed(Measure):
    scale = units.CELL / units.TICKS_A_SECOND


SHORTEST_TIME = 0.02
LONGEST_TIME = 3600
SLOWEST = 0.01
# One cell a tick. Anything faster could skip a cell.
FASTEST = units.TICKS_A_SECOND
