"""Levels of pure chance, which have odds in place of a solution."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from game.ecs.rng import SEEDS
from game.levels.level import Level
from game.mechanics.looks import Label
from game.mechanics.racing import Racer, winners
from game.playtest.report import Budget, OutOfBudgetError, Report
from game.simulation import OpenSimulation
from game.wording import counted


def odds(level: Level, seed: int, races: int, budget: Budget) -> Report:
    first = run_race(level, seed, budget)
    results = [winners(first.world)]
    with suppress(OutOfBudgetError):
        for later in range(1, races):
            results.append(winners(run_race(level, (seed + later) % SEEDS, budget).world))
    names = tuple(label.text for _, (_, label) in first.world.query(Racer, Label))
    return Report(
        "winnable",
        seed,
        f"a race of pure chance; the odds are from {counted(len(results), 'race')}",
        bytes(first.tick),
        names=names,
        winners=results[0],
        odds=shares(results, len(names)),
        races=len(results),
    )


def run_race(level: Level, seed: int, budget: Budget | None = None) -> OpenSimulation:
    sim = OpenSimulation(level, seed)
    while sim.playing:
        sim.step()
        if budget:
            budget.check()
    return sim


def shares(results: Iterable[Sequence[int]], lanes: int) -> tuple[float, ...]:
    """Each lane's share of the wins. A dead heat is split."""
    wins: dict[int, float] = defaultdict(float)
    races = 0
    for won in results:
        races += 1
        for number in won:
            wins[number] += 1 / len(won)
    return tuple(wins[number] / max(races, 1) for number in range(1, lanes + 1))


def chi_square(odds: Sequence[float], races: int) -> float:
    """How far the lanes' shares are from equal."""
    fair = 1 / len(odds)
    return races * sum((share - fair) ** 2 for share in odds) / fair
