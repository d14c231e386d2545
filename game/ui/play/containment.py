"""Keeps a fault with one file from taking down the screen that lists or edits it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game import crash
from game.errors import UserError


@contextmanager
def contained(name: str, tell: Callable[[str], object]) -> Iterator[None]:
    """Log an unexpected error, tell the player, and go on after the block."""
    try:
        yield
    except UserError as error:
        tell(str(error).partition("\n")[0])
    except Exception as error:
        log = crash.write_log(error)
        where = f" The details are in {log}" if log else ""
        tell(f"{name} cannot be shown, because of a fault in Tricade.{where}")
