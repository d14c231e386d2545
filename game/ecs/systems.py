"""Systems are plain functions. esper runs them, as processors."""

from collections.abc import Callable, Iterable, Iterator
from itertools import compress, groupby
from typing import TypeVar

import esper

S = TypeVar("S", bound=Callable[..., None])

_NEEDED: dict[object, type] = {}


def needs(component: type) -> Callable[[S], S]:
    """Mark a system that has nothing to do until some entity has had this component.

    This only saves time: every game runs the whole schedule, but uses a small part of it.
    """

    def mark(system: S) -> S:
        _NEEDED[system] = component
        return system

    return mark


class Processor(esper.Processor):
    def __init__(self, system: Callable[..., None]) -> None:
        self.process = system  # type: ignore[method-assign]


class Sleepers(esper.Processor):
    """Systems in a row that each need a component. Until it is woken, one costs no call."""

    def __init__(self, systems: Iterable[Callable[..., None]]) -> None:
        self._systems = list(systems)
        self.needs = [_NEEDED[system] for system in self._systems]
        self._awake = [False] * len(self._systems)

    def wake(self, component: type) -> None:
        # In place, so that one woken by an earlier system runs on that same tick.
        for index, needed in enumerate(self.needs):
            self._awake[index] |= needed is component

    def process(self, world: object) -> None:
        for system in compress(self._systems, self._awake):
            system(world)


def processors(systems: Iterable[Callable[..., None]]) -> Iterator[esper.Processor]:
    for sleeps, row in groupby(systems, _NEEDED.__contains__):
        if sleeps:
            yield Sleepers(row)
        else:
            yield from map(Processor, row)
