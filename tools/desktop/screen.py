"""An X server of our own, with no window manager."""

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE = 60  # Seconds. Only a failure ever waits this long.

_CLIENT_MESSAGE = 33


def is_available() -> bool:
    return sys.platform == "linux" and all(map(shutil.which, ["Xvfb", "xdotool"]))


@contextmanager
def virtual_screen() -> Iterator[str]:
    """Gives the value for DISPLAY."""
    # Without -noreset, the server turns clients away for a moment whenever the last one leaves.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset"]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().strip()
            if not number:
                raise RuntimeError(f"This did not start: {' '.join(command)}")
            yield f":{number}"
        finally:
            server.terminate()


def xdotool(display: str, *arguments: object, check: bool = True) -> str:
    return subprocess.run(
        ["xdotool", *map(str, arguments)],
        env={**os.environ, "DISPLAY": display, "LC_ALL": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE,
        check=check,
    ).stdout.removesuffix("\n")


class _ClientMessage(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("send_event", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("window", ctypes.c_ulong),
        ("message_type", ctypes.c_ulong),
        ("format", ctypes.c_int),
        ("data", ctypes.c_long * 24),  # Five are used; the rest pad it to the size of an XEvent.
    )


def connect(display: str) -> tuple[ctypes.CDLL, ctypes.c_void_p]:
    """Xlib, and a connection that the caller closes."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    return x11, ctypes.c_void_p(x11.XOpenDisplay(display.encode()))


def ask_to_close(display: str, window: int) -> None:
    """Send what a close button sends. xdotool can only do so through a window manager."""
    send_message(display, window, "WM_PROTOCOLS", "WM_DELETE_WINDOW")


def send_message(display: str, window: int, kind: str, *data: int | str) -> None:
    """A string stands for the atom of that name."""
    x11, connection = connect(display)

    def atom(name: str) -> int:
        return int(x11.XInternAtom(connection, name.encode(), False))

    message = _ClientMessage(type=_CLIENT_MESSAGE, window=window, format=32)
    message.message_type = atom(kind)
    for n, item in enumerate(data):
        message.data[n] = atom(item) if isinstance(item, str) else item
    x11.XSendEvent(
        connection, ctypes.c_ulong(window), False, ctypes.c_long(), ctypes.byref(message)
    )
    x11.XCloseDisplay(connection)
