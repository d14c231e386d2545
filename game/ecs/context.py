"""esper keeps its state in globals, with one named context current at a time."""

import itertools
import threading
import weakref
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import esper

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_lock = threading.RLock()
_numbers = itertools.count(1)
_abandoned: list[str] = []


class Context:
    """One world's esper context. It is current only within `run`, as a host may use esper too."""

    def __init__(self) -> None:
        self.name = f"tricade-{next(_numbers)}"
        self._is_closed = False
        # The garbage collector may run during another world's tick, so deleting waits until later.
        self._abandon = weakref.finalize(self, _abandoned.append, self.name)
        _delete_abandoned()

    def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._is_closed:
            raise ValueError("this simulation is closed")
        with _lock:
            outer = esper.current_world
            if outer == self.name:
                return function(*arguments)
            esper.switch_world(self.name)
            try:
                return function(*arguments)
            finally:
                esper.switch_world(outer)

    def close(self) -> None:
        self._is_closed = True
        self._abandon()
        _delete_abandoned()


def _delete_abandoned() -> None:
    with _lock:
        while _abandoned:
            context = _abandoned.pop()
            if context in esper.list_worlds():
                esper.delete_world(context)
