"""Time is processor time, which other programs on the machine disturb less than the clock."""

import gc
import json
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from typing import Any

from game.games import level_from_data
from game.levels.level import Level
from tools.desktop.screen import virtual_screen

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


def in_a_real_window(module: str) -> Any:
    """The JSON that it prints. It gets a process of its own, as arcade may be headless here."""
    with virtual_screen() as display, tempfile.TemporaryDirectory() as home:
        env = desktop_environment(display, home)
        return json.loads(subprocess.check_output([sys.executable, "-m", module], env=env))
