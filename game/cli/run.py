"""Runs a command, and turns whatever goes wrong into a sentence and an exit status."""

import io
import sys
from pathlib import Path

from game import crash
from game.cli.app import COMMANDS, app
from game.cli.output import alert
from game.errors import UserError


def run(arguments: list[str]) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(_with_dropped_file(arguments), prog_name="tricade")
    except UserError as error:
        alert(str(error))
        sys.exit(1)
    except Exception as error:
        log = crash.write_log(error)
        where = f"The details are in {log}" if log else f"No log could be written: {error!r}"
        alert(f"Tricade has crashed. {where}")
        sys.exit(1)


def _with_dropped_file(arguments: list[str]) -> list[str]:
    """A file dropped on the executable arrives with no command before it."""
    if not arguments or arguments[0] in COMMANDS or arguments[0].startswith("-"):
        return arguments
    suffix = Path(arguments[0]).suffix.lower()
    if suffix == ".replay":
        return ["replay", *arguments]
    return ["play", *arguments] if suffix.startswith(".json") else arguments
