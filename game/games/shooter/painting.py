"""Painting a wave's terrain, cell by cell."""

from collections.abc import Collection, Iterator

from game.editor.legends import symbol_for
from game.editor.workbench import Workbench
from game.games.shooter.ground import legend_of
from game.games.shooter.model import LONGEST_TERRAIN, ShooterSpec
from game.levels.models.legend import EMPTY

Cell = tuple[int, int]
"""A column and a row."""


def paint(bench: Workbench, wave: int, cells: Collection[Cell], prefab: str) -> None:
    """No prefab erases. Cells outside the terrain's limits are passed over."""
    if bench.level is None or bench.errors:
        return
    spec, path = bench.level.spec_as(ShooterSpec), ("waves", wave, "terrain")
    inside = [(x, y) for x, y in cells if 0 <= x < LONGEST_TERRAIN and 0 <= y < spec.height]
    before = spec.waves[wave].terrain
    if not (inside and (prefab or before)):
        return
    length = max([*map(len, before), *(x + 1 for x, _ in inside if prefab)])
    grid = [list(row.ljust(length, EMPTY)) for row in before or [""] * spec.height]
    with bench.document.step():
        symbol = _symbol_for(bench, spec, prefab)
        for x, y in inside:
            if x < length:
                grid[y][x] = symbol
        rows = ["".join(row) for row in grid]
        if not before:
            bench.document.set(path, rows)
        for index, (row, old) in enumerate(zip(rows, before, strict=False)):
            # Row by row, so that comments between them stay.
            if row != old:
                bench.document.set((*path, index), row)


def line(start: Cell, end: Cell) -> Iterator[Cell]:
    (x0, y0), (x1, y1) = start, end
    steps = max(abs(x1 - x0), abs(y1 - y0), 1)
    for step in range(steps + 1):
        yield round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)


def block(start: Cell, end: Cell) -> Iterator[Cell]:
    (x0, x1), (y0, y1) = (sorted(pair) for pair in zip(start, end, strict=True))
    return ((x, y) for x in range(x0, x1 + 1) for y in range(y0, y1 + 1))


def _symbol_for(bench: Workbench, spec: ShooterSpec, prefab: str) -> str:
    known = [symbol for symbol, name in legend_of(spec).items() if name == prefab]
    if known or not prefab:
        return known[0] if known else EMPTY
    return symbol_for(prefab, bench.document, next(filter(str.isalnum, f"{prefab}x")))
