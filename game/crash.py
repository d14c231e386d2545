"""The log that an unexpected error leaves behind."""

import os
import platform
import sys
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from game.files import FileError, write_atomically
from game.paths import home
from game.version import VERSION

_playing = {"level": "none", "seed": "none"}


def note(level: str, seed: int) -> None:
    """Remember what is being played, in case it crashes."""
    _playing.update(level=level, seed=str(seed))


def report(error: BaseException) -> str:
    """Write the log, and give a sentence that says where it is."""
    log = write_log(error)
    return f"The details are in {log}" if log else f"No log could be written: {error!r}"


def write_log(error: BaseException) -> Path | None:
    facts = {
        "version": VERSION,
        "python": platform.python_version(),
        "system": platform.platform(),
        "arguments": sys.argv[1:],
        **_playing,
    }
    lines = [f"{name}: {value}\n" for name, value in facts.items()]
    text = "".join([*lines, "\n", *traceback.format_exception(error)])
    name = f"crash-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.log"
    for folder in (home() / "logs", Path(tempfile.gettempdir())):
        try:
            write_atomically(folder / name, text.encode(errors="backslashreplace"))
        except FileError:
            continue
        return folder / name
    return None
