from collections.abc import Iterator
from itertools import pairwise

from game.games.race.course import features
from game.games.race.fairness import unjumpable
from game.games.race.model import MOST_OPEN_LANES, RaceSpec
from game.levels.prefabs import Definition, tags_of
from game.levels.problems import Finding
from game.levels.validation.cast import Cast
from game.levels.validation.common import idle_keys, too_many_entities
from game.mechanics.racing import RUNNER
from game.wording import listed

_OF_A_DERBY = ("open_lanes", "mud", "hills", "water", "carrots")


def check(spec: RaceSpec, cast: Cast) -> Iterator[Finding]:
    yield from _check_derby(spec, cast) if spec.is_derby else _check_chance(spec)
    horse = cast.get(spec.horse_prefab)
    if horse and not ("sensor" in horse and _is_ever_a_runner(horse)):
        message = "a horse needs its `sensor` and the tag `runner`, or it would never finish"
        yield Finding(("prefabs", spec.horse_prefab), message)
    for index, runner in enumerate(spec.horses):
        at = ("horses", index)
        if runner.image:
            yield from cast.check_image(runner.image, (*at, "image"))
        else:
            yield from idle_keys(runner, at, ["flip", "crop", "cut_out"], "without `image`")


def _is_ever_a_runner(horse: Definition) -> bool:
    """A cycle's tags take the place of the collider's."""
    return RUNNER in tags_of({"cycle": horse["cycle"]} if "cycle" in horse else horse)


def _check_chance(spec: RaceSpec) -> Iterator[Finding]:
    why = 'unless a horse has "player": true'
    yield from idle_keys(spec, (), ["hurdles", "medals", *_OF_A_DERBY], why)
    for index, horse in enumerate(spec.horses):
        yield from idle_keys(
            horse, ("horses", index), ["skill", "style", "speed", "stamina", "jumping"], why
        )
    if spec.stride[1] == 0:
        yield Finding(("stride",), "with a stride of zero no horse would move")
    elif spec.stride[0] == spec.stride[1] and len(spec.horses) > 1:
        yield Finding(("stride",), "with equal strides every race is a dead heat", "warning")


def _check_derby(spec: RaceSpec, cast: Cast) -> Iterator[Finding]:
    yield from idle_keys(spec, (), ["stride"], "in a derby, where horses run on stamina")
    if (horse := cast.get(spec.horse_prefab)) and "gallop" not in horse:
        yield Finding(("prefabs", spec.horse_prefab), "a derby's horses need their `gallop`")
    ridden = [index for index, horse in enumerate(spec.horses) if horse.player]
    own = spec.horses[ridden[0]]
    yield from idle_keys(own, ("horses", ridden[0]), ["skill", "style"], "for the player")
    for index in ridden[1:]:
        yield Finding(("horses", index, "player"), "the player can ride only one horse")
    for index, place in enumerate(spec.hurdles):
        if place >= spec.length:
            yield Finding(("hurdles", index), f"this is past the finish, at {spec.length:,}")
    laid = sum(len(each.lanes) for each in features(spec))
    yield from too_many_entities(len(spec.horses) * (len(spec.hurdles) + 2) + laid, ("hurdles",))
    yield from _check_course(spec)
    if horse and "gallop" in horse:
        for index, words in unjumpable(spec, horse):
            yield Finding(("water", index, "length"), words, "warning")


def _check_course(spec: RaceSpec) -> Iterator[Finding]:
    lanes = len(spec.horses)
    if spec.has_tactics and lanes > MOST_OPEN_LANES:
        why = f"{listed([f'`{key}`' for key in (*_OF_A_DERBY, 'style')])} take"
        yield Finding(("horses",), f"{why} at most {MOST_OPEN_LANES} horses, not {lanes:,}")
        return
    for each in features(spec):
        at = (each.key, each.number)
        if each.at + each.length > spec.length:
            yield Finding((*at, "at"), f"this runs past the finish, at {spec.length:,}")
        if max(each.lanes) > lanes:
            where = (*at, "lane" if each.key == "carrots" else "lanes")
            yield Finding(
                where, f"there is no lane {max(each.lanes)}: {lanes} horses have one each"
            )
    hills = sorted(enumerate(spec.hills), key=lambda each: each[1].at)
    for (_, first), (index, second) in pairwise(hills):
        if second.at < first.at + first.length:
            end = first.at + first.length
            yield Finding(("hills", index, "at"), f"the slope before this one goes on to {end:,}")
