"""Systems are plain functions. esper runs them, through a processor that knows which are due.

Every game has the whole schedule, but uses a small part of it. `needs` and `on` let the rest
sleep. They only save time: a system that is called when it has nothing to do does no harm.
"""

from bisect import insort
from collections.abc import Callable, Iterable
from typing import TypeVar

import esper

from game.ecs.events import Cue

S = TypeVar("S", bound=Callable[..., None])

_CONDITIONS: dict[object, tuple[type | Cue, ...]] = {}


def needs(component: type) -> Callable[[S], S]:
    """Mark a system that has nothing to do until some entity has had this component."""
    return _sleeping_until(component)


def on(*cues: Cue) -> Callable[[S], S]:
    """Mark a system that has nothing to do unless one of these has come earlier on the tick."""
    return _sleeping_until(*cues)


def _sleeping_until(*conditions: type | Cue) -> Callable[[S], S]:
    def mark(system: S) -> S:
        _CONDITIONS[system] = conditions
        return system

    return mark


class Scheduler(esper.Processor):
    """Calls the systems in order. It knows each by its turn, and one that sleeps costs nothing."""

    def __init__(self, systems: Iterable[Callable[..., None]]) -> None:
        self._systems = list(systems)
        self._asleep: dict[type | Cue, list[int]] = {}
        self._awake: list[int] = []
        self._due: list[int] = []
        """The turns of this tick. More may be put in while it runs."""
        self._turn = 0
        for turn, system in enumerate(self._systems):
            if system not in _CONDITIONS:
                self._awake.append(turn)
            for condition in _CONDITIONS.get(system, ()):
                self._asleep.setdefault(condition, []).append(turn)

    def process(self, world: object) -> None:
        systems = self._systems
        self._due = self._awake.copy()
        for turn in self._due:
            self._turn = turn
            systems[turn](world)

    def wake(self, components: Iterable[type]) -> None:
        """Run what needs these from now on."""
        for component in components:
            if component in self._asleep:
                for turn in self._asleep.pop(component):
                    insort(self._awake, turn)
                    self._call_in(turn)

    def notify(self, cue: Cue) -> None:
        """Run what waits for this cue, on this tick alone."""
        for turn in self._asleep.get(cue, ()):
            self._call_in(turn)

    def _call_in(self, turn: int) -> None:
        if turn > self._turn and turn not in self._due:
            insort(self._due, turn)
