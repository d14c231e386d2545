"""Dropping a file on a window, as a file manager does it (the XDND protocol)."""

import ctypes
import time
from ctypes import byref, c_int, c_long, c_ulong, c_void_p
from pathlib import Path

from tools.desktop.screen import PATIENCE, connect, send_message

_SELECTION_REQUEST, _SELECTION_NOTIFY = 30, 31
_VERSION = 5
_FILES = "text/uri-list"


class _Event(ctypes.Structure):
    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("data", c_ulong * 24),
    )


def drop(display: str, window: int, file: Path, x: int, y: int) -> None:
    """`x` and `y` are screen coordinates. Returns once the window has asked for the file's name."""
    x11, connection = connect(display)
    root = c_ulong(x11.XDefaultRootWindow(connection))
    source = x11.XCreateSimpleWindow(connection, root, 0, 0, 1, 1, 0, c_ulong(), c_ulong())
    selection = c_ulong(x11.XInternAtom(connection, b"XdndSelection", False))
    x11.XSetSelectionOwner(connection, selection, c_ulong(source), c_ulong())
    x11.XSync(connection, False)
    send_message(display, window, "XdndEnter", source, _VERSION << 24, _FILES)
    send_message(display, window, "XdndPosition", source, 0, x << 16 | y, 0, "XdndActionCopy")
    send_message(display, window, "XdndDrop", source)

    request, deadline = _Event(), time.monotonic() + PATIENCE
    while not x11.XCheckTypedEvent(connection, _SELECTION_REQUEST, byref(request)):
        assert time.monotonic() < deadline, f"The window did not take {file}"
        time.sleep(0.02)
    asker, _, kind, place, when = map(c_ulong, request.data[1:6])
    address = f"{file.absolute().as_uri()}\r\n".encode()
    x11.XChangeProperty(connection, asker, place, kind, 8, 0, address, len(address))
    answer = _Event(type=_SELECTION_NOTIFY)
    answer.data[:5] = [each.value for each in (asker, selection, kind, place, when)]
    x11.XSendEvent(connection, asker, False, c_long(), byref(answer))
    x11.XCloseDisplay(connection)
