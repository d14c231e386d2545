import multiprocessing
import os
import threading
import time

import psutil
import pytest

from game import load_level
from game.games import GAMES, solve
from game.playtest import workers
from game.playtest.solve import VERDICT_ONLY, Effort
from game.playtest.workers import BackgroundSolver, quick_then_full, solve_seeds
from tests.support.games import GRASS, frogger, road

FOR_EVER = [Effort(seconds=3600)]


def hopeless():
    return frogger({"type": "road", "gap": [0, 1], "speed": 30})


def against_the_clock():
    """Bots run out of time on it, each in a place that depends on its luck."""
    return frogger(*20 * [GRASS], time_limit=4, lives=1)


@pytest.fixture
def solver():
    solver = BackgroundSolver()
    yield solver
    solver.stop()


def wait_for(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def reports_of(solver):
    reports = []

    def done():
        if solver.poll() and solver.busy:
            reports.append(solver.report)
        return not solver.busy

    wait_for(done)
    return reports


def test_several_seeds_give_in_order_what_each_gives_alone():
    level, seeds = load_level("frogger/classic"), range(5, 10)
    alone = [solve(level, seed, VERDICT_ONLY) for seed in seeds]
    assert list(solve_seeds(GAMES["frogger"], level, seeds, VERDICT_ONLY)) == alone


def test_the_seeds_that_fail_are_told_from_the_rest():
    level = frogger({"type": "road", "gap": [1, 3], "speed": 0.01}, time_limit=0.2)
    verdicts = {
        report.verdict for report in solve_seeds(GAMES["frogger"], level, range(12), VERDICT_ONLY)
    }
    assert verdicts == {"winnable", "unwinnable"}


@pytest.mark.parametrize("cores", [1, 2])
def test_the_report_is_the_same_on_any_number_of_cores(monkeypatch, cores):
    level, effort = against_the_clock(), Effort(seconds=600, bots=4, window=False)
    others = set(multiprocessing.active_children())
    monkeypatch.setattr(os, "cpu_count", lambda: cores)
    assert workers.solve_on_two_cores(GAMES["frogger"], level, 3, effort) == solve(level, 3, effort)
    wait_for(lambda: set(multiprocessing.active_children()) <= others)


def test_the_helpers_games_are_the_ones_that_would_have_been_played_here(monkeypatch):
    level, effort = against_the_clock(), Effort(seconds=600, bots=4, window=False)
    others, alone = set(multiprocessing.active_children()), solve(level, 3, effort)
    assert len(set(alone.bots.deaths)) > 1

    def solve_once_the_helper_is_done(*arguments):
        wait_for(lambda: set(multiprocessing.active_children()) <= others)
        return solve_here(*arguments)

    solve_here = workers.solve
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(workers, "solve", solve_once_the_helper_is_done)
    monkeypatch.setattr(workers, "bot_game", None)
    assert workers.solve_on_two_cores(GAMES["frogger"], level, 3, effort) == alone


@pytest.mark.skipif(os.cpu_count() == 1, reason="there is no helper on one core")
def test_stopping_ends_the_helper_too(solver):
    def is_running(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    others = set(multiprocessing.active_children())
    solver.start(GAMES["frogger"], hopeless(), 1, [Effort(seconds=3600, bots=10_000)])
    (worker,) = set(multiprocessing.active_children()) - others
    wait_for(psutil.Process(worker.pid).children)
    (helper,) = psutil.Process(worker.pid).children()
    wait_for(lambda: helper.num_threads() > 1)
    solver.stop()
    wait_for(lambda: not is_running(helper))
    assert not solver.busy


def test_a_quick_verdict_comes_first_and_the_full_report_stays(solver):
    solver.start(GAMES["frogger"], frogger(GRASS), 4, quick_then_full(60))
    assert (solver.busy, solver.report) == (True, None)
    quick, full = reports_of(solver)
    assert (quick.verdict, quick.seed, quick.window, quick.bots.games) == ("winnable", 4, None, 0)
    assert (full.window, full.bots.games, solver.report) == (30, 10, full)
    assert not solver.poll()


def test_a_newer_level_takes_over_and_one_that_is_blocked_gets_one_report(solver):
    solver.start(GAMES["frogger"], hopeless(), 1, FOR_EVER)
    solver.start(GAMES["frogger"], frogger(road("X")), 2, quick_then_full(60))
    assert [(each.verdict, each.seed) for each in reports_of(solver)] == [("unwinnable", 2)]


def test_stopping_ends_the_process(solver):
    others = set(multiprocessing.active_children())
    solver.start(GAMES["frogger"], hopeless(), 1, FOR_EVER)
    solver.stop()
    wait_for(lambda: set(multiprocessing.active_children()) <= others)
    assert (solver.busy, solver.report, solver.poll()) == (False, None, False)


def test_a_worker_that_dies_leaves_the_verdict_unknown(solver):
    others = set(multiprocessing.active_children())
    solver.start(GAMES["frogger"], hopeless(), 1, FOR_EVER)
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    assert reports_of(solver) == []
    assert (solver.report.verdict, solver.report.reason) == (
        ("unknown", "the solver stopped unexpectedly")
    )


def test_the_report_stays_when_polling_a_closed_pipe_raises_as_on_windows(solver, monkeypatch):
    def poll_as_windows_does(_):
        raise BrokenPipeError(109, "The pipe has been ended")

    solver.start(GAMES["frogger"], frogger(GRASS), 4, [VERDICT_ONLY])
    wait_for(solver.poll)
    monkeypatch.setattr(type(multiprocessing.Pipe()[0]), "poll", poll_as_windows_does)
    assert solver.poll()
    assert (solver.busy, solver.report.verdict) == (False, "winnable")


def test_a_worker_that_is_stopped_as_it_starts_leaves_no_thread_waiting():
    before = set(threading.enumerate())
    workers.Worker(iter, bytes(1_000_000)).stop()
    wait_for(lambda: set(threading.enumerate()) <= before)
