"""The classic race as the command line and the picker vary it."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from game import limits
from game.ecs.units import TICKS_A_SECOND
from game.errors import UserError
from game.games import level_from_data, load_level
from game.games.race.setup import TICKS_A_STEP
from game.levels.level import Level

if TYPE_CHECKING:
    from game.storage.name_lists import Listed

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


def race_between(people: Sequence["Listed"], seconds: int) -> Level:
    """Those who have tickets, with their pictures. With nobody, the classic's own horses run."""
    runners = [each for each in people if each.tickets]
    if len(runners) > limits.HORSES:
        raise UserError(f"The classic race has room for {limits.HORSES:,} horses.")
    plain = classic_race([each.name for each in runners], seconds=seconds)
    images = [{"image": str(each.picture)} if each.picture else {} for each in runners]
    if not any(images):
        return plain
    horses = [horse | image for horse, image in zip(plain.data["horses"], images, strict=True)]
    return level_from_data(plain.data | {"horses": horses}, plain.id)
