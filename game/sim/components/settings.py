"""How a component declares what a prefab may set.

The prefab format, its schema and its reference page are all built from these declarations.
"""

from dataclasses import dataclass
from typing import ClassVar, TypeVar

from game.sim import units

T = TypeVar("T")

PARTS: dict[str, type] = {}


def part(component: type[T]) -> type[T]:
    """Let prefabs name this component, in lower case."""
    PARTS[component.__name__.lower()] = component
    return component


@dataclass(frozen=True)
class Setting:
    """Text, a flag, a choice or a list, as the field's type says."""

    help: str


class PrefabName(Setting):
    """The name of another prefab."""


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
