"""The list of games, and the functions of the layers below with that list filled in."""

import os
from functools import partial
from random import Random
from typing import Any

from game.games.frogger import FROGGER
from game.games.game import Game
from game.games.race import RACE
from game.games.shooter import SHOOTER
from game.levels import catalog, reader
from game.levels.level import Level
from game.playtest import solve as solver
from game.playtest.bots import Bot, Reflexes
from game.playtest.report import Report
from game.replay import file as replay_file
from game.simulation import OpenSimulation

_LISTED: list[Game[Any]] = [
    FROGGER,
    SHOOTER,
    RACE,
]
GAMES = {game.name: game for game in _LISTED}

read_level = partial(reader.read_level, GAMES)
level_from_data = partial(reader.level_from_data, GAMES)
read_replay = partial(replay_file.read_replay, GAMES)
load_pack = partial(catalog.load_pack, GAMES)
bundled_levels = partial(catalog.bundled_levels, GAMES)


def load_level(name_or_path: str | os.PathLike[str]) -> Level:
    """Read a level file, or a bundled level such as `frogger/classic`. Raises `LevelError`."""
    return catalog.load_level(GAMES, name_or_path)


def bot_for(sim: OpenSimulation, reflexes: Reflexes, seed: int) -> Bot:
    return GAMES[sim.level.game].bot(sim.world, reflexes, Random(seed))


def solve(
    level: Level, seed: int, effort: solver.Effort = solver.FULL, played: bytes = b""
) -> Report:
    return solver.solve(GAMES[level.game], level, seed, effort, played)
