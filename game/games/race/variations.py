"""The classic race as the command line and the picker vary it."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from game.ecs.units import TICKS_A_SECOND
from game.games import level_from_data, load_level
from game.games.race.setup import TICKS_A_STEP
from game.levels.level import Level

STEPS_A_SECOND = TICKS_A_SECOND // TICKS_A_STEP


def classic_race(
    names: Sequence[str] = (),
    count: int | None = None,
    images: Sequence[Path] = (),
    seconds: float | None = None,
) -> Level:
    """Horses without a name of their own take the classic's names, and then numbers."""
    classic = load_level("race/classic")
    stable = [horse["name"] for horse in classic.data["horses"]]
    total = count or len(names) or len(stable)
    taken = {name.casefold() for name in names}
    unused = (name for name in stable if name.casefold() not in taken)
    spare = [next(unused, f"Horse {n + 1}") for n in range(len(names), total)]
    horses = [{"name": name} for name in [*names, *spare]]
    for horse, image in zip(horses, cycle(images), strict=False):
        horse["image"] = str(image.absolute())
    length = classic.data["length"]
    if seconds:
        length = round(seconds * STEPS_A_SECOND * sum(classic.data["stride"]) / 2)
    return level_from_data(classic.data | {"horses": horses, "length": length}, classic.id)
