"""The replays that are saved automatically: each level's best, and the latest games."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.files import FileError
from game.levels.level import Level
from game.levels.ruleset import Rulesets
from game.replay.file import SUFFIX, read_replay, write_replay
from game.replay.replay import Replay
from game.replay.run_file import RUN_SUFFIX, read_run, write_run
from game.wording import slug

LATEST_KEPT = 20

# A file that the player has renamed is theirs, and is never cleared away.
_AUTOSAVE_NAMES = "-".join("[0-9]" * digits for digits in (8, 6, 6)) + f"-*{SUFFIX}"


class Shelf:
    def __init__(self, games: Rulesets, folder: Path) -> None:
        self._games = games
        self._best = folder / "best"
        self._latest = folder / "latest"

    def keep(self, replay: Replay, board: str, *, is_best: bool) -> None:
        """Raises `FileError` if it cannot be written."""
        if is_best:
            write_replay(replay, self._best_path(replay.level, board))
        path = self._latest / f"{datetime.now():%Y%m%d-%H%M%S-%f}-{slug(replay.level.name)}{SUFFIX}"
        write_replay(replay, path)
        # If the clock has been put back, the new one's name makes it look the oldest.
        for old in [each for each in self.latest() if each != path][LATEST_KEPT - 1 :]:
            with suppress(OSError):
                old.unlink()

    def best(self, level: Level, board: str) -> Replay | None:
        try:
            return read_replay(self._games, self._best_path(level, board))
        except FileError:
            return None

    def keep_run(self, replays: Sequence[Replay], content: str, board: str) -> None:
        """Keep a run as its board's best. Raises `FileError` if it cannot be written."""
        write_run(replays, self._run_path(content, board))

    def best_run(self, content: str, board: str) -> list[Replay]:
        try:
            return read_run(self._games, self._run_path(content, board))
        except FileError:
            return []

    def latest(self) -> list[Path]:
        """Newest first."""
        try:
            return sorted(self._latest.glob(_AUTOSAVE_NAMES), reverse=True)
        except OSError:
            return []

    def _run_path(self, content: str, board: str) -> Path:
        return self._best / f"run-{content}-{board}{RUN_SUFFIX}"

    def _best_path(self, level: Level, board: str) -> Path:
        return self._best / f"{level.game}-{level.content}-{board}{SUFFIX}"
