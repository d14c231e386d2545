"""What one of several players holds: a gamepad, or one side of the keyboard."""

from typing import NamedTuple

from game.ui.input.bindings import ARROWS, Bindings, Press
from game.ui.input.controls import ACTIONS

# The left side has the keys that were chosen in the settings.
_RIGHT_KEYS = {
    "UP": "up",
    "DOWN": "down",
    "LEFT": "left",
    "RIGHT": "right",
    "ENTER": "fire",
    "RSHIFT": "bomb",
}
_RIGHT_LABELS = ARROWS | {"fire": "Enter", "bomb": "Shift"}


class Device(NamedTuple):
    pad: int = 0
    """Counted from 1, or 0 for the keyboard."""
    is_right: bool = False

    @property
    def name(self) -> str:
        return f"Gamepad {self.pad}" if self.pad else f"{'Right' if self.is_right else 'Left'} keys"

    def label(self, command: str, bindings: Bindings) -> str:
        """Empty if it has no key for that."""
        if self.is_right:
            return _RIGHT_LABELS.get(command, "")
        return bindings.label(command, on_gamepad=bool(self.pad))


LEFT_KEYS, RIGHT_KEYS = Device(), Device(is_right=True)


def device_of(press: Press) -> Device:
    return Device(press.pad, press.key in _RIGHT_KEYS)


def command_of(press: Press) -> str:
    """What it means in a game, if anything."""
    usual = (each for each in press.commands if each in ACTIONS)
    return _RIGHT_KEYS.get(press.key) or next(usual, "")
