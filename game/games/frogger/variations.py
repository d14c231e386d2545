"""The classic board at the size that the command line asks for."""

from itertools import cycle, islice

from game.games import level_from_data, load_level
from game.levels.level import Level


def classic_frogger(rows: int | None = None, columns: int | None = None) -> Level:
    classic = load_level("frogger/classic")
    if rows is None and columns is None:
        return classic
    goal, *roads, grass = classic.data["lanes"]
    width = columns or classic.data["columns"]
    # A gap as wide as the board would leave a road empty.
    fitted = [road | {"gap": [min(gap, width - 1) for gap in road["gap"]]} for road in roads]
    lanes = [goal, *islice(cycle(fitted), (rows or len(roads) + 2) - 2), grass]
    changes = {"columns": width, "lanes": lanes, "medals": None}
    return level_from_data(classic.data | changes, classic.id)
