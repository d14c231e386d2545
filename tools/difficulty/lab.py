"""The games that the measures ask for, each played once and then kept on disk."""

import json
import pickle
import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from hashlib import blake2b
from math import inf
from pathlib import Path
from typing import TypeVar

import game
from game.files import write_atomically
from game.games import GAMES, solve
from game.levels.level import Level
from game.playtest.report import Budget, Report
from game.playtest.solve import Effort
from game.playtest.star_proofs import prove_stars
from game.playtest.trials import Tester, Trial, play
from game.playtest.tuning import TESTERS, Sample, Showing, Tuning
from game.stars import Star

SOURCE = Path(game.__file__).parent
CACHE = SOURCE.parent / "build" / "difficulty"
# A busy machine must not make a level look unwinnable.
PATIENT = Effort(seconds=120, bots=0, window=False)
# All that can change how a game goes, besides the game's own folder.
_SHARED_CODE = ("*.py", "ecs/**/*.py", "mechanics/**/*.py", "levels/**/*.py", "playtest/**/*.py")

Result = TypeVar("Result")


class Lab:
    def __init__(self, level: Level, seeds: range) -> None:
        self.level, self.seeds = level, seeds
        self.game = GAMES[level.game]
        content = json.dumps([level.content, dict(level.definitions)], sort_keys=True)
        self._folder = _folder_for(CACHE, level.game) / _digest(content.encode())
        self._folder.mkdir(parents=True, exist_ok=True)

    def run(self, tester: Tester, seed: int) -> Trial:
        return self._kept(
            (tester, seed), lambda: play(self.game, self.level, seed, tester, Budget(inf))
        )

    def showing(self, tester: Tester) -> Showing:
        runs = [self.run(tester, seed) for seed in self.seeds]
        return Showing(tester, runs, self.level.spec.never_ends)

    def report(self, seed: int) -> Report:
        return self._kept(
            ("solve", seed), lambda: replace(solve(self.level, seed, PATIENT), route=())
        )

    def stars(self, seed: int) -> list[Star]:
        goals = repr(self.level.spec.goals)
        return self._kept(
            ("stars", goals, seed),
            lambda: prove_stars(self.game, self.level, self.report(seed), PATIENT),
        )

    def unfair(self, seed: int) -> Sequence[str] | None:
        judge = self.game.examiner.unfair
        return self._kept(("fair", seed), lambda: judge(self.level, seed, Budget(PATIENT.seconds)))

    def tuning(self) -> Tuning:
        """By the bots alone."""
        samples = (
            Sample(Report("unknown", seed, ""), tuple(self.run(each, seed) for each in TESTERS))
            for seed in self.seeds
        )
        return Tuning(self.level, self.game.examiner.part, tuple(samples))

    def _kept(self, key: object, work: Callable[[], Result]) -> Result:
        file = self._folder / _digest(repr(key).encode())
        if not file.exists():
            write_atomically(file, pickle.dumps(work()))
        result: Result = pickle.loads(file.read_bytes())
        return result


@cache
def _folder_for(root: Path, name: str) -> Path:
    """Named after the code. What older code found is deleted."""
    files = [
        file for each in (*_SHARED_CODE, f"games/{name}/**/*.py") for file in SOURCE.glob(each)
    ]
    folder = root / name / _digest(b"".join(file.read_bytes() for file in sorted(files)))
    for other in folder.parent.glob("*"):
        if other != folder:
            shutil.rmtree(other)
    return folder


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()
