"""What is kept of each finished game, and what there is to tell of it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from game.files import FileError
from game.games import GAMES
from game.levels.level import Level
from game.progress.achievements import Achievement
from game.progress.boards import NORMAL, board_of, counts
from game.progress.career import Career, tidy_name
from game.progress.outfits import Outfit
from game.replay.replay import Replay
from game.replay.run import Runner
from game.replay.shelf import Shelf
from game.stars import Star, Summary, stars
from game.storage.profile import Profile
from game.storage.save_file import Tell
from game.storage.scores import Score, ScoreBook

TABLE_LENGTH = 10


@dataclass(frozen=True)
class Result:
    summary: Summary
    board: str = ""
    """Empty if it was not kept."""
    rank: int = 0
    key: str = ""
    """Its score's key in the score book."""
    best_before: int | None = None
    fastest_before: int | None = None
    stars: tuple[Star, ...] = ()
    """Those that this game earned."""
    stars_before: tuple[Star, ...] = ()
    outfits: tuple[Outfit, ...] = ()
    achievements: tuple[Achievement, ...] = ()

    @property
    def is_best(self) -> bool:
        """A first game beats nothing."""
        before = self.best_before
        return counts(self.board) and before is not None and self.summary.score > before

    @property
    def is_fastest(self) -> bool:
        before, game = self.fastest_before, self.summary
        return counts(self.board) and game.won and before is not None and game.ticks < before

    @property
    def is_high_score(self) -> bool:
        return counts(self.board) and 0 < self.rank <= TABLE_LENGTH and self.summary.score > 0

    @property
    def stars_held(self) -> list[Star]:
        """Over this game and all before it."""
        pairs = zip(self.stars, self.stars_before, strict=True)
        return [Star(now.needs, now.earned or before.earned) for now, before in pairs]


def unkept(level: Level, summary: Summary) -> Result:
    """The result of a game that counts for nothing, such as a trial in the editor."""
    return Result(summary, stars=tuple(stars(level, summary)), stars_before=tuple(stars(level)))


class Records:
    def __init__(
        self, folder: Path, tell: Tell, now: Callable[[], datetime] = datetime.now
    ) -> None:
        self.scores = ScoreBook(folder, tell)
        self.shelf = Shelf(GAMES, folder / "replays")
        self._profile = Profile(folder, tell)
        self.career = Career(self.scores, self._profile)
        self._tell, self._now = tell, now
        self._has_complained = False

    def has_won(self, level: Level) -> bool:
        """At any speed, but not in practice."""
        return any(each.won and counts(each.board) for each in self.scores.of(level.content))

    def keep(
        self, replay: Replay, summary: Summary, base: str = NORMAL, speed: int = 100
    ) -> Result:
        """A race of pure chance has a replay, but no score."""
        level, result = replay.level, Result(summary)
        board = board_of(base, speed, replay.players, replay.is_practice)
        if level.is_played:
            before = self.career.stars(level)
            result = self._add(level.id, level.content, board, summary, replay.seed)
            earned = stars(level, *[summary] * counts(board))
            result = replace(result, stars=tuple(earned), stars_before=tuple(before))
            self.career.count_stars(level)
        self.keep_replay(replay, board, is_best=result.rank == 1)
        return self._with_awards(result)

    def keep_replay(self, replay: Replay, board: str, is_best: bool = False) -> None:
        with self._saving_replay():
            self.shelf.keep(replay, board, is_best=is_best)

    def keep_run(self, runner: Runner, speed: int = 100) -> Result:
        """A run that is over, or given up. Its rounds earn no stars, as they start unequal."""
        board = board_of(NORMAL, speed, runner.players, runner.is_practice)
        content = runner.content
        result = self._add(runner.run.id, content, board, runner.summary(), runner.first_seed)
        if result.rank == 1:
            with self._saving_replay():
                self.shelf.keep_run(runner.replays, content, board)
        return self._with_awards(result)

    def sign(self, result: Result, name: str) -> None:
        """Put a name to this score, and to those that follow."""
        self.career.name = name
        self.scores.rename(result.key, tidy_name(name))

    def close(self) -> None:
        """Try one last time to save what is waiting."""
        self.scores.close()
        self._profile.sync()

    def _add(self, name: str, content: str, board: str, game: Summary, seed: int) -> Result:
        before = self.scores.progress(content, board)
        now = self._now().astimezone().isoformat(timespec="seconds")
        facts = (game.won, game.score, game.ticks, seed, now, self.career.name, dict(game.stats))
        rank = self.scores.add(Score(name, content, board, *facts))
        best = before.best_points if before.plays else None
        return Result(game, board, rank, self.scores.latest_key, best, before.best_ticks)

    def _with_awards(self, result: Result) -> Result:
        if not (result.board and counts(result.board)):
            return result
        outfits, achievements = self.career.award(self._now().date())
        return replace(result, outfits=tuple(outfits), achievements=tuple(achievements))

    @contextmanager
    def _saving_replay(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            if not self._has_complained:
                self._tell(f"The replay could not be saved in {error.path.parent}: {error.reason}")
            self._has_complained = True
