"""The levels that the menus offer."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from game.levels.catalog import bundled_levels, level_files, load_level, user_folder
from game.levels.level import Level
from game.levels.problems import LevelError
from game.ui.records import Records
from game.ui.titles import MINE


@dataclass
class Entry:
    """A level that is read when first wanted, and may turn out to be broken."""

    name: str
    path: Path

    @cached_property
    def level(self) -> Level | None:
        try:
            return load_level(self.name)
        except LevelError:
            return None


def entries(tab: str) -> list[Entry]:
    if tab == MINE:
        return [Entry(str(path), path) for path in level_files(user_folder())]
    return [
        Entry(name, path) for name, path in bundled_levels().items() if name.startswith(f"{tab}/")
    ]


def following(name: str) -> str | None:
    """The bundled level after this one."""
    names = [entry.name for entry in entries(name.partition("/")[0])]
    return dict(pairwise(names)).get(name)


def first_not_won(choices: Iterable[Entry], records: Records) -> Entry | None:
    for entry in choices:
        if entry.level and entry.level.is_played and not records.has_won(entry.level):
            return entry
    return None
