"""Noticing that a level, or a file that it depends on, has been saved."""

from contextlib import suppress
from pathlib import Path

from game.editor.disk import OnDisk
from game.levels.level import Level
from game.levels.problems import LevelError, Problem
from game.levels.reader import read_level
from game.levels.ruleset import Rulesets
from game.paths import is_bundled


class Watcher:
    """Compares contents, so that it does not matter how an editor goes about saving."""

    def __init__(self, games: Rulesets, level: Level, path: Path) -> None:
        self.level = level
        """The last good one."""
        self.errors: tuple[Problem, ...] = ()
        self._games, self._path = games, path
        self._is_bundled = is_bundled(path)
        self._taken = self._seen = self._look()

    def poll(self) -> bool:
        """Say whether `level` or `errors` has changed."""
        before, self._seen = self._seen, self._look()
        if self._seen == self._taken:
            return False
        try:
            self.level, self.errors = read_level(self._games, self._path, self.level.id), ()
        except LevelError as error:
            # Halfway through a save, a file may be empty or missing. So look once more.
            if self._seen != before:
                return False
            self.errors = error.errors
        self._taken = self._seen = (self._seen[0], self._look()[1])
        return True

    def _look(self) -> tuple[OnDisk, dict[Path, object]]:
        # A bundled pack may have a hundred pictures, and looking at each would hold up a frame.
        level = None if self._is_bundled else self.level
        return OnDisk.read(self._path), image_stamps(level, self._path, bool(self.errors))


def image_stamps(level: Level | None, path: Path, has_errors: bool) -> dict[Path, object]:
    files = level.files if level else set()
    if has_errors:
        # The fix may be an image that is yet to be put in the folder.
        files |= {path.parent, *_beside(path.parent)}
    return {file: _stamp(file) for file in files}


def _stamp(file: Path) -> object:
    """Differs once the file has been written or replaced."""
    try:
        facts = file.stat()
    except (OSError, ValueError):
        return None
    return facts.st_mtime_ns, facts.st_size, facts.st_ino


def _beside(folder: Path) -> list[Path]:
    with suppress(OSError):
        return list(folder.iterdir())[:200]
    return []
