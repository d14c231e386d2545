"""Results go to standard output, and everything else to standard error."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.cli import dialog
from game.wording import printable


def say(text: str) -> None:
    print(_harmless(text), flush=True)


def say_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def remark(text: str) -> None:
    print(_harmless(text), file=sys.stderr, flush=True)


def alert(text: str) -> None:
    """Something that the user must see, even with no console."""
    remark(text)
    if dialog.is_needed():
        dialog.show(_harmless(text))


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how much is done."""
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), redirect_stdout=False) as bar:
        task = bar.add_task(title, total=total)
        yield lambda done: bar.update(task, completed=done)


def _harmless(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
