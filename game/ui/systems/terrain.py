"""Walls that join in two dimensions: one picture runs through them all, and trims edge them."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.ecs.units import CELL_PIXELS
from game.frame import Thing
from game.mechanics.terrain import WALL
from game.ui.drawing.brush import Brush
from game.ui.drawing.textures import Art
from game.ui.systems.ground import shuffled
from game.ui.systems.staging import Point

Cell = tuple[int, int]

_EDGES = (("side", -1, 0), ("side", 1, 0), ("bottom", 0, 1), ("top", 0, -1))
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


class Trim(NamedTuple):
    state: str
    x: float
    """In cells, from the centre of the cell that it belongs to."""
    y: float


def is_terrain(thing: Thing, art: Art) -> bool:
    look = thing.look
    is_whole = thing.height == CELL_PIXELS and not thing.width % CELL_PIXELS
    return look.tag == WALL and is_whole and not look.portrait and art.is_ground(look.sprite)


def trims(cell: Cell, is_filled: Callable[[int, int], bool]) -> Iterator[Trim]:
    """One for each open edge, and for each corner at which the outline turns."""
    column, row = cell
    for state, dx, dy in _EDGES:
        if not is_filled(column + dx, row + dy):
            yield Trim(state, dx / 2, dy / 2)
    for dx, dy in _CORNERS:
        beside, beyond = is_filled(column + dx, row), is_filled(column, row + dy)
        is_inner = beside and beyond and not is_filled(column + dx, row + dy)
        if is_inner or not (beside or beyond):
            yield Trim("corner", dx / 2, dy / 2)


class Terrain:
    """Remembers each wall's column, so that its picture stays the same as it scrolls."""

    def __init__(self) -> None:
        self._cells: dict[int, list[Cell]] = {}
        self._trims: list[tuple[int, Cell, Trim]] = []

    def draw(
        self,
        brush: Brush,
        art: Art,
        walls: Sequence[Thing],
        rows: int,
        place: Callable[[Thing], Point],
    ) -> None:
        if [wall.id for wall in walls] != list(self._cells):
            self._lay_out(walls, rows)
        lens = brush.lens
        side = CELL_PIXELS * lens.zoom
        origins = {}
        for wall in walls:
            x, y = place(wall)
            x, y = lens.to_screen(x - (wall.width - CELL_PIXELS) / 2, y)
            cells = self._cells[wall.id]
            origins[wall.id] = wall.look.sprite, x - cells[0][0] * side, y
            if clip := art.clip(wall.look.sprite):
                for along, (column, row) in enumerate(cells):
                    brush.cell(clip, column, row, x + along * side, y)
        for entity, (column, row), trim in self._trims:
            sprite, x, y = origins[entity]
            if clip := art.state(sprite, trim.state, shuffled(column * 61 + row)):
                facing = 180 if trim.x > 0 else 0
                brush.stamp(clip, 0, x + (column + trim.x) * side, y + trim.y * side, facing)

    def _lay_out(self, walls: Sequence[Thing], rows: int) -> None:
        known = (
            self._cells[wall.id][0][0] - wall.x / CELL_PIXELS
            for wall in walls
            if wall.id in self._cells
        )
        scrolled = next(known, -walls[0].x / CELL_PIXELS if walls else 0)
        self._cells = {
            wall.id: [
                (round(wall.x / CELL_PIXELS + scrolled) + along, round(wall.y / CELL_PIXELS))
                for along in range(round(wall.width / CELL_PIXELS))
            ]
            for wall in walls
        }
        filled = {cell for cells in self._cells.values() for cell in cells}

        def is_filled(column: int, row: int) -> bool:
            # Walls go on above and below the field, and those that have left it leave no edge.
            return (column, row) in filled or not 0 <= row < rows or column + 1 <= scrolled

        found = (
            (entity, cell, trim)
            for entity, cells in self._cells.items()
            for cell in cells
            for trim in trims(cell, is_filled)
        )
        self._trims = sorted(found, key=lambda each: each[2].state == "corner")
