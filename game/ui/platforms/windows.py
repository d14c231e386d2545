"""Windows: scan codes, UTF-16 halves, and positions in raw pixels."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.ui.platforms.base import PLACES, Platform

_KEY_MESSAGES = (0x100, 0x101, 0x104, 0x105)  # WM_KEYDOWN, WM_KEYUP, and both again with Alt.
_SCAN_CODE_TO_VIRTUAL_KEY = 1
_VIRTUAL_KEY_TO_CHARACTER = 2


class Windows(Platform):
    _place = ""
    _first_half = ""

    def attach(self, window: Any) -> None:
        super().attach(window)
        handlers = window._event_handlers
        for message in _KEY_MESSAGES:
            handlers[message] = partial(self._on_key, handlers[message])
        # Windows puts each new window lower than the last, even if it then leaves the screen.
        screen, (width, height) = window.screen, window.get_framebuffer_size()
        window.set_location(
            screen.x + (screen.width - width) // 2, screen.y + (screen.height - height) // 2
        )

    def screen_size(self, screen: Any) -> tuple[float, float]:
        return screen.width / screen.get_scale(), screen.height / screen.get_scale()

    def place(self) -> str:
        return self._place

    def layout(self) -> dict[str, int]:
        from pyglet.libs.win32 import _user32

        def symbol(scan_code: int) -> int:
            key: int = _user32.MapVirtualKeyW(scan_code, _SCAN_CODE_TO_VIRTUAL_KEY)
            # Letters and digits have their ASCII codes as virtual keys, even in a Russian layout.
            if chr(key).isascii() and chr(key).isalnum():
                return ord(chr(key).lower())
            return int(_user32.MapVirtualKeyW(key, _VIRTUAL_KEY_TO_CHARACTER))

        return {place: symbol(scan_code) for scan_code, place in PLACES.items()}

    def text(self, typed: str) -> str:
        """An emoji arrives in two events, as the halves of a surrogate pair."""
        units, self._first_half = self._first_half + typed, ""
        if "\ud800" <= typed <= "\udbff":
            self._first_half = typed
        return units.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")

    def wheel(self, x: float, y: float, notches: float) -> tuple[float, float, float]:
        return *self.drop(x, y), notches

    def drop(self, x: float, y: float) -> tuple[float, float]:
        return x / self.window.scale, y / self.window.scale

    def _on_key(self, handler: Callable[..., object], message: int, key: int, bits: int) -> object:
        # The ninth bit marks extended keys, which reuse the scan codes of others.
        self._place = PLACES.get(bits >> 16 & 0x1FF, "")
        return handler(message, key, bits)
