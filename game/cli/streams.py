"""Tells a failure of standard output or standard error from a fault in Tricade."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from game.errors import UserError

# Windows reports a pipe with no reader as EINVAL.
_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL)


class ReaderHasGone(SystemExit):
    """Ends the command quietly, as `tricade levels | head` should."""


@contextmanager
def guarded() -> Iterator[None]:
    with ExitStack() as stack:
        # A program with no console has None for both.
        if sys.stdout:
            stack.enter_context(redirect_stdout(cast(TextIO, _Results(sys.stdout))))
        if sys.stderr:
            stack.enter_context(redirect_stderr(cast(TextIO, _Stream(sys.stderr))))
        yield


class _Stream:
    """Discards what it cannot write."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        # typer probes a stream by writing nothing, and would hide the error that gives.
        if text == "":
            return 0
        try:
            self._stream.write(text)
        except OSError as error:
            self._fail(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._fail(error)

    def _fail(self, error: OSError) -> None:
        # Python flushes again as it exits, and would print the same error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())


class _Results(_Stream):
    """Ends the command when it cannot write."""

    def _fail(self, error: OSError) -> None:
        super()._fail(error)
        if error.errno in _READER_HAS_GONE:
            raise ReaderHasGone(1)
        raise UserError(f"Cannot write to standard output: {error.strerror}.")
