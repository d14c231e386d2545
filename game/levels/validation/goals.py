"""Stars and medals that make no sense."""

from collections.abc import Iterator

from game.levels.models.base import LevelSpec
from game.levels.models.goals import FINISH, SCORE, TIME
from game.levels.problems import Finding
from game.levels.validation.common import idle_keys


def check_goals(spec: LevelSpec) -> Iterator[Finding]:
    if spec.medals and spec.medals[0] > spec.medals[1]:
        yield Finding(("medals",), "gold's time comes first, and is the shorter")
    if spec.stars:
        yield from idle_keys(spec, (), ["medals"], "beside `stars`")
    elif spec.never_ends:
        yield from idle_keys(spec, (), ["medals"], "in an endless level")
    if not spec.is_played:
        yield from idle_keys(spec, (), ["stars"], "in a level that nobody plays")
    yield from _check_stars(spec)


def _check_stars(spec: LevelSpec) -> Iterator[Finding]:
    for index, star in enumerate(spec.stars):
        at = ("stars", index)
        if star.goal in (FINISH, TIME) and spec.never_ends:
            yield Finding((*at, "goal"), "an endless level is never finished")
        elif star.goal == FINISH:
            yield from idle_keys(star, at, ["target"], "for `finish`")
        elif star.goal in (TIME, SCORE) and not star.target:
            yield Finding(at, f"`{star.goal}` needs a `target` above 0")
        elif star.goal != TIME and star.target and star.target % 1:
            yield Finding((*at, "target"), "this is a count, so it must be a whole number")
        if star in spec.stars[:index]:
            yield Finding(at, "this is the same as an earlier star", "warning")
