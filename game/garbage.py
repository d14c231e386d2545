"""When Python looks for cycles of garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG, _MIDDLE, _OLD = gc.get_threshold()
_OLD_IN_PLAY = 100 * _OLD


@contextmanager
def paused() -> Iterator[None]:
    """While many lasting objects are made, which would be looked through again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def without_collecting() -> Iterator[None]:
    """Hide what is imported here from the collector, whose scans slow start, play and exit."""
    with paused():
        yield
        gc.freeze()


def defer_full_collections(is_deferred: bool) -> None:
    """A full collection takes two frames. Deferred, they come minutes apart, not seconds."""
    gc.set_threshold(_YOUNG, _MIDDLE, _OLD_IN_PLAY if is_deferred else _OLD)
