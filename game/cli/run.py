"""Runs a command, and turns whatever goes wrong into a sentence and an exit status."""

import io
import os
import sys
from pathlib import Path

from game import crash
from game.cli import dialog, streams
from game.cli.output import alert
from game.errors import UserError
from game.garbage import without_collecting
from game.ui import launch

_WRONG_USAGE = 2


def run(arguments: list[str]) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would otherwise get the ANSI code page, which lacks most letters.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    with streams.guarded():
        _run_reporting_errors(arguments)


def _run_reporting_errors(arguments: list[str]) -> None:
    try:
        if arguments:
            _run_typer(arguments)
        else:
            # Most launches are this one, and loading typer would hold up the menu.
            launch.menu(seed=None, skin=None)
    except UserError as error:
        alert(str(error))
        sys.exit(1)
    except SystemExit as ending:
        # typer has printed why, which is lost on someone who dropped two files on the executable.
        if ending.code == _WRONG_USAGE and dialog.is_needed():
            dialog.show("Tricade did not understand that. It opens one file at a time.")
        raise
    except Exception as error:
        alert(f"Tricade has crashed. {crash.report(error)}")
        sys.exit(1)


def _run_typer(arguments: list[str]) -> None:
    with without_collecting():
        import typer

        from game.cli.app import COMMANDS, app

    if arguments[0] not in COMMANDS and not arguments[0].startswith("-"):
        arguments = _with_dropped_file(arguments)
    try:
        app(arguments, prog_name="tricade")
    except streams.ReaderHasGone:
        raise
    except SystemExit as ending:
        # typer takes any broken pipe or EOFError for the console's, and exits with no reason given.
        cause = ending.__context__
        if isinstance(cause, typer.Abort):
            cause = cause.__cause__
        if isinstance(cause, BrokenPipeError | EOFError):
            raise cause from None
        raise


def _with_dropped_file(arguments: list[str]) -> list[str]:
    """A file dropped on the executable arrives with no command before it."""
    suffix = Path(arguments[0]).suffix.lower()
    if suffix in (".replay", ".run"):
        return ["replay", *arguments]
    if suffix in (".tricade", ".zip") or os.path.isfile(Path(arguments[0], "pack.json")):  # noqa: PTH113
        return ["install", "--open", *arguments]
    # Unlike Path.is_file, this takes a name that is too long as simply not a file.
    is_level = suffix.startswith(".json") or os.path.isfile(arguments[0])  # noqa: PTH113
    return ["play", *arguments] if is_level else arguments
