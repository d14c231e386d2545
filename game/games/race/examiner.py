"""How a derby is measured."""

from collections.abc import Sequence

from game.games.race.model import RaceSpec
from game.levels.level import Level
from game.playtest.examiner import Examiner

STAMINA, HURDLES = "stamina", "hurdles"


class DerbyExaminer(Examiner):
    def ideas(self, level: Level) -> Sequence[str]:
        return [STAMINA, HURDLES] if level.spec_as(RaceSpec).hurdles else [STAMINA]
