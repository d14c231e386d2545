"""Walls that join in two dimensions: one picture runs through them all, and trims edge them."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from game.ecs.units import CELL_PIXELS
from game.frame import Frame, Thing
from game.mechanics.terrain import WALL
from game.ui.drawing.brush import Brush
from game.ui.drawing.camera import Point
from game.ui.drawing.textures import Art
from game.ui.systems.ground import shuffled

Cell = tuple[int, int]

_EDGES = (("side", -1, 0), ("side", 1, 0), ("bottom", 0, 1), ("top", 0, -1))
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_MOST_BEYOND = 24
"""Rows. That fills a screen which is turned upright."""


class Trim(NamedTuple):
    state: str
    x: float
    """In cells, from the centre of the cell that it belongs to."""
    y: float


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
        self._rows = range(0)

    def draw(
        self, brush: Brush, art: Art, frame: Frame, place: Callable[[Thing], Point]
    ) -> Collection[int]:
        """Returns the ids of the walls."""
        walls = [
            each
            for each in (*frame.scenery, *frame.things)
            if each.look.tag == WALL and _is_whole_cells(each, art)
        ]
        lens = brush.lens
        last = frame.height // CELL_PIXELS - 1
        top, foot = (math.floor(y / CELL_PIXELS) for y in lens.heights)
        rows = range(max(min(top, 0), -_MOST_BEYOND), min(max(foot, last), last + _MOST_BEYOND) + 1)
        if [wall.id for wall in walls] != list(self._cells) or rows != self._rows:
            self._rows = rows
            self._lay_out(walls, last)
        if walls:
            field = lens.rect(0, 0, frame.width, frame.height)
            left, right = max(field.x, lens.view.x), min(field.right, lens.view.right)
            brush.canvas.layer(lens.view._replace(x=left, width=right - left))
            self._paint(brush, art, walls, place)
            brush.canvas.layer(lens.view)
        return self._cells.keys()

    def _paint(
        self, brush: Brush, art: Art, walls: Sequence[Thing], place: Callable[[Thing], Point]
    ) -> None:
        side, origins = CELL_PIXELS * brush.lens.zoom, {}
        for wall in walls:
            x, y = place(wall)
            x, y = brush.lens.to_screen(x - (wall.width - CELL_PIXELS) / 2, y)
            cells = self._cells[wall.id]
            # Where the centre of cell (0, 0) would be.
            x, y = x - cells[0][0] * side, y - cells[0][1] * side
            origins[wall.id] = wall.look.sprite, x, y
            if clip := art.clip(wall.look.sprite):
                for column, row in cells:
                    brush.cell(clip, column, row, x + column * side, y + row * side)
        for entity, (column, row), trim in self._trims:
            sprite, x, y = origins[entity]
            if clip := art.state(sprite, trim.state, shuffled(column * 61 + row)):
                at = x + (column + trim.x) * side, y + (row + trim.y) * side
                brush.stamp(clip, 0, *at, facing=180 if trim.x > 0 else 0)

    def _lay_out(self, walls: Sequence[Thing], last: int) -> None:
        known = (
            self._cells[wall.id][0][0] - wall.x / CELL_PIXELS
            for wall in walls
            if wall.id in self._cells
        )
        scrolled = next(known, -walls[0].x / CELL_PIXELS if walls else 0)
        self._cells = {}
        for wall in walls:
            first, row = round(wall.x / CELL_PIXELS + scrolled), round(wall.y / CELL_PIXELS)
            # The top and bottom rows go on past the field, as far as the view does.
            beyond = [each for each in self._rows if each != row == min(max(each, 0), last)]
            columns = range(first, first + round(wall.width / CELL_PIXELS))
            self._cells[wall.id] = [(x, y) for y in (row, *beyond) for x in columns]
        filled = {cell for cells in self._cells.values() for cell in cells}

        def is_filled(column: int, row: int) -> bool:
            # Walls that have left the field leave no edge behind.
            return (column, min(max(row, 0), last)) in filled or column + 1 <= scrolled

        found = (
            (entity, cell, trim)
            for entity, cells in self._cells.items()
            for cell in cells
            for trim in trims(cell, is_filled)
        )
        self._trims = sorted(found, key=lambda each: each[2].state == "corner")


def _is_whole_cells(wall: Thing, art: Art) -> bool:
    """Any other wall is drawn as an ordinary thing."""
    is_row = wall.height == CELL_PIXELS <= wall.width and not wall.width % CELL_PIXELS
    return is_row and not wall.look.portrait and art.is_ground(wall.look.sprite)
