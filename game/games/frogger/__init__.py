"""Frogger: hop across roads and rivers to the top of the board."""

from pathlib import Path

from game import limits
from game.ecs.world import World
from game.games.frogger.bot.crosser import Crosser
from game.games.frogger.checks import check
from game.games.frogger.edits import LaneEdits
from game.games.frogger.examiner import CrossingExaminer
from game.games.frogger.model import FroggerSpec
from game.games.frogger.setup import set_up
from game.games.frogger.solver.routes import find_route
from game.games.game import Game
from game.mechanics.rounds import lanes_crossed
from game.mechanics.treadmill import lanes_passed
from game.playtest.solve import Milestone


def _lanes_behind(world: World) -> int:
    return lanes_passed(world) + lanes_crossed(world)


FROGGER = Game(
    "frogger",
    folder=Path(__file__).parent,
    model=FroggerSpec,
    check=check,
    set_up=set_up,
    lists={"lanes": limits.LANES},
    bot=Crosser,
    examiner=CrossingExaminer(),
    search=find_route,
    milestone=Milestone(150, "lanes", _lanes_behind),
    edits=LaneEdits(),
    daily=("frogger/endless",),
)
