"""When Python looks for cycles of garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG, _MIDDLE, _OLD = gc.get_threshold()
# More objects than a frame or a snapshot makes, so that they are gone again before they are seen.
_YOUNG_IN_PLAY = 20_000
_OLD_IN_PLAY = 10 * _OLD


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


def defer_collections(is_deferred: bool) -> None:
    """A small collection takes a third of a frame, and a full one two. Deferred, they are rare."""
    young, old = (_YOUNG_IN_PLAY, _OLD_IN_PLAY) if is_deferred else (_YOUNG, _OLD)
    gc.set_threshold(young, _MIDDLE, old)
