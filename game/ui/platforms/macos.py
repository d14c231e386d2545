"""macOS: key codes, the Command key, Quit, and the direction of scrolling."""

from typing import Any

import pyglet
from pyglet.window import key as keys

from game.ui.platforms.base import Platform

# By the kVK_ANSI codes of Carbon's Events.h.
_PLACES = {
    **dict(enumerate("ASDFHGZXCV")),
    **dict(enumerate([*"BQWERYT123465", "EQUAL", *"97", "MINUS", *"80", "BRACKETRIGHT"], 0x0B)),
    **dict(enumerate([*"OU", "BRACKETLEFT", *"IP"], 0x1F)),
    **dict(enumerate([*"LJ", "APOSTROPHE", "K", "SEMICOLON", "BACKSLASH", "COMMA"], 0x25)),
    **dict(enumerate(["SLASH", *"NM", "PERIOD", "TAB"], 0x2C)),
    0x32: "QUOTELEFT",
}
_KEY_EVENTS = (10, 11)  # NSEventTypeKeyDown and NSEventTypeKeyUp.
_TERMINATE_CANCEL = 0


class MacOS(Platform):
    def attach(self, window: Any) -> None:
        from pyglet.app.cocoa import _AppDelegate_Implementation

        super().attach(window)
        loop: Any = pyglet.app.platform_event_loop
        self._application = loop.NSApp

        # Cmd+Q and the Dock's Quit would end the process at once. They close the window instead.
        def applicationShouldTerminate_(*_: object) -> int:  # noqa: N802
            window.dispatch_event("on_close")
            return _TERMINATE_CANCEL

        _AppDelegate_Implementation._AppDelegate.method("Q@")(applicationShouldTerminate_)
        # AppKit may look for a delegate's methods only when the delegate is set.
        self._application.setDelegate_(None)
        self._application.setDelegate_(loop.appdelegate)

    def place(self) -> str:
        event = self._application.currentEvent()
        # Asking any other event for its key code aborts the process.
        is_key = event is not None and event.type() in _KEY_EVENTS
        return _PLACES.get(event.keyCode(), "") if is_key else ""

    def hides_releases(self, modifiers: int) -> bool:
        """AppKit sends no key-up while Command is held."""
        return bool(modifiers & keys.MOD_COMMAND)

    def wheel(self, x: float, y: float, notches: float) -> tuple[float, float, float]:
        """pyglet negates the wheel here, as it does the pointer's motion."""
        return x, y, -notches
