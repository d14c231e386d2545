"""Brings errors and Ctrl-C out of the event loop, wherever in it they happen."""

import _thread
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

GRACE_SECONDS = 1.0


@contextmanager
def raising_callback_errors(stop: Callable[[], None]) -> Iterator[None]:
    """Calls `stop` on an error in a ctypes callback, and raises that error on the way out.

    Windows and macOS run input handlers, and sometimes the clock, in such callbacks, and Python
    would only print the error and go on.
    """
    errors: list[BaseException] = []
    previous_hook = sys.unraisablehook

    def hook(report: Any) -> None:
        if "ctypes callback" in (report.err_msg or "") and report.exc_value:
            errors.append(report.exc_value)
            stop()
        else:
            previous_hook(report)

    sys.unraisablehook = hook
    try:
        yield
    finally:
        sys.unraisablehook = previous_hook
        # Any later error probably follows from the first.
        if errors:
            raise errors[0]


@contextmanager
def collecting_thread_errors(keep: Callable[[BaseException], None]) -> Iterator[None]:
    previous_hook = threading.excepthook
    threading.excepthook = lambda report: keep(report.exc_value or report.exc_type())
    try:
        yield
    finally:
        threading.excepthook = previous_hook


@contextmanager
def stopping_on_ctrl_c(stop: Callable[[], None]) -> Iterator[None]:
    """Calls `stop`, so that the frame can finish, and raises KeyboardInterrupt on the way out.

    Work that goes on past the grace, or past a second Ctrl-C, is interrupted where it stands.
    """
    insist = threading.Timer(GRACE_SECONDS, _interrupt_main_thread)
    was_asked = False

    def handler(*_: object) -> None:
        nonlocal was_asked
        if was_asked:
            raise KeyboardInterrupt
        was_asked = True
        stop()
        insist.start()

    previous_handler = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        insist.cancel()
        signal.signal(signal.SIGINT, previous_handler)
    if was_asked:
        raise KeyboardInterrupt


def _interrupt_main_thread() -> None:
    # Only a real signal wakes a thread that waits in a system call, and Windows has none to send.
    if sys.platform == "win32":
        _thread.interrupt_main()
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
