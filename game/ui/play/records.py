"""What is kept of each finished game: its score, its replay and any medal."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.ecs.units import TICKS_A_SECOND
from game.files import FileError
from game.games import GAMES
from game.levels.level import Level
from game.replay.replay import Replay
from game.replay.shelf import Shelf
from game.storage.save_file import Tell
from game.storage.scores import Score, ScoreBook

NORMAL = "normal"
PRACTICE = "practice"


class Placing(NamedTuple):
    rank: int
    is_first_game: bool


def medal(level: Level, winning_ticks: int | None) -> str:
    if winning_ticks is None:
        return ""
    times = zip(("gold", "silver"), level.spec.medals or (), strict=False)
    earned = (name for name, limit in times if winning_ticks <= limit * TICKS_A_SECOND)
    return next(earned, "bronze" if level.spec.medals else "")


def board_for(base: str, speed: int) -> str:
    """Each slower speed has boards of its own."""
    return base if speed == 100 else f"{'slow' if base == NORMAL else base + '-slow'}-{speed}"


def board_title(board: str) -> str:
    base, _, speed = board.partition("slow-")
    name = base.rstrip("-").replace("-", " ", 1).capitalize()
    return f"{name} {speed}% speed".strip() if speed else name


class Records:
    def __init__(self, folder: Path, tell: Tell) -> None:
        self.scores = ScoreBook(folder, tell)
        self.shelf = Shelf(GAMES, folder / "replays")
        self._tell = tell
        self._has_complained = False

    def has_won(self, level: Level) -> bool:
        """At any speed, but not in practice."""
        boards = (board for board in self.scores.boards(level.content) if board != PRACTICE)
        return any(self.scores.progress(level.content, board).won for board in boards)

    def keep(self, replay: Replay, board: str) -> Placing | None:
        """A game of pure chance has a replay, but no score."""
        level, placing = replay.level, None
        if level.is_played:
            is_first_game = not self.scores.top(level.content, board, 1)
            now = datetime.now().astimezone().isoformat(timespec="seconds")
            facts = (replay.outcome == "won", replay.score, replay.ticks, replay.seed, now)
            rank = self.scores.add(Score(level.id, level.content, board, *facts))
            placing = Placing(rank, is_first_game)
        try:
            self.shelf.keep(replay, board, is_best=bool(placing and placing.rank == 1))
        except FileError as error:
            if not self._has_complained:
                self._tell(f"The replay could not be saved in {error.path.parent}: {error.reason}")
            self._has_complained = True
        return placing
