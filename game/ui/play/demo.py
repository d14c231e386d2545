"""A game that a bot plays over and over, for the title screen."""

from game.games import GAMES, bot_for, read_level
from game.levels.level import Level
from game.mechanics.input import Action
from game.playtest.bots import Reflexes
from game.simulation import OpenSimulation
from game.ui.drawing.camera import Framing
from game.ui.play.timestep import FixedTimestep
from game.ui.systems.stage import Stage, Style

_REFLEXES = Reflexes(delay=10, jitter=2)
_SECONDS_AT_THE_END = 1.5
_HEAD_START = 1.2
_FRAMING = Framing(420, 270, cover=True, lead=70)


def demo_level(game: str) -> Level:
    return read_level(GAMES[game].folder / "demo.json")


class Demo:
    def __init__(self, game: str, style: Style) -> None:
        self._level = demo_level(game)
        self._style = style
        self._timestep = FixedTimestep()
        self._restart()
        # So that a demo which is standing still has something to show.
        self.update(_HEAD_START)
        self.stage.recentre()

    def update(self, seconds: float) -> None:
        sim = self.stage.sim
        for _ in range(self._timestep.ticks_in(seconds) if sim.playing else 0):
            self.stage.observe(sim.step(self._bot.act() if self._bot else Action.NONE))
        self.stage.update(seconds, self._timestep.part)
        self._since_end += 0 if sim.playing else seconds
        if self._since_end > _SECONDS_AT_THE_END:
            sim.close()
            self._restart()

    def _restart(self) -> None:
        sim = OpenSimulation(self._level)
        self.stage = Stage(sim, self._style, _FRAMING)
        self._bot = bot_for(sim, _REFLEXES, sim.seed) if self._level.is_played else None
        self._since_end = 0.0
