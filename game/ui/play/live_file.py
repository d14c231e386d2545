"""Hot reload for the level that is being played, and the solver's verdict on it."""

from game.editor.watching import Watcher
from game.games import GAMES
from game.levels.level import Level
from game.levels.problems import Problem
from game.paths import is_bundled
from game.playtest.workers import BackgroundSolver, quick_then_full

SOLVER_SECONDS = 20
_POLL_SECONDS = 0.12


class LiveFile:
    def __init__(self, level: Level, *, is_watched: bool) -> None:
        path = level.path if is_watched else None
        self.solver = BackgroundSolver()
        self.shows_verdict = bool(path and not (level.pack or is_bundled(path)))
        """Not for a pack's or a bundled level, until a save shows that someone is editing it."""
        self._watcher = Watcher(GAMES, level, path) if path else None
        self._since_poll = 0.0
        self._saved: Level | None = None

    @property
    def errors(self) -> tuple[Problem, ...]:
        return self._watcher.errors if self._watcher else ()

    def start_solving(self, level: Level, seed: int) -> None:
        if self.shows_verdict:
            self.solver.start(GAMES[level.game], level, seed, quick_then_full(SOLVER_SECONDS))

    def update(self, seconds: float) -> bool:
        """Say whether there is news: a verdict, an error or a saved level."""
        self._since_poll += seconds
        if self._watcher and self._since_poll >= _POLL_SECONDS:
            self._since_poll = 0
            if self._watcher.poll():
                self._saved = None if self.errors else self._watcher.level
                self.shows_verdict |= not self.errors
                return True
        return self.solver.poll()

    def take_saved(self) -> Level | None:
        saved, self._saved = self._saved, None
        return saved
