"""Painting a lane's pattern cell by cell."""

from game.ecs.units import CELL_PIXELS
from game.games.frogger.layout import footprint
from game.games.frogger.model import LANE_DEFAULTS, FroggerSpec, LaneSpec
from game.levels.level import Level
from game.simulation import Simulation


class Pattern:
    """A lane as it is at tick 0, written out for at least the width of the board."""

    def __init__(self, level: Level, spec: FroggerSpec, index: int, seed: int) -> None:
        lane = spec.lanes[index]
        definition = level.definitions.get(lane.spawn or LANE_DEFAULTS[lane.type].spawn)
        is_whole = definition and "stretchy" not in definition
        self._size = footprint(definition) if definition and is_whole else 1
        period = list(lane.cells) or _as_dealt(level, spec, lane, index, seed, self._size)
        self.cells = period * -(-spec.columns // len(period))

    def __str__(self) -> str:
        return "".join(".X"[taken] for taken in self.cells)

    def paint(self, column: int, taken: bool) -> None:
        """Something of several cells, such as a truck, comes and goes whole."""
        cells, size = self.cells, self._size
        if cells[column] == taken:
            return
        if taken:
            starts = (column - back for back in range(size))
            free = (s for s in starts if not any(cells[(s + n) % len(cells)] for n in range(size)))
            start = next(free, None)
        else:
            behind = next((n for n in range(len(cells)) if not cells[column - n - 1]), column)
            start = column - behind % size
        if start is not None:
            for n in range(size):
                cells[(start + n) % len(cells)] = taken


def _as_dealt(
    level: Level, spec: FroggerSpec, lane: LaneSpec, index: int, seed: int, size: int
) -> list[bool]:
    """What the seed has put in a lane that has gaps and no pattern."""
    cells = [False] * spec.columns
    with Simulation(level.varied(endless=None), seed) as sim:
        things = sim.frame().things
    for thing in things:
        if thing.kind == lane.prefab and thing.centre[1] // CELL_PIXELS == index:
            first, count = round(thing.x / CELL_PIXELS), max(1, round(thing.width / CELL_PIXELS))
            shown = range(max(0, first), min(first + count, spec.columns))
            for column in shown if len(shown) % size == 0 else ():
                cells[column] = True
    return cells
