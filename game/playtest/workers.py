"""Solving in other processes: many seeds at once, one on two cores, or one behind a window."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Generic, TypeVar

from game.garbage import without_collecting
from game.levels.level import Level
from game.playtest.report import Budget, OutOfBudgetError, Report
from game.playtest.solve import VERDICT_ONLY, Effort, Playable, solve
from game.playtest.trials import Testable, Trial, bot_game

# A fork would copy the window's OpenGL and audio threads.
_CONTEXT = multiprocessing.get_context("spawn")
_task: tuple[Playable, Level, Effort]
Result = TypeVar("Result")


def solve_seeds(game: Playable, level: Level, seeds: range, effort: Effort) -> Iterator[Report]:
    """A report for each seed, in order, using every core."""
    cores = min(os.cpu_count() or 1, len(seeds))
    task = (game, level, effort)
    with ExitStack() as stack:
        with _ctrl_c_blocked():
            pool = stack.enter_context(_CONTEXT.Pool(cores, _begin_pool_worker, task))
        size = max(1, len(seeds) // 500)
        batches = [seeds[n : n + size] for n in range(0, len(seeds), size)]
        for result in [pool.apply_async(_solve_batch, (batch,)) for batch in batches]:
            # On Windows, Ctrl-C is not heard during a wait, so each one is short.
            while not result.ready():
                result.wait(0.2)
            yield from result.get()


def solve_on_two_cores(
    game: Playable, level: Level, seed: int, effort: Effort, played: bytes = b""
) -> Report:
    """What `solve` reports. While this process searches, another plays the bots' games.

    It plays them from the last, and this one then from the first, so it is never waited for.
    """
    if not (effort.bots and level.is_played and (os.cpu_count() or 1) > 1):
        return solve(game, level, seed, effort, played)
    helper = Worker(_bot_games_backwards, game, level, seed, effort)
    done: dict[int, Trial] = {}

    def take_or_play(game: Testable, level: Level, seed: int, budget: Budget, luck: int) -> Trial:
        done.update(helper.take())
        return done.get(luck) or bot_game(game, level, seed, budget, luck)

    try:
        return solve(game, level, seed, effort, played, take_or_play)
    finally:
        helper.stop()


class Worker(Generic[Result]):
    """Runs a generator in another process, at low priority, and never makes its caller wait."""

    def __init__(self, work: Callable[..., Iterable[Result]], *arguments: object) -> None:
        self.failure = ""
        """Why it could not start."""
        results, sender = _CONTEXT.Pipe(duplex=False)
        tasks, outbox = _CONTEXT.Pipe(duplex=False)
        self._results: Connection | None = None
        self._process = _CONTEXT.Process(target=_work, args=(tasks, sender), daemon=True)
        try:
            with _ctrl_c_blocked():
                self._process.start()
        except OSError as error:
            self.failure = str(error)
            return
        self._results, self._outbox = results, outbox
        # A large level fills the pipe, and sending it would wait until the process is up.
        threading.Thread(target=_send_task, args=(outbox, (work, arguments)), daemon=True).start()

    @property
    def busy(self) -> bool:
        return self._results is not None

    def take(self) -> Iterator[Result]:
        """The results that have come."""
        while self._results:
            is_alive = self._process.is_alive()
            try:
                # Once the worker has ended, poll() raises on Windows, and recv() raises elsewhere.
                if self._results.poll():
                    yield self._results.recv()
                elif is_alive:
                    return
                else:
                    # On Windows, a worker that died while starting never closes the pipe.
                    self.stop()
            except (EOFError, OSError):
                self.stop()

    def stop(self) -> None:
        if self._results:
            self._process.kill()
            if sys.platform == "win32":
                # One that is killed as it starts leaves the pipe open, and the sender waiting.
                self._outbox.close()
        self._results = None


class BackgroundSolver:
    """Works on the latest level that it was given."""

    def __init__(self) -> None:
        self._worker: Worker[Report] | None = None
        self._seed = 0
        self.report: Report | None = None

    @property
    def busy(self) -> bool:
        return self._worker is not None

    def start(
        self,
        game: Playable,
        level: Level,
        seed: int,
        efforts: Iterable[Effort],
        played: bytes = b"",
    ) -> None:
        """Each effort gives a report in turn, so a quick verdict can come before a full one."""
        self.stop()
        self._seed = seed
        worker = Worker(_solve_in_turn, game, level, seed, tuple(efforts), played)
        if worker.failure:
            self.report = Report("unknown", seed, f"the solver could not start: {worker.failure}")
        else:
            self._worker = worker

    def poll(self) -> bool:
        """Take in a report if one has come, and say whether one did."""
        if not self._worker:
            return False
        report = next(self._worker.take(), None)
        if not self._worker.busy:
            self._worker = None
            report = self.report or Report("unknown", self._seed, "the solver stopped unexpectedly")
        self.report = report or self.report
        return report is not None

    def stop(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = self.report = None


def quick_then_full(seconds: float) -> tuple[Effort, Effort]:
    return replace(VERDICT_ONLY, seconds=seconds), Effort(seconds, races=60)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Children inherit the block, so Ctrl-C cannot make one print a traceback as it starts."""
    if sys.platform == "win32":
        yield
        return
    # Starting this helper lifts the block, so it has to come first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _send_task(outbox: Connection, task: object) -> None:
    data = pickle.dumps(task)
    # The worker may be stopped at any moment, and what that raises depends on the moment.
    with suppress(Exception):
        outbox.send_bytes(data)


def _begin_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _begin_pool_worker(game: Playable, level: Level, effort: Effort) -> None:
    global _task
    _begin_worker()
    _task = (game, level, effort)


def _solve_batch(seeds: range) -> list[Report]:
    game, level, effort = _task
    return [solve(game, level, seed, effort) for seed in seeds]


def _work(tasks: Connection, results: Connection) -> None:
    _begin_worker()
    if hasattr(os, "nice"):
        os.nice(10)
    # A daemon may not have a helper, lest that be orphaned. Ours end with their parents.
    multiprocessing.current_process().daemon = False
    with suppress(EOFError, BrokenPipeError):
        with without_collecting():
            work, arguments = tasks.recv()
        for result in work(*arguments):
            results.send(result)


def _bot_games_backwards(
    game: Testable, level: Level, seed: int, effort: Effort
) -> Iterator[tuple[int, Trial]]:
    budget = Budget(effort.seconds)
    with suppress(OutOfBudgetError):
        for luck in reversed(range(effort.bots)):
            yield luck, bot_game(game, level, seed, budget, luck)


def _solve_in_turn(
    game: Playable, level: Level, seed: int, efforts: Iterable[Effort], played: bytes
) -> Iterator[Report]:
    for effort in efforts:
        report = solve_on_two_cores(game, level, seed, effort, played)
        yield report
        if report.verdict != "winnable":
            break
