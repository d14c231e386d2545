"""Whole games by bots, in the real simulation."""

from random import Random

from game.ecs.units import seconds
from game.levels.level import Level
from game.mechanics.damage import HURT
from game.playtest.bots import HUMAN, Bot
from game.playtest.report import Budget, Playtest, Spot
from game.simulation import OpenSimulation

BOT_GIVES_UP = seconds(300)


def playtest(level: Level, new_bot: type[Bot], seed: int, games: int, budget: Budget) -> Playtest:
    """Only games that were played out within the budget count."""
    result = Playtest()
    for game in range(games):
        deaths: list[Spot] = []
        with OpenSimulation(level, seed) as sim:
            bot = new_bot(sim.world, HUMAN, Random(game))
            while sim.playing and sim.tick < BOT_GIVES_UP:
                if budget.spent:
                    return result
                deaths += [(each.x, each.y) for each in sim.step(bot.act()) if each.cue == HURT]
            won = sim.outcome == "won"
        result = Playtest(result.games + 1, result.wins + won, (*result.deaths, *deaths))
    return result
