"""Tuning reports for a level or a whole pack, made on every core without blocking the caller."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from game.ecs.rng import SEEDS
from game.levels.level import Level
from game.playtest.report import Budget, OutOfBudgetError, Verdict, worst
from game.playtest.solve import Playable
from game.playtest.tuning import Sample, Tuning, sample
from game.playtest.workers import Worker

Subject = tuple[Playable, Level]
_Job = tuple[int, int, bool]
"""The index of a subject, a seed, and whether to look for the tightest hop."""
# That search costs more than all the rest of a seed.
SEEDS_WITH_A_WINDOW = 3
# Each process takes a second to start and tens of megabytes, and has only a few seeds to play.
_MOST_WORKERS = 8


class Survey:
    def __init__(
        self,
        subjects: Sequence[Subject],
        seed: int,
        seeds: int,
        seconds: float,
        *,
        first_window: bool = True,
    ) -> None:
        """Plays that many seeds from `seed` on. A seed that takes over `seconds` is left out.

        Without `first_window`, finding the first seed's tightest hop is left to the caller.
        """
        self.levels = [level for _, level in subjects]
        self.tunings: list[Tuning | None] = [None] * len(subjects)
        """By level. Each is None until its first seed is in, and always for a race of chance."""
        self._parts = [game.examiner.part for game, _ in subjects]
        first = min(seed % SEEDS, SEEDS - seeds)
        played = [index for index, level in enumerate(self.levels) if level.is_played]
        windows = range(0 if first_window or first != seed else 1, SEEDS_WITH_A_WINDOW)
        # Seed by seed, so that a survey which is cut short has treated the levels alike.
        jobs = [(index, first + n, n in windows) for n in range(seeds) for index in played]
        self.seeds, self.done, self.total = seeds, 0, len(jobs)
        count = min(os.cpu_count() or 1, _MOST_WORKERS, len(jobs))
        self._workers = [
            Worker(_sample_each, tuple(subjects), share, seconds)
            for share in _share_out(jobs, count)
        ]

    @property
    def busy(self) -> bool:
        return any(worker.busy for worker in self._workers)

    @property
    def verdicts(self) -> list[Verdict]:
        """By level, the worst of its seeds'."""
        return [
            worst(each.report.verdict for each in (tuning.samples if tuning else ()))
            if level.is_played
            else "winnable"
            for level, tuning in zip(self.levels, self.tunings, strict=True)
        ]

    def poll(self) -> bool:
        """Take in what has come, and say whether anything has changed."""
        was_busy = self.busy
        news = [each for worker in self._workers for each in worker.take()]
        for index, found in news:
            before = self.tunings[index]
            samples = [*(before.samples if before else ()), found]
            samples.sort(key=lambda each: each.report.seed)
            self.tunings[index] = Tuning(self.levels[index], self._parts[index], tuple(samples))
        self.done += len(news)
        return bool(news) or was_busy != self.busy

    def wait(self, budget: Budget, tell: Callable[[int], None] = lambda _: None) -> None:
        """Until it is done or the budget is spent, telling how many seeds are in."""
        while True:
            if self.poll():
                tell(self.done)
            if budget.spent or not self.busy:
                return self.close()
            time.sleep(0.05)

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()


def _share_out(jobs: list[_Job], workers: int) -> list[list[_Job]]:
    """Each worker gets some seeds of every level, as levels differ in cost far more than seeds."""
    return [[job for job in jobs if sum(job[:2]) % workers == worker] for worker in range(workers)]


def _sample_each(
    subjects: Sequence[Subject], jobs: list[_Job], seconds: float
) -> Iterator[tuple[int, Sample]]:
    for index, seed, window in jobs:
        with suppress(OutOfBudgetError):
            yield index, sample(*subjects[index], seed, Budget(seconds), window)
