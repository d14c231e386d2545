"""Ten times the lanes, enemies, horses or entrants: setting up, and then playing."""

from collections.abc import Iterator
from functools import partial

from game.draw.entries import Entry, gather
from game.draw.evening import Evening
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
    for what, count, work in (
        ("lanes", 50, lambda lanes: partial(_play, classic_frogger(lanes))),
        ("enemies", 200, lambda enemies: partial(_play, _enemies(enemies))),
        ("horses", 100, lambda horses: partial(_play, classic_race(count=horses))),
        ("entrants", 10_000, lambda entrants: partial(_draw, entrants)),
    ):
        small, large = map(work, (count, 10 * count))
        name, of = f"{10 * count:,} {what}", f"{count:,} {what}"
        baseline, taken = (1000 * each for each in best_of_each(small, large))
        yield within(f"{name}, time", taken, "ms", MOST_GROWTH, baseline, of)
        baseline, taken = map(peak_megabytes, (small, large))
        yield within(f"{name}, memory", taken, "MB", MOST_GROWTH, baseline, of)


def _enemies(count: int) -> Level:
    columns = [{"spawn": "brute", "count": 50}] * (count // 50)
    return level_of("shooter", width=100, height=80, waves=[{"columns": columns}])


def _draw(count: int) -> None:
    pool = gather(Entry(f"Entrant {number}", 1 + number % 5) for number in range(count))
    Evening("seed", pool.entrants).draw(10)


def _play(level: Level) -> None:
    with Simulation(level, 1) as sim:
        for _ in range(TICKS):
            sim.step(Action.FIRE)
        sim.frame()
