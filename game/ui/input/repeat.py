"""A held key steps through menus and text. The system's own repeat knows no gamepad."""

from game.ui.input.bindings import Press

DELAY = 0.4
INTERVAL = 0.06
_COMMANDS = {"up", "down", "left", "right", "next"}
_CHORDS = {"backspace", "delete", "pageup", "pagedown", "comma", "period", "ctrl+z", "ctrl+y"}


class Repeat:
    def __init__(self) -> None:
        self.press: Press | None = None
        self._wait = 0.0

    def start(self, press: Press) -> None:
        repeats = press.chord in _CHORDS or _COMMANDS.intersection(press.commands)
        self.press, self._wait = press._replace(repeat=True) if repeats else None, DELAY

    def stop(self, key: str | None = None) -> None:
        if self.press and key in (None, self.press.key):
            self.press = None

    def due(self, seconds: float) -> Press | None:
        self._wait -= seconds
        if self._wait > 0:
            return None
        self._wait = INTERVAL
        return self.press
