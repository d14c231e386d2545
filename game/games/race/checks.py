from collections.abc import Iterator

from game.games.race.model import RaceSpec
from game.levels.prefabs import Definition, tags_of
from game.levels.problems import Finding
from game.levels.validation.cast import Cast
from game.levels.validation.common import idle_keys, too_many_entities
from game.mechanics.racing import RUNNER


def check(spec: RaceSpec, cast: Cast) -> Iterator[Finding]:
    yield from _check_derby(spec, cast) if spec.is_derby else _check_chance(spec)
    horse = cast.get("horse")
    if horse and not ("sensor" in horse and _is_ever_a_runner(horse)):
        message = "a horse needs its `sensor` and the tag `runner`, or it would never finish"
        yield Finding(("prefabs", "horse"), message)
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
    yield from idle_keys(spec, (), ["hurdles", "medals"], why)
    for index, horse in enumerate(spec.horses):
        yield from idle_keys(horse, ("horses", index), ["skill"], why)
    if spec.stride[1] == 0:
        yield Finding(("stride",), "with a stride of zero no horse would move")
    elif spec.stride[0] == spec.stride[1] and len(spec.horses) > 1:
        yield Finding(("stride",), "with equal strides every race is a dead heat", "warning")


def _check_derby(spec: RaceSpec, cast: Cast) -> Iterator[Finding]:
    yield from idle_keys(spec, (), ["stride"], "in a derby, where horses run on stamina")
    if (horse := cast.get("horse")) and "gallop" not in horse:
        yield Finding(("prefabs", "horse"), "a derby's horses need their `gallop`")
    ridden = [index for index, horse in enumerate(spec.horses) if horse.player]
    yield from idle_keys(spec.horses[ridden[0]], ("horses", ridden[0]), ["skill"], "for the player")
    for index in ridden[1:]:
        yield Finding(("horses", index, "player"), "the player can ride only one horse")
    for index, place in enumerate(spec.hurdles):
        if place >= spec.length:
            yield Finding(("hurdles", index), f"this is past the finish, at {spec.length:,}")
    yield from too_many_entities(len(spec.horses) * (len(spec.hurdles) + 2), ("hurdles",))
