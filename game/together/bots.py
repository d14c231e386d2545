"""Bots that fill seats."""

from dataclasses import replace
from enum import Enum
from random import Random

from game.games import GAMES
from game.games.race.examiner import SLIPSTREAM
from game.playtest.bots import CAREFUL, GREEDY, Bot, reacting_in
from game.simulation import OpenSimulation


class Strength(Enum):
    """Each value is a reaction time in milliseconds."""

    EASY = 520
    NORMAL = 300
    HARD = 170


def seat_bot(sim: OpenSimulation, seat: int, strength: Strength) -> Bot:
    """On a team it only tries to win. In a contest it goes for the points."""
    style = GREEDY if sim.level.spec.contest else CAREFUL
    if strength is Strength.EASY:
        # Slow hands alone lose little in a derby.
        style = replace(style, ignores=SLIPSTREAM)
    chance = Random(f"{sim.seed}:{seat}")
    return GAMES[sim.level.game].bot(sim.world, reacting_in(strength.value), chance, seat, style)
