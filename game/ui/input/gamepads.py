"""Gamepads, as they come and go, pressing keys named `PAD_A`, `PAD_UP` and so on."""

import math
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

import pyglet

# A stick lets go nearer its centre than it takes hold, so that it cannot chatter.
_TAKES_HOLD = 0.55
_LETS_GO = 0.35


class Gamepads:
    def __init__(
        self,
        press: Callable[[str, int], None],
        release: Callable[[str, int], None],
        unplug: Callable[[int], None] = lambda _: None,
    ) -> None:
        """Each takes its pad's number last. A new pad takes the lowest free one, from 1."""
        self._numbers: dict[Any, int] = {}
        self._press = press
        self._release = release
        self._unplug = unplug
        self._down: dict[tuple[Any, str], set[str]] = {}
        self._manager: Any = None
        self._tilts: dict[Any, tuple[float, float]] = {}

    def watch(self) -> None:
        # With no input devices, or no right to read them, pyglet fails in many ways.
        with suppress(Exception):
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            for pad in self._manager.get_controllers():
                self.on_connect(pad)

    def tilt(self, number: int = 0) -> tuple[float, float]:
        """Of that pad's left stick, or else of the one that is pushed furthest. y points down."""
        tilts = (each for pad, each in self._tilts.items() if number in (0, self._numbers.get(pad)))
        return max(tilts, key=lambda tilt: math.hypot(*tilt), default=(0, 0))

    def close(self) -> None:
        """Pass on nothing more. pyglet may still deliver events while the window closes."""
        self._press = self._release = lambda *_: None
        self._unplug = lambda _: None

    def on_connect(self, pad: Any) -> None:
        with suppress(Exception):
            pad.open()
            pad.remove_handlers(self)
            pad.push_handlers(self)

    def on_disconnect(self, pad: Any) -> None:
        self._tilts.pop(pad, None)
        for owner, part in list(self._down):
            if owner is pad:
                self._set(pad, part, set())
        if number := self._numbers.pop(pad, 0):
            self._unplug(number)

    def on_button_press(self, pad: Any, button: str) -> None:
        self._set(pad, button, {f"PAD_{button.upper()}"})

    def on_button_release(self, pad: Any, button: str) -> None:
        self._set(pad, button, set())

    def on_dpad_motion(self, pad: Any, vector: Any) -> None:
        self._point(pad, "dpad", vector)

    def on_stick_motion(self, pad: Any, stick: str, vector: Any) -> None:
        if stick == "leftstick":
            x, y = vector
            self._tilts[pad] = (x, -y)
            self._point(pad, stick, vector)

    def _number(self, pad: Any) -> int:
        free = next(n for n in count(1) if n not in self._numbers.values())
        return self._numbers.setdefault(pad, free)

    def _point(self, pad: Any, part: str, vector: Any) -> None:
        x, y = vector
        pushes = {"PAD_UP": y, "PAD_DOWN": -y, "PAD_LEFT": -x, "PAD_RIGHT": x}
        down = self._down.get((pad, part), set())
        keys = {k for k, push in pushes.items() if push > (_LETS_GO if k in down else _TAKES_HOLD)}
        self._set(pad, part, keys)

    def _set(self, pad: Any, part: str, keys: set[str]) -> None:
        before = self._down.pop((pad, part), set())
        if keys:
            self._down[pad, part] = keys
        for key in sorted(before - keys):
            self._release(key, self._number(pad))
        for key in sorted(keys - before):
            self._press(key, self._number(pad))
