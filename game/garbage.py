"""When Python looks for cycles of garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG, _MIDDLE, _OLD = gc.get_threshold()
_OLD_IN_PLAY = 100 * _OLD


@contextmanager
def without_collecting() -> Iterator[None]:
    """What is imported is never garbage. Looking through it slows start, play and exit."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def defer_full_collections(is_deferred: bool) -> None:
    """One takes as long as two frames. In play they come minutes apart, in place of seconds."""
    gc.set_threshold(_YOUNG, _MIDDLE, _OLD_IN_PLAY if is_deferred else _OLD)
