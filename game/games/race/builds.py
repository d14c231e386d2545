"""What a horse's speed, stamina and jumping do to the way that it gallops."""

from typing import NamedTuple

from game.games.race.model import USUAL, HorseSpec, RaceSpec
from game.levels.level import Level
from game.mechanics.galloping import Gallop

# For each point above or below the usual, in thousandths.
CANTER, SPRINT = 4, 13
ENDURANCE, POWER = 45, 50
LEAP, SPRING = 35, 32


class Build(NamedTuple):
    speed: int
    stamina: int
    jumping: int


def with_horse(level: Level, name: str, own: Build) -> Level:
    """With another horse for the player."""
    changes = {"name": name, **own._asdict()}
    field = level.spec_as(RaceSpec).horses
    return level.varied(
        horses=[each.model_copy(update=changes) if each.player else each for each in field]
    )


def build(gallop: Gallop, horse: HorseSpec) -> None:
    def scaled(value: int, points: int, step: int) -> int:
        return max(1, (value * (1000 + (points - USUAL) * step) + 500) // 1000)

    gallop.canter = scaled(gallop.canter, horse.speed, CANTER)
    gallop.sprint = scaled(gallop.sprint, horse.speed, SPRINT)
    gallop.endurance = scaled(gallop.endurance, horse.stamina, ENDURANCE)
    gallop.power = scaled(gallop.power, horse.stamina, POWER)
    gallop.leap = scaled(gallop.leap, horse.jumping, LEAP)
    gallop.spring = scaled(gallop.spring, horse.jumping, SPRING)
