"""Bots play each game's levels in turn, with no window."""

from collections.abc import Sequence
from itertools import count, cycle

from game.ecs.units import seconds
from game.games import GAMES, bot_for, bundled_levels, load_level
from game.levels.level import Level
from game.mechanics.input import Action
from game.playtest.bots import HUMAN
from game.simulation import OpenSimulation
from tools.soak import Trend, memory

_SAMPLES = 200
# In a shorter run, growth is only the caches filling.
_TICKS_TO_JUDGE = 20_000
_LONGEST_GAME = seconds(300)


def programmes() -> dict[str, list[Level]]:
    """An endless level has lives enough to last the whole run in one game."""
    levels = [load_level(name) for name in bundled_levels()]
    ending = {
        game: [each for each in levels if each.game == game and not each.spec.never_ends]
        for game in GAMES
    }
    return ending | {each.id: [each.varied(lives=10**9)] for each in levels if each.spec.never_ends}


def play(levels: Sequence[Level], ticks: int, seed: int) -> tuple[int, list[Trend]]:
    """Returns the number of games, and what was counted."""
    entities: list[float] = []
    megabytes: list[float] = []
    done = most = 0
    for games, level in zip(count(1), cycle(levels)):
        with OpenSimulation(level, seed + games) as sim:
            bot = bot_for(sim, HUMAN, seed + games) if level.is_played else None
            while sim.playing and (level.spec.never_ends or sim.tick < _LONGEST_GAME):
                sim.step(bot.act() if bot else Action.NONE)
                done, most = done + 1, max(most, len(sim.world.kinds))
                if done % max(1, ticks // _SAMPLES) == 0:
                    entities.append(most)
                    megabytes.append(memory())
                    most = 0
                if done == ticks:
                    trends = [Trend("entities", entities, 40), Trend("MB", megabytes, 2)]
                    return games, trends if ticks >= _TICKS_TO_JUDGE else []
    raise ValueError("there are no levels to play")
