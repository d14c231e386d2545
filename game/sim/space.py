"""Finding what touches a box, without looking at all pairs."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from game.sim.components.core import Collider, Lane, Position
from game.sim.units import CELL

Body = tuple[int, tuple[Position, Collider]]

_SQUARE = 2 * CELL
# Below this many, going through them all is quicker than filing them.
_WORTH_A_GRID = 12


class Space:
    """Bodies in lanes are filed by row; the others by tag, and by square once there are many.

    The interact systems see other entities through this alone, which lets the solver play a
    recording of the traffic to them.
    """

    def __init__(self) -> None:
        self.rows: dict[int, list[Body]] = {}
        self.free: dict[str, list[Body]] = {}
        self._grids: dict[str, dict[tuple[int, int], list[Body]]] = {}
        self._bodies: Sequence[Body] = ()
        self._loose: list[Body] = []
        self._laned: object = None

    def refresh(
        self, bodies: Sequence[Body], laned: Sequence[tuple[int, tuple[Lane, Position, Collider]]]
    ) -> None:
        if laned is not self._laned:
            self._laned, self.rows = laned, {}
            for entity, (_, position, collider) in laned:
                for row in _span(position.y, collider.height - 2, CELL):
                    self.rows.setdefault(row, []).append((entity, (position, collider)))
        if bodies is not self._bodies:
            in_lanes = {entity for entity, _ in laned}
            self._bodies = bodies
            self._loose = [body for body in bodies if body[0] not in in_lanes]
        self.free, self._grids = {}, {}
        for body in self._loose:
            self.free.setdefault(body[1][1].tag, []).append(body)

    def in_row(self, y: int) -> Sequence[Body]:
        return self.rows.get(y // CELL, ())

    def touching(self, x: int, y: int, box: Collider, tags: Collection[str]) -> list[Body]:
        """The bodies with one of these tags that touch the box. One may come more than once."""
        width, height = box.width, box.height
        near: list[Body] = []
        if self.rows:
            for row in _span(y, height, CELL):
                near += self.rows.get(row, ())
        for tag, group in self.free.items():
            if tag in tags:
                near += group if len(group) < _WORTH_A_GRID else self._around(x, y, box, tag)
        found = []
        for body in near:
            position, other = body[1]
            if (
                2 * abs(position.x - x) <= width + other.width
                and other.tag in tags
                and 2 * abs(position.y - y) <= height + other.height
            ):
                found.append(body)
        return found

    def _around(self, x: int, y: int, box: Collider, tag: str) -> list[Body]:
        grid = self._grids.get(tag)
        if grid is None:
            grid = self._grids[tag] = defaultdict(list)
            for body in self.free[tag]:
                position, collider = body[1]
                for column in _span(position.x, collider.width, _SQUARE):
                    for row in _span(position.y, collider.height, _SQUARE):
                        grid[column, row].append(body)
        near: list[Body] = []
        for column in _span(x, box.width, _SQUARE):
            for row in _span(y, box.height, _SQUARE):
                near += grid.get((column, row), ())
        return near


def _span(centre: int, size: int, pitch: int) -> range:
    half = (size + 1) // 2
    return range((centre - half) // pitch, (centre + half) // pitch + 1)
