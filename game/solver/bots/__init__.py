"""Bots that play by looking at the world, with a person's delay or with none."""

from random import Random

from game.sim.components.core import Player
from game.sim.components.crossing import Hopper
from game.sim.components.racing import Gallop
from game.sim.world import World
from game.solver.bots.base import HUMAN, INSTANT, Bot, Reflexes
from game.solver.bots.crosser import Crosser
from game.solver.bots.pilot import Pilot
from game.solver.bots.rider import Jumper

__all__ = ["HUMAN", "INSTANT", "Bot", "Reflexes", "bot_for"]


def bot_for(world: World, reflexes: Reflexes, seed: int) -> Bot:
    """The bot that suits how the player moves."""
    random = Random(seed)
    if world.query(Player, Hopper):
        return Crosser(world, reflexes, random)
    if world.query(Player, Gallop):
        return Jumper(world, reflexes, random)
    return Pilot(world, reflexes, random)
