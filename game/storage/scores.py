"""High scores and progress. They belong to a level's content, not to its name."""

import math
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from game.storage.save_file import Tell
from game.storage.score_file import Score, ScoreFile

__all__ = ["Progress", "Score", "ScoreBook"]


@dataclass(frozen=True, slots=True)
class Progress:
    plays: int
    won: bool
    best_points: int
    best_ticks: int | None = None  # The fastest win.
    peaks: dict[str, int] = field(default_factory=dict)  # The most of each statistic in one game.


class ScoreBook:
    """Every call takes in other copies' scores, and tries again to save any that are waiting."""

    def __init__(self, folder: Path, tell: Tell) -> None:
        self._file = ScoreFile(folder / "scores.sqlite3", tell)
        self.latest_key = ""
        """The key of the last score that this process added."""

    def add(self, score: Score) -> int:
        """Record a score, and return its rank on its board, from 1."""
        self.latest_key = self._file.add(score)
        standing = _standing(score)
        return sum(_standing(rival) <= standing for rival in self._on(score.content, score.board))

    def rename(self, key: str, name: str) -> None:
        self._file.rename(key, name)

    def all(self) -> list[Score]:
        self._file.sync()
        return self._file.all()

    def of(self, content: str) -> list[Score]:
        """On every board."""
        self._file.sync()
        return self._file.of(content)

    def top(self, content: str, board: str, count: int = 10) -> list[Score]:
        self._file.sync()
        return sorted(self._on(content, board), key=_standing)[:count]

    def boards(self, content: str) -> list[str]:
        """The boards on which this level has scores, in alphabetical order."""
        self._file.sync()
        return sorted({score.board for score in self._file.of(content)})

    def progress(self, content: str, board: str) -> Progress:
        self._file.sync()
        scores = self._on(content, board)
        stats = sorted(each for score in scores for each in (score.stats or {}).items())
        return Progress(
            plays=len(scores),
            won=any(score.won for score in scores),
            best_points=max((score.points for score in scores), default=0),
            best_ticks=min((score.ticks for score in scores if score.won), default=None),
            peaks=dict(stats),
        )

    def close(self) -> None:
        """Try one last time to save what is waiting."""
        self._file.sync()

    def _on(self, content: str, board: str) -> list[Score]:
        return [score for score in self._file.of(content) if score.board == board]


def _standing(score: Score) -> tuple[int, bool, int, float]:
    try:
        moment = datetime.fromisoformat(score.when).timestamp()
    except (ValueError, OverflowError, OSError):
        moment = math.inf  # A garbled date only loses ties.
    return -score.points, not score.won, score.ticks, moment
