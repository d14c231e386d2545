"""The player's settings, in a settings.json that may be edited by hand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.storage.json_file import JsonFile
from game.storage.save_file import Tell

VOLUMES = range(11)
SPEEDS = (50, 75, 100)
RACE_SECONDS = range(3, 121)


@dataclass(frozen=True, slots=True)
class Settings:
    effects_volume: int = 8
    music_volume: int = 6
    full_screen: bool = False
    skin: str = "toybox"
    reduced_motion: bool = False
    reduced_flashing: bool = False
    speed: int = 100
    ghost: bool = True
    race_seconds: int = 12
    # Rebindings only: a command's name, such as "up", to a key's name, such as "I".
    keys: Mapping[str, str] = field(default_factory=dict)


class _Rule(NamedTuple):
    wanted: str
    allows: Callable[[Any], bool]


def _is_name(value: object) -> bool:
    return isinstance(value, str) and value != "" and value.isprintable()


def _number(allowed: range | tuple[int, ...]) -> _Rule:
    wanted = (
        f"a whole number from {allowed[0]} to {allowed[-1]}"
        if isinstance(allowed, range)
        else f"one of {', '.join(map(str, allowed))}"
    )
    return _Rule(wanted, lambda value: not isinstance(value, bool) and value in allowed)


_SWITCH = _Rule("true or false", lambda value: isinstance(value, bool))
_RULES = {
    "effects_volume": _number(VOLUMES),
    "music_volume": _number(VOLUMES),
    "full_screen": _SWITCH,
    "skin": _Rule("the name of a skin", _is_name),
    "reduced_motion": _SWITCH,
    "reduced_flashing": _SWITCH,
    "speed": _number(SPEEDS),
    "ghost": _SWITCH,
    "race_seconds": _number(RACE_SECONDS),
    "keys": _Rule('like {"up": "I"}', lambda value: isinstance(value, Mapping)),
}


class SettingsStore:
    def __init__(self, folder: Path, tell: Tell) -> None:
        self._file = JsonFile(folder / "settings.json", tell)
        self.current = self._load()

    def change(self, **fields: object) -> None:
        """Save these fields, and any that could not be saved before, and take in the rest."""
        if unknown := fields.keys() - _RULES.keys():
            raise TypeError(f"no such settings: {sorted(unknown)}")
        self._file.update(self._usable(fields))
        self.current = self._load()

    def _load(self) -> Settings:
        return Settings(**self._usable(self._file.entries()))

    def _usable(self, entries: Mapping[str, Any]) -> dict[str, Any]:
        usable: dict[str, Any] = {}
        for name, rule in _RULES.items():
            if name not in entries:
                continue
            value = entries[name]
            if rule.allows(value):
                usable[name] = int(value) if isinstance(value, float) else value
            else:
                self._complain(name, rule.wanted)
        if "keys" in usable:
            usable["keys"] = self._usable_bindings(usable["keys"])
        return usable

    def _usable_bindings(self, bindings: Mapping[str, Any]) -> dict[str, str]:
        for command, key in bindings.items():
            if not _is_name(key):
                self._complain(f"the key for {command!r}", "the name of a key")
        return {command: key for command, key in bindings.items() if _is_name(key)}

    def _complain(self, name: str, wanted: str) -> None:
        self._file.tell_once(
            f"In {self._file.path.name}, {name} must be {wanted}, so that value is ignored."
        )
