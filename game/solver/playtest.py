"""Whole games in the real simulation: by bots, or of pure chance."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from game.levels.level import Level
from game.sim.units import seconds
from game.simulation import OpenSimulation
from game.solver.bots import HUMAN, bot_for
from game.solver.report import Budget, Playtest, Spot

BOT_GIVES_UP = seconds(300)


def playtest(level: Level, seed: int, games: int, budget: Budget) -> Playtest:
    """Only games that were played out within the budget count."""
    result = Playtest()
    for game in range(games):
        deaths: list[Spot] = []
        with OpenSimulation(level, seed) as sim:
            bot = bot_for(sim.world, HUMAN, game)
            while sim.playing and sim.tick < BOT_GIVES_UP:
                if budget.spent:
                    return result
                deaths += [(each.x, each.y) for each in sim.step(bot.act()) if each.cue == "hurt"]
            won = sim.world.state.outcome == "won"
        result = Playtest(result.games + 1, result.wins + won, (*result.deaths, *deaths))
    return result


def run_race(level: Level, seed: int, budget: Budget | None = None) -> OpenSimulation:
    sim = OpenSimulation(level, seed)
    while sim.playing:
        sim.step()
        if budget:
            budget.check()
    return sim


def shares(results: Iterable[Sequence[int]], horses: int) -> tuple[float, ...]:
    """Each lane's share of the wins. A dead heat is split."""
    wins: dict[int, float] = defaultdict(float)
    races = 0
    for winners in results:
        races += 1
        for number in winners:
            wins[number] += 1 / len(winners)
    return tuple(wins[number] / max(races, 1) for number in range(1, horses + 1))


def chi_square(odds: Sequence[float], races: int) -> float:
    """How far the lanes' shares are from equal."""
    fair = 1 / len(odds)
    return races * sum((share - fair) ** 2 for share in odds) / fair
