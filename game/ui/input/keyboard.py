"""Gives each key one name, whatever the layout, from its press to its release."""

from typing import NamedTuple

from pyglet.window import key as keys

from game.ui.platforms.base import Platform

_ALIASES = {"RETURN": "ENTER", "NUM_ENTER": "ENTER", "LINEFEED": "ENTER"}
_MODIFIERS = ("SHIFT", "CTRL", "ALT", "COMMAND", "OPTION", "META", "WINDOWS", "LOCK")


class Stroke(NamedTuple):
    key: str
    """What the layout calls it, or its place if that is outside ASCII, as Cyrillic is."""
    place: str
    control: bool
    shift: bool


class Keyboard:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._held: dict[str, str] = {}
        """By place where there is one, since Shift may change a key's name while it is down."""

    def layout(self) -> dict[str, str]:
        """The name of the key at each place."""
        return {place: _name(symbol) or place for place, symbol in self._platform.layout().items()}

    def down(self, symbol: int | None, modifiers: int) -> Stroke | None:
        place = self._place(symbol)
        if not (key := _name(symbol) or place):
            return None
        self._held[place or key] = key
        # AltGr, which types letters, arrives as Ctrl and Alt together.
        control = modifiers & (keys.MOD_CTRL | keys.MOD_COMMAND) and not modifiers & keys.MOD_ALT
        shift = bool(modifiers & keys.MOD_SHIFT)
        return Stroke(key, place, bool(control) and not is_modifier(key), shift)

    def up(self, symbol: int | None) -> str:
        return self._held.pop(self._place(symbol) or _name(symbol), "")

    def let_go(self) -> list[str]:
        """Forget the keys that are down, and name them."""
        held, self._held = self._held, {}
        return list(held.values())

    def _place(self, symbol: int | None) -> str:
        # Windows reports Shift apart from other keys, so the latest place would be another's.
        return "" if is_modifier(_name(symbol)) else self._platform.place()


def is_modifier(key: str) -> bool:
    return key.endswith(_MODIFIERS)


def _name(symbol: int | None) -> str:
    """Empty for a key that pyglet does not know: it gives those a number, or None on macOS."""
    name = keys.symbol_string(symbol or 0)
    if name.isdigit() or name.startswith("user_key"):
        return ""
    return _ALIASES.get(name, name.lstrip("_"))
