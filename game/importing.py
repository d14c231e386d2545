import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collecting() -> Iterator[None]:
    """What is imported is never garbage. Looking through it slows start, play and exit."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
