"""Ten times the lanes, enemies or horses: setting up, and then playing."""

from collections.abc import Iterator
from functools import partial

from game.games.frogger.variations import classic_frogger
from game.games.race.variations import classic_race
from game.levels.level import Level
from game.mechanics.input import Action
from game.simulation import Simulation
from tools.bench.figures import Figure, within
from tools.bench.measuring import best_of_each, level_of, peak_megabytes

TICKS = 240
MOST_GROWTH = 12


def figures() -> Iterator[Figure]:
    for what, count, level in (
        ("lanes", 50, classic_frogger),
        ("enemies", 200, _enemies),
        ("horses", 100, _horses),
    ):
        small, large = (partial(_play, level(each)) for each in (count, 10 * count))
        name, of = f"{10 * count:,} {what}", f"{count} {what}"
        baseline, taken = (1000 * each for each in best_of_each(small, large))
        yield within(f"{name}, time", taken, "ms", MOST_GROWTH, baseline, of)
        baseline, taken = map(peak_megabytes, (small, large))
        yield within(f"{name}, memory", taken, "MB", MOST_GROWTH, baseline, of)


def _enemies(count: int) -> Level:
    columns = [{"spawn": "brute", "count": 50}] * (count // 50)
    return level_of("shooter", width=100, height=80, waves=[{"columns": columns}])


def _horses(count: int) -> Level:
    return classic_race(count=count)


def _play(level: Level) -> None:
    with Simulation(level, 1) as sim:
        for _ in range(TICKS):
            sim.step(Action.FIRE)
        sim.frame()
