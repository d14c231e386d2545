"""Systems are plain functions. esper runs them, as processors."""

from collections.abc import Callable
from typing import Any, TypeVar

import esper

S = TypeVar("S", bound=Callable[..., None])

_NEEDED: dict[object, type] = {}
# A sleeping system is still called on every tick, and nothing is cheaper to call than a builtin.
_DO_NOTHING: Any = id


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
        self._system = system
        self.needs = _NEEDED.get(system)
        self.process = _DO_NOTHING if self.needs else system  # type: ignore[method-assign]

    def wake(self) -> None:
        self.process = self._system  # type: ignore[method-assign]
