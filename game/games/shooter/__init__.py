"""The shooter: fly at the left of the field, and shoot down waves of enemies."""

from pathlib import Path

from game.games.game import Game
from game.games.shooter.bot import Flier
from game.games.shooter.checks import check
from game.games.shooter.edits import WaveEdits
from game.games.shooter.examiner import WaveExaminer
from game.games.shooter.model import ShooterSpec
from game.games.shooter.runs import RUNS
from game.games.shooter.setup import set_up
from game.mechanics.waves import waves_sent
from game.playtest.solve import Milestone

SHOOTER = Game(
    "shooter",
    folder=Path(__file__).parent,
    model=ShooterSpec,
    check=check,
    set_up=set_up,
    lists={"waves": None},
    bot=Flier,
    examiner=WaveExaminer(),
    milestone=Milestone(10, "waves", waves_sent),
    edits=WaveEdits(),
    runs=tuple(RUNS.values()),
    daily=("shooter/endless",),
)
