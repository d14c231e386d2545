"""Solving in other processes: many seeds at once, or one level behind a window."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from game.levels.level import Level
from game.playtest.report import Report
from game.playtest.solve import VERDICT_ONLY, Effort, Playable, solve

# A fork would copy the window's OpenGL and audio threads.
_CONTEXT = multiprocessing.get_context("spawn")
_task: tuple[Playable, Level, Effort]


def solve_seeds(game: Playable, level: Level, seeds: range, effort: Effort) -> Iterator[Report]:
    """A report for each seed, in order, using every core."""
    cores = min(os.cpu_count() or 1, len(seeds))
    task = (game, level, effort)
    with ExitStack() as stack:
        with _children_deaf_to_ctrl_c():
            pool = stack.enter_context(_CONTEXT.Pool(cores, _begin_pool_worker, task))
        size = max(1, len(seeds) // 500)
        batches = [seeds[n : n + size] for n in range(0, len(seeds), size)]
        for result in [pool.apply_async(_solve_batch, (batch,)) for batch in batches]:
            # On Windows, Ctrl-C is not heard during a wait, so each one is short.
            while not result.ready():
                result.wait(0.2)
            yield from result.get()


class BackgroundSolver:
    """Works on the latest level that it was given, and never makes its caller wait."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._reports: Connection | None = None
        self._seed = 0
        self.report: Report | None = None

    @property
    def busy(self) -> bool:
        return self._reports is not None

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
        reports, sender = _CONTEXT.Pipe(duplex=False)
        tasks, giver = _CONTEXT.Pipe(duplex=False)
        process = _CONTEXT.Process(target=_solve_in_turn, args=(tasks, sender), daemon=True)
        try:
            with _children_deaf_to_ctrl_c():
                process.start()
        except OSError as error:
            self.report = Report("unknown", seed, f"the solver could not start: {error}")
            return
        self._process, self._reports = process, reports
        # A large level fills the pipe, and sending it would wait until the process is up.
        task = (game, level, seed, tuple(efforts), played)
        threading.Thread(target=_give, args=(giver, task), daemon=True).start()

    def poll(self) -> bool:
        """Take in a report if one has come, and say whether one did."""
        if not (self._process and self._reports):
            return False
        is_alive = self._process.is_alive()
        try:
            # Once the worker has ended, poll() raises on Windows, and recv() raises elsewhere.
            if not self._reports.poll():
                if is_alive:
                    return False
                # On Windows, a worker that died while starting never closes the pipe.
                raise EOFError
            self.report = self._reports.recv()
        except (EOFError, OSError):
            last = self.report or Report("unknown", self._seed, "the solver stopped unexpectedly")
            self.stop()
            self.report = last
        return True

    def stop(self) -> None:
        if self._process:
            self._process.kill()
        self._process = self._reports = self.report = None


def quick_then_full(seconds: float) -> tuple[Effort, Effort]:
    return replace(VERDICT_ONLY, seconds=seconds), Effort(seconds, races=60)


@contextmanager
def _children_deaf_to_ctrl_c() -> Iterator[None]:
    """A child that heard it while importing would print a traceback. The parent hears it after."""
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


def _give(giver: Connection, task: object) -> None:
    with suppress(OSError):
        giver.send(task)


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


def _solve_in_turn(tasks: Connection, reports: Connection) -> None:
    _begin_worker()
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError, BrokenPipeError):
        game, level, seed, efforts, played = tasks.recv()
        for effort in efforts:
            report = solve(game, level, seed, effort, played)
            reports.send(report)
            if report.verdict != "winnable":
                break
