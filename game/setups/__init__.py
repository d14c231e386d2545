"""The three games. A setup takes a level and gives a world with its entities in place."""

from game.levels.level import Level
from game.levels.models.frogger import FroggerSpec
from game.levels.models.shooter import ShooterSpec
from game.setups.frogger import frogger
from game.setups.race import race
from game.setups.shooter import shooter
from game.sim.world import World


def set_up(level: Level, seed: int) -> World:
    spec = level.spec
    if isinstance(spec, FroggerSpec):
        return frogger(spec, level, seed)
    if isinstance(spec, ShooterSpec):
        return shooter(spec, level, seed)
    return race(spec, level, seed)
