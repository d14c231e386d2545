"""Whether the player's horse can make every jump, with time to spare."""

from collections.abc import Iterator
from itertools import pairwise

from game.ecs.prefabs import part_of
from game.ecs.units import PIXEL, seconds
from game.games.race.builds import build
from game.games.race.model import RaceSpec
from game.levels.fairness import FAIR_WARNING, FAIR_WINDOW, in_ms
from game.levels.prefabs import Definition, to_bundle
from game.mechanics.galloping import Gallop


def unjumpable(spec: RaceSpec, horse: Definition) -> Iterator[tuple[int, str]]:
    """Each water that leaves too little time to take off in, by its index."""
    if spec.water:
        gallop = _own_gallop(spec, horse)
        widest = _reach(gallop, gallop.leap - seconds(FAIR_WINDOW))
        for index, water in enumerate(spec.water):
            if water.length > widest:
                time = f"under {in_ms(FAIR_WINDOW)} to jump"
                yield index, f"even at a sprint, water over {widest} across leaves {time}"


def crowded_jumps(spec: RaceSpec, horse: Definition) -> Iterator[str]:
    """Those that come too soon after the start, or before a horse has landed from the last."""
    gallop = _own_gallop(spec, horse)
    places = sorted({*spec.hurdles, *(each.at for each in spec.water)})
    if places and places[0] < _reach(gallop, seconds(FAIR_WARNING)):
        yield f"the jump at {places[0]} gives under {in_ms(FAIR_WARNING)} of warning"
    for first, second in pairwise(places):
        if second - first < _reach(gallop, gallop.leap + seconds(FAIR_WINDOW)):
            yield f"the jump at {second} is too close to the one at {first}"


def _own_gallop(spec: RaceSpec, horse: Definition) -> Gallop:
    gallop = part_of(to_bundle(horse), Gallop) or Gallop()
    build(gallop, spec.own_horse)
    return gallop


def _reach(gallop: Gallop, ticks: int) -> int:
    """In pixels, in the air and at a sprint."""
    return gallop.sprint * gallop.spring // 100 * ticks // PIXEL
