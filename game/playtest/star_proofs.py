"""Showing that each of a level's stars can be earned, by finding a game that earns it."""

from dataclasses import replace

from game.levels.level import Level
from game.mechanics.input import ACTIONS
from game.playtest.report import Report
from game.playtest.solve import Effort, Playable, solve
from game.simulation import Simulation
from game.stars import Star, Summary, stars, summarise


def has_stars_to_prove(game: Playable, level: Level) -> bool:
    """Without a search of its own, a game needs lives for the planner to go back on."""
    return bool(level.spec.stars and (game.search or game.examiner.has_lives))


def prove_stars(game: Playable, level: Level, win: Report, effort: Effort) -> list[Star]:
    """By the win that has been found or, failing that, by a greedy one on the same seed.

    A star that neither earns may still be possible.
    """
    games = [_summary(level, win)]
    if not all(star.earned for star in stars(level, *games)):
        greedily = replace(effort, bots=0, window=False, greedy=True)
        games.append(_summary(level, solve(game, level, win.seed, greedily)))
    return stars(level, *games)


def _summary(level: Level, report: Report) -> Summary:
    with Simulation(level, report.seed) as sim:
        events = [event for action in report.inputs for event in sim.step(ACTIONS[action])]
        return summarise(sim.frame(), events)
