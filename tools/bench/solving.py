"""The solver, on its slowest of several seeds."""

import time
from collections.abc import Iterator
from functools import partial

from game.ecs.units import TICKS_A_SECOND
from game.games import GAMES, bundled_levels, load_level
from game.levels.level import Level
from game.playtest.report import Report
from game.playtest.solve import FULL, VERDICT_ONLY, Effort
from game.playtest.workers import solve_on_two_cores
from tools.bench.figures import Figure, at_most, within
from tools.bench.measuring import level_of, seconds_for

SEEDS = range(1, 6)
SHARE_OF_THE_ROUTE = 0.25


def figures() -> Iterator[Figure]:
    for name, level, limit in (
        ("a classic board", load_level("frogger/classic"), 1),
        ("five homes", five_homes(), 5),
    ):
        slowest = max(seconds_for(partial(_win, level, seed, VERDICT_ONLY)) for seed in SEEDS)
        yield at_most(f"Solving {name}, verdict", slowest, "s", limit)
        slowest = max(_full_report(level, seed) for seed in SEEDS)
        yield at_most(f"Solving {name}, with window and bots", slowest, "s", limit)
    yield _slowest_bundled()


def _full_report(level: Level, seed: int) -> float:
    """Seconds by the clock, as processor time would leave out the second process."""
    began = time.perf_counter()
    if _win(level, seed, FULL).bots.games != FULL.bots:
        raise RuntimeError(f"the bots ran out of time on seed {seed}")
    return time.perf_counter() - began


def _slowest_bundled() -> Figure:
    """Each level's verdict on the first seed, against the time that its route takes to play."""
    timings = []
    for name in bundled_levels():
        level = load_level(name)
        if level.game == "frogger" and not (level.spec.never_ends or level.spec.contest):
            began = time.process_time()
            route = len(_win(level, SEEDS[0], VERDICT_ONLY).inputs) / TICKS_A_SECOND
            timings.append((time.process_time() - began, route, name))
    spent, route, name = max(timings, key=lambda each: each[0] / each[1])
    what = f"Solving the slowest bundled Frogger level, {name}"
    return within(what, spent, "s", SHARE_OF_THE_ROUTE, route, "its route")


def five_homes() -> Level:
    """The arcade game's board: five roads, a bank and five rivers, against the clock."""
    rivers = [
        {"type": "river", "direction": way, "spawn": spawn, "pattern": pattern, "speed": speed}
        for way, spawn, pattern, speed in (
            ("right", "log", "XXXX..", 1.5),
            ("left", "diving_turtle", "XX..", 1.5),
            ("right", "log", "XXXXXX..", 2),
            ("right", "log", "XXX..", 1),
            ("left", "turtle", "XXX.", 1.5),
        )
    ]
    roads = [
        {"type": "road", "spawn": spawn, "gap": [3, 6], "speed": speed}
        for spawn, speed in (("truck", 1.5), ("car", 3), ("car", 1.5), ("car", 1.2), ("car", 1))
    ]
    goal, grass = {"type": "goal", "pattern": ".X.", "homes": True}, {"type": "grass"}
    lanes = [goal, *rivers, grass, *roads, grass]
    return level_of("frogger", columns=15, time_limit=30, lanes=lanes)


def _win(level: Level, seed: int, effort: Effort) -> Report:
    report = solve_on_two_cores(GAMES[level.game], level, seed, effort)
    if report.verdict != "winnable":
        raise RuntimeError(f"seed {seed} should be winnable: {report.reason}")
    return report
