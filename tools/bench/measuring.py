"""Time is processor time, which other programs on the machine disturb less than the clock."""

import gc
import os
import time
import tracemalloc
from collections.abc import Callable

from game.games import level_from_data
from game.levels.level import Level

ROUNDS = 5


def seconds_for(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def best_of_each(*works: Callable[[], object], rounds: int = ROUNDS) -> list[float]:
    """The least seconds that each took. They take turns, so a busy spell falls on all alike."""
    gc.collect()
    turns = [[seconds_for(work) for work in works] for _ in range(rounds)]
    return [min(times) for times in zip(*turns, strict=True)]


def peak_megabytes(work: Callable[[], object]) -> float:
    gc.collect()
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def level_of(game: str, **keys: object) -> Level:
    return level_from_data({"format": 1, "game": game, "name": "Benchmark", **keys}, "benchmark")


def desktop_environment(display: str, home: str) -> dict[str, str]:
    """For a process with a real window, though another benchmark may have asked for none."""
    inherited = {name: value for name, value in os.environ.items() if name != "ARCADE_HEADLESS"}
    return inherited | {"DISPLAY": display, "TRICADE_HOME": home, "ALSOFT_DRIVERS": "null"}
