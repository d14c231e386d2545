"""X11: key codes, dead keys, a window that is remade for full screen, and dropped files."""

import ctypes
import locale
from contextlib import suppress
from typing import Any

import pyglet.window.xlib
from pyglet.libs.x11 import xlib

from game.ui.platforms.base import PLACES, Platform

_KEY_CODE_OFFSET = 8  # From the PC scan code.
_GROUP_BITS = 0x6000  # Which of the user's layouts is on.
_LONGEST_TEXT = 256


class _Utf8Length(str):
    """pyglet hands other programs `len(text)` bytes, which cuts off text that is not ASCII."""

    __slots__ = ()

    def __len__(self) -> int:
        return len(self.encode())


class X11(Platform):
    def __init__(self) -> None:
        self._place = ""
        self._group = 0
        self._down: set[int] = set()
        # Xlib composes accents, and pyglet makes an input context, only in a UTF-8 locale.
        if not (pyglet.window.xlib._have_utf8 and xlib.XSupportsLocale()):
            with suppress(locale.Error):
                locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
                pyglet.window.xlib._have_utf8 = True

    def attach(self, window: Any) -> None:
        super().attach(window)
        for handlers in (window._event_handlers, window._view_event_handlers):
            handlers[xlib.KeyPress] = handlers[xlib.KeyRelease] = self._on_key
        self._pyglets_drag_enter = window._event_drag_enter
        window._event_drag_enter = self._on_drag_enter
        window.push_handlers(on_activate=self._forget_released, on_deactivate=self._down.clear)

    def screen_size(self, screen: Any) -> tuple[float, float]:
        return screen.width / screen.get_scale(), screen.height / screen.get_scale()

    def set_full_screen(self, is_on: bool) -> None:
        # The input context belongs to the old window. pyglet makes another if there is none.
        if self.window._x_ic:
            xlib.XDestroyIC(self.window._x_ic)
            self.window._x_ic = None
        super().set_full_screen(is_on)
        self._forget_released()

    def place(self) -> str:
        return self._place

    def layout(self) -> dict[str, int]:
        key = xlib.XKeyEvent(display=self.window._x_display, state=self._group)
        symbols = {}
        for scan_code, place in PLACES.items():
            key.keycode = scan_code + _KEY_CODE_OFFSET
            symbols[place] = _symbol(key)
        return symbols

    def copy(self, text: str) -> None:
        super().copy(_Utf8Length(text))

    def drop(self, x: float, y: float) -> tuple[float, float]:
        return x / self.window.scale, y / self.window.scale

    def _on_key(self, event: Any) -> None:
        """In place of pyglet's, which loses dead keys and fails on a key that types two letters."""
        window, key = self.window, event.xkey
        code, symbol, modifiers = key.keycode, _symbol(key), window._translate_modifiers(key.state)
        self._place, self._group = PLACES.get(code - _KEY_CODE_OFFSET, ""), key.state & _GROUP_BITS
        # Keys go to the inner window under the pointer, but the input context watches the outer.
        key.window = window._window
        is_composing = xlib.XFilterEvent(event, key.window)
        if event.type == xlib.KeyRelease:
            self._down.discard(code)
            window.dispatch_event("on_key_release", symbol, modifiers)
            return
        # Composed text comes with code 0, and a held key sends one press after another.
        if code and code not in self._down:
            self._down.add(code)
            window.dispatch_event("on_key_press", symbol, modifiers)
        if window._x_ic and not (is_composing or key.state & (xlib.ControlMask | xlib.Mod1Mask)):
            buffer = ctypes.create_string_buffer(_LONGEST_TEXT)
            status = ctypes.byref(ctypes.c_int())
            xlib.Xutf8LookupString(window._x_ic, key, buffer, len(buffer) - 1, None, status)
            if (text := buffer.value.decode(errors="ignore")) >= " " and text != "\x7f":
                window.dispatch_event("on_text", text)

    def _forget_released(self) -> None:
        """A key that goes up while the window is being remade is reported to nobody."""
        bits = ctypes.create_string_buffer(32)
        xlib.XQueryKeymap(self.window._x_display, bits)
        down = int.from_bytes(bits.raw, "little")
        self._down -= {code for code in self._down if not down >> code & 1}

    def _on_drag_enter(self, event: Any) -> None:
        """pyglet raises TypeError if a file manager offers three types of data or fewer."""
        window = self.window
        source, flags, *types = event.xclient.data.l
        if flags & 1:
            self._pyglets_drag_enter(event)
            return
        files = window._xdnd_atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in types else None


def _symbol(key: Any) -> int:
    found = xlib.KeySym()
    xlib.XLookupString(key, None, 0, ctypes.byref(found), None)
    # pyglet's symbols are X11's, but it has no capitals.
    return ord(chr(found.value).lower()) if found.value < 128 else int(found.value)
