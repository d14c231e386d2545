"""Which keys and gamepad buttons give which commands."""

from collections.abc import Mapping
from typing import NamedTuple

# The player can change these.
USUAL_KEYS = {
    "up": "W",
    "down": "S",
    "left": "A",
    "right": "D",
    "fire": "SPACE",
    "pause": "P",
    "retry": "R",
    "rewind": "BACKSPACE",
    "hint": "H",
    "ghost": "G",
}
# These always work, so that no choice of keys can lock a player out of the menus.
FIXED_KEYS = {
    "UP": ("up",),
    "DOWN": ("down",),
    "LEFT": ("left",),
    "RIGHT": ("right",),
    "ENTER": ("confirm",),
    "ESCAPE": ("back", "pause"),
    "TAB": ("next",),
    "F3": ("debug",),
    "F5": ("test",),
    "F11": ("full_screen",),
    "PAD_UP": ("up",),
    "PAD_DOWN": ("down",),
    "PAD_LEFT": ("left",),
    "PAD_RIGHT": ("right",),
    "PAD_A": ("confirm", "fire"),
    "PAD_B": ("back",),
    "PAD_X": ("hint",),
    "PAD_Y": ("retry",),
    "PAD_START": ("pause",),
    "PAD_LEFTSHOULDER": ("rewind",),
    "PAD_RIGHTSHOULDER": ("ghost", "next"),
}
_LABELS = {"ESCAPE": "Esc", "PAD_LEFTSHOULDER": "LB", "PAD_RIGHTSHOULDER": "RB"}
_LABELS |= {f"PAD_{way.upper()}": arrow for way, arrow in zip(USUAL_KEYS, "↑↓←→", strict=False)}


class Press(NamedTuple):
    key: str
    commands: tuple[str, ...] = ()
    control: bool = False
    shift: bool = False
    repeat: bool = False

    def means(self, command: str) -> bool:
        return command in self.commands

    @property
    def chord(self) -> str:
        """As shortcuts are written, such as `ctrl+shift+z`."""
        return "ctrl+" * self.control + "shift+" * self.shift + self.key.lower()

    @property
    def is_typing(self) -> bool:
        names_a_key = self.key in FIXED_KEYS or self.key.startswith(("PAGE", "PAD_"))
        return not (self.control or names_a_key)


class Bindings:
    def __init__(self, chosen: Mapping[str, str]) -> None:
        self.keys = {name: chosen.get(name, usual).upper() for name, usual in USUAL_KEYS.items()}

    def press(self, key: str, control: bool = False, shift: bool = False) -> Press:
        commands = FIXED_KEYS.get(key) or tuple(
            name for name in self.keys if self.keys[name] == key
        )
        commands += ("confirm",) * (key == "SPACE")
        return Press(key, () if control else commands, control, shift)

    def rebound(self, command: str, key: str) -> dict[str, str]:
        """The choices to save. A command that had the key takes this one's old key."""
        keys = {
            name: self.keys[command] if each == key else each for name, each in self.keys.items()
        }
        keys[command] = key
        return {name: each for name, each in keys.items() if each != USUAL_KEYS[name]}

    def label(self, command: str, on_gamepad: bool = False) -> str:
        fixed = (key for key, commands in FIXED_KEYS.items() if command in commands)
        keys = [self.keys.get(command, ""), *fixed]
        key = next((key for key in keys if key and key.startswith("PAD_") == on_gamepad), "")
        return _LABELS.get(key) or key.removeprefix("PAD_").replace("_", " ").strip().title()
