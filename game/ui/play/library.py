"""The levels that the menus offer."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from game.games import bundled_levels, load_level
from game.levels.catalog import campaign, level_files, user_folder
from game.levels.level import Level
from game.levels.problems import LevelError
from game.progress.boards import NORMAL, board_for, counts
from game.progress.records import Records
from game.ui.play.containment import contained
from game.ui.play.hud import clock

# Reading takes up to ten seconds a megabyte, so a larger level is read only when it is chosen.
LARGEST_LISTED = 100_000


@dataclass
class Entry:
    """A level that is read when first wanted, and may turn out to be broken."""

    name: str
    path: Path

    @cached_property
    def is_large(self) -> bool:
        with suppress(OSError):
            return self.path.stat().st_size > LARGEST_LISTED
        return False

    @cached_property
    def level(self) -> Level | None:
        # The list says "Has errors", and choosing the level says which.
        with contained(self.path.name, lambda _: None), suppress(LevelError):
            # Opening a pipe would wait for ever.
            if self.path.is_file() and not self.is_large:
                return load_level(self.name)
        return None


def own_entries() -> list[Entry]:
    return [Entry(str(path), path) for path in level_files(user_folder())]


def bundled_entries(game: str) -> list[Entry]:
    levels = bundled_levels().items()
    return [Entry(name, path) for name, path in levels if name.startswith(f"{game}/")]


def following(level: Level) -> str | None:
    """The name of the next level in its pack, or else among its game's bundled levels."""
    if level.pack and (name := level.pack.after(level.number)):
        return name
    names = [entry.name for entry in bundled_entries(level.id.partition("/")[0])]
    return dict(pairwise(names)).get(level.id)


def next_to_play(packs: Iterable[str], records: Records) -> Level | None:
    """The first level of these bundled packs that has not been won, or else the very first."""
    names = [name for pack in packs for name in campaign(pack)]
    won = {each.level for each in records.scores.all() if each.won and counts(each.board)}
    return (
        load_level(next((name for name in names if name not in won), names[0])) if names else None
    )


def best_line(level: Level, records: Records, speed: int) -> str:
    """Its best score and time at that game speed. Empty if it has not been played."""
    best = records.scores.progress(level.content, board_for(NORMAL, speed))
    time = f" · {clock(best.best_ticks)}" if best.best_ticks else ""
    return f"Best {best.best_points:,}{time}" if best.plays else ""
