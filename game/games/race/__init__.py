"""The horse race: pure chance, or a derby if a player rides."""

from pathlib import Path

from game import limits
from game.games.game import Game
from game.games.race.bot import DerbyRider
from game.games.race.checks import check
from game.games.race.edits import HorseEdits
from game.games.race.examiner import DerbyExaminer
from game.games.race.model import RaceSpec
from game.games.race.setup import set_up

RACE = Game(
    "race",
    folder=Path(__file__).parent,
    model=RaceSpec,
    check=check,
    set_up=set_up,
    lists={
        "horses": limits.HORSES,
        **dict.fromkeys(("hurdles", "mud", "hills", "water", "carrots"), limits.ENTITIES),
    },
    bot=DerbyRider,
    examiner=DerbyExaminer(),
    edits=HorseEdits(),
    daily=(
        "race/derby",
        "race/derby-2-county-cup",
        "race/derby-3-double-trouble",
        "race/derby-4-long-run-in",
        "race/derby-5-gold-cup",
    ),
)
