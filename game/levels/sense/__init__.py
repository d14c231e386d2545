"""Checks that a well-formed level also makes sense."""

from collections.abc import Iterator, Sequence

from game.levels.level import Level
from game.levels.models.frogger import FroggerSpec
from game.levels.models.shooter import ShooterSpec
from game.levels.problems import FieldPath, Finding
from game.levels.sense.cast import Cast
from game.levels.sense.frogger import check_frogger
from game.levels.sense.race import check_race
from game.levels.sense.shooter import check_shooter


def check_sense(level: Level, doubtful: Sequence[FieldPath] = ()) -> Iterator[Finding]:
    """`doubtful` is where the level has stand-ins for values that were wrong."""
    spec = level.spec
    cast = Cast(level, doubtful)
    yield from cast.check()
    if spec.medals and spec.medals[0] > spec.medals[1]:
        yield Finding(("medals",), "gold's time comes first, and is the shorter")
    if isinstance(spec, FroggerSpec):
        yield from check_frogger(spec, cast)
    elif isinstance(spec, ShooterSpec):
        yield from check_shooter(spec, cast)
    else:
        yield from check_race(spec, cast)
