"""esper keeps its state in globals, with one named context current at a time."""

import itertools
import threading
import weakref

import esper

_lock = threading.RLock()
_numbers = itertools.count(1)
_abandoned: list[str] = []


class Context:
    """One world's esper context, which is current inside `with`."""

    def __init__(self) -> None:
        self.name = f"tricade-{next(_numbers)}"
        self._outer: list[str] = []
        # The garbage collector may run during another world's tick, so deleting waits until later.
        self._abandon = weakref.finalize(self, _abandoned.append, self.name)
        _delete_abandoned()

    def __enter__(self) -> None:
        if not self._abandon.alive:
            raise ValueError("this simulation is closed")
        _lock.acquire()
        outer = esper.current_world
        self._outer.append(outer)
        if outer != self.name:
            esper.switch_world(self.name)

    def __exit__(self, *_: object) -> None:
        if (outer := self._outer.pop()) != self.name:
            esper.switch_world(outer)
        _lock.release()

    def close(self) -> None:
        self._abandon()
        _delete_abandoned()


def _delete_abandoned() -> None:
    with _lock:
        while _abandoned:
            context = _abandoned.pop()
            if context in esper.list_worlds():
                esper.delete_world(context)
