"""The classic levels as the command line and the race picker vary them."""

from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from game.levels.catalog import load_level
from game.levels.level import Level
from game.levels.reader import level_from_data

STEPS_A_SECOND = 20


def classic_frogger(rows: int | None = None, columns: int | None = None) -> Level:
    classic = load_level("frogger/classic")
    if rows is None and columns is None:
        return classic
    goal, *roads, grass = classic.data["lanes"]
    width = columns or classic.data["columns"]
    # A gap as wide as the board would leave a road empty.
    fitted = [road | {"gap": [min(gap, width - 1) for gap in road["gap"]]} for road in roads]
    lanes = [goal, *islice(cycle(fitted), (rows or len(roads) + 2) - 2), grass]
    return _varied(classic, columns=width, lanes=lanes, medals=None)


def classic_race(
    names: Sequence[str] = (),
    count: int | None = None,
    images: Sequence[Path] = (),
    seconds: float | None = None,
) -> Level:
    """Horses without a name of their own take the classic's names, and then numbers."""
    classic = load_level("race/classic")
    usual = [horse["name"] for horse in classic.data["horses"]]
    total = count or len(names) or len(usual)
    taken = {name.casefold() for name in names}
    unused = (name for name in usual if name.casefold() not in taken)
    spare = [next(unused, f"Horse {n + 1}") for n in range(len(names), total)]
    horses = [{"name": name} for name in [*names, *spare]]
    for horse, image in zip(horses, cycle(images), strict=False):
        horse["image"] = str(image.absolute())
    length = classic.data["length"]
    if seconds:
        length = round(seconds * STEPS_A_SECOND * sum(classic.data["stride"]) / 2)
    return _varied(classic, horses=horses, length=length)


def _varied(classic: Level, **changes: Any) -> Level:
    return level_from_data(classic.data | changes, classic.id)
