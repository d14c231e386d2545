"""How a derby is measured."""

from collections.abc import Sequence

from game.games.race.fairness import crowded_jumps, unjumpable
from game.games.race.model import RaceSpec
from game.levels.level import Level
from game.playtest.examiner import Examiner
from game.playtest.report import Budget

STAMINA, HURDLES = "stamina", "hurdles"
LANES, SLIPSTREAM, MUDDY, HILLS, WATER = "lanes", "slipstream", "mud", "hills", "water"


class DerbyExaminer(Examiner):
    has_lives = False

    def ideas(self, level: Level) -> Sequence[str]:
        spec = level.spec_as(RaceSpec)
        found = {
            STAMINA: True,
            LANES: spec.open_lanes,
            SLIPSTREAM: spec.open_lanes,
            HURDLES: spec.hurdles,
            MUDDY: spec.mud,
            HILLS: spec.hills,
            WATER: spec.water,
        }
        return [idea for idea, is_used in found.items() if is_used]

    def unfair(self, level: Level, seed: int, budget: Budget) -> Sequence[str]:
        spec = level.spec_as(RaceSpec)
        horse = level.definitions[spec.horse_prefab]
        return [*(words for _, words in unjumpable(spec, horse)), *crowded_jumps(spec, horse)]
