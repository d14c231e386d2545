"""Which keys and gamepad buttons give which commands."""

from collections.abc import Mapping
from typing import NamedTuple

# The player can change these.
DEFAULT_KEYS = {
    "up": "W",
    "down": "S",
    "left": "A",
    "right": "D",
    "fire": "SPACE",
    "bomb": "X",
    "slow": "C",
    "pause": "P",
    "retry": "R",
    "rewind": "BACKSPACE",
    "hint": "H",
    "ghost": "G",
}
_MOVES = ("up", "down", "left", "right")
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
    "PAD_B": ("back", "bomb"),
    "PAD_X": ("hint",),
    "PAD_Y": ("retry",),
    "PAD_START": ("pause",),
    "PAD_LEFTSHOULDER": ("rewind",),
    "PAD_RIGHTSHOULDER": ("ghost", "next"),
}
ARROWS = dict(zip(_MOVES, "↑↓←→", strict=True))
_LABELS = {"ESCAPE": "Esc", "PAD_LEFTSHOULDER": "LB", "PAD_RIGHTSHOULDER": "RB"}
_LABELS |= {f"PAD_{way.upper()}": arrow for way, arrow in ARROWS.items()}


class Press(NamedTuple):
    key: str
    commands: tuple[str, ...] = ()
    control: bool = False
    shift: bool = False
    repeat: bool = False
    place: str = ""
    """The name that the key has on a US keyboard, if a layout can change it."""
    pad: int = 0
    """Which gamepad it came from, counted from 1."""

    def means(self, command: str) -> bool:
        return command in self.commands

    @property
    def chord(self) -> str:
        """As shortcuts are written, such as `ctrl+shift+z`."""
        return "ctrl+" * self.control + "shift+" * self.shift + self.key.lower()

    @property
    def asks_to_edit(self) -> bool:
        """In a list of levels. E does not, if the player has given it another job."""
        return self.key == "PAD_X" or (self.key == "E" and not self.commands)

    @property
    def tab_step(self) -> int:
        """-1 or 1 for a gamepad's shoulder buttons, which go from tab to tab, and otherwise 0."""
        return (self.key == "PAD_RIGHTSHOULDER") - (self.key == "PAD_LEFTSHOULDER")

    @property
    def is_typing(self) -> bool:
        names_a_key = self.key in FIXED_KEYS or self.key.startswith(("PAGE", "PAD_"))
        return not (self.control or names_a_key)


class Bindings:
    def __init__(self, chosen: Mapping[str, str], layout: Mapping[str, str] | None = None) -> None:
        """`layout` names the keys by their places."""
        self._layout = layout or {}
        self.keys = _assign(chosen, self._layout)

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
        default = _assign({}, self._layout)
        return {name: each for name, each in keys.items() if each != default[name]}

    def label(self, command: str, on_gamepad: bool = False) -> str:
        fixed = (key for key, commands in FIXED_KEYS.items() if command in commands)
        keys = [self.keys.get(command, ""), *fixed]
        key = next((key for key in keys if key and key.startswith("PAD_") == on_gamepad), "")
        return _LABELS.get(key) or key.removeprefix("PAD_").replace("_", " ").strip().title()


def _assign(chosen: Mapping[str, str], layout: Mapping[str, str]) -> dict[str, str]:
    """A key for each command. Moves keep their places, and the others keep their letters."""
    keys = {name: chosen[name].upper() for name in DEFAULT_KEYS if name in chosen}
    wishes = {
        name: layout.get(default, default) if name in _MOVES else default
        for name, default in DEFAULT_KEYS.items()
    }
    for name, key in wishes.items():
        if key not in keys.values():
            keys.setdefault(name, key)
    # What has lost its key takes a letter that the moves left: in Colemak, R is down, so D retries.
    for name, default in DEFAULT_KEYS.items():
        spare = (key for key in (default, *"WASDZVBNM") if key not in keys.values())
        keys.setdefault(name, next(spare, default))
    return {name: keys[name] for name in DEFAULT_KEYS}
