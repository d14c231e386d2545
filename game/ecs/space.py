"""Finding what touches a box, without looking at all pairs."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Sequence

from game import limits
from game.ecs.components import Collider, Lane, Position
from game.ecs.units import CELL

Body = tuple[int, tuple[Position, Collider]]
"""A row of `world.query(Position, Collider)`."""
LanedBody = tuple[int, tuple[Lane, Position, Collider]]

# Below this many, going through them all is quicker than filing them.
_WORTH_FILING = 12
# So is going through them this often. A curtain of bullets is searched only by the ship.
_SEARCHES_UNFILED = 2
# A body's key is strip * _STRIP + y. If two strips' keys overlap, that only costs time.
_STRIP = limits.LANES * CELL
_FAR = 2**62


class Space:
    """Bodies in lanes are filed by row; the others by tag, and by strip once there are many.

    The interact systems see other entities through this alone, which lets the solver play a
    recording of the traffic to them.
    """

    def __init__(self) -> None:
        self.rows: dict[int, list[Body]] = {}
        self.free: dict[str, list[Body]] = {}
        self._strips: dict[str, _Strips] = {}
        self._searches: dict[str, int] = {}
        self._filed: dict[int, tuple[Body, range]] = {}
        self._bodies: Sequence[Body] = ()
        self._loose: Sequence[Body] = ()
        self._laned: object = None

    def refresh(self, bodies: Sequence[Body], laned: Sequence[LanedBody]) -> None:
        """What is in a lane keeps its row, so it is filed once, when it comes.

        The others are filed again when one has come, gone or changed its tag.
        """
        if laned is not self._laned or bodies is not self._bodies:
            self._laned, self._bodies = laned, bodies
            self._loose = bodies
            if laned or self._filed:
                self._file_rows(laned)
                self._loose = [body for body in bodies if body[0] not in self._filed]
            self._file_tags()
        elif self._has_a_tag_changed():
            self._file_tags()
        if self._searches:
            self._strips, self._searches = {}, {}

    def in_row(self, y: int) -> Sequence[Body]:
        return self.rows.get(y // CELL, ())

    def extent(self, tags: Collection[str]) -> tuple[int, int]:
        """A left and a right, beyond which no part of a body with one of these tags now lies."""
        # A search by row looks at few bodies anyway.
        if self.rows:
            return -_FAR, _FAR
        left, right, widest = _FAR, -_FAR, 0
        for tag, group in self.free.items():
            if tag in tags:
                for _, (position, box) in group:
                    if position.x < left:
                        left = position.x
                    if position.x > right:
                        right = position.x
                    if box.width > widest:
                        widest = box.width
        return left - widest, right + widest

    def touching(self, x: int, y: int, box: Collider, tags: Collection[str]) -> list[Body]:
        """The bodies with one of these tags that touch the box. One may come more than once."""
        width, height = box.width, box.height
        near: list[Body] = []
        if self.rows:
            for row in _span(y, height, CELL):
                near += self.rows.get(row, ())
        for tag, group in self.free.items():
            if tag not in tags:
                continue
            if len(group) < _WORTH_FILING:
                near += group
            elif strips := self._strips.get(tag) or self._filed_if_worth_it(tag):
                near += strips.around(x, y, box)
            else:
                near += group
        found, left, right = [], x - width, x + width
        for body in near:
            _, (position, other) = body
            # Most are far off, and this rough test is half the price of the exact one.
            if position.x - other.width > right or position.x + other.width < left:
                continue
            if (
                2 * abs(position.x - x) <= width + other.width
                and 2 * abs(position.y - y) <= height + other.height
                and other.tag in tags
            ):
                found.append(body)
        return found

    def _filed_if_worth_it(self, tag: str) -> "_Strips | None":
        searches = self._searches[tag] = self._searches.get(tag, 0) + 1
        if searches > _SEARCHES_UNFILED:
            self._strips[tag] = _Strips(self.free[tag])
        return self._strips.get(tag)

    def _has_a_tag_changed(self) -> bool:
        for tag, group in self.free.items():
            for _, (_, box) in group:
                if box.tag != tag:
                    return True
        return False

    def _file_tags(self) -> None:
        free: dict[str, list[Body]] = defaultdict(list)
        for body in self._loose:
            _, (_, box) = body
            free[box.tag].append(body)
        self.free = free

    def _file_rows(self, laned: Sequence[LanedBody]) -> None:
        filed = self._filed
        newcomers = [each for each in laned if each[0] not in filed]
        if len(filed) + len(newcomers) > len(laned):
            for entity in filed.keys() - dict(laned):
                body, rows = filed.pop(entity)
                for row in rows:
                    self.rows[row].remove(body)
                    if not self.rows[row]:
                        del self.rows[row]
        for entity, (_, position, box) in newcomers:
            # One that just fills its row is not in the next.
            body, rows = (entity, (position, box)), _span(position.y, box.height - 2, CELL)
            filed[entity] = body, rows
            for row in rows:
                self.rows.setdefault(row, []).append(body)


class _Strips:
    """Bodies in order: by the upright strip that their centre is in, and then from the top."""

    def __init__(self, bodies: Sequence[Body]) -> None:
        self._widest = max([box.width for _, (_, box) in bodies])
        self._tallest = max([box.height for _, (_, box) in bodies])
        pitch = self._pitch = self._widest + CELL
        keys = [at.x // pitch * _STRIP + at.y for _, (at, _) in bodies]
        self._bodies = [bodies[index] for index in sorted(range(len(keys)), key=keys.__getitem__)]
        self._keys = sorted(keys)

    def around(self, x: int, y: int, box: Collider) -> list[Body]:
        dx, dy = (box.width + self._widest) // 2, (box.height + self._tallest) // 2
        keys, pitch = self._keys, self._pitch
        near: list[Body] = []
        for strip in range((x - dx) // pitch, (x + dx) // pitch + 1):
            key = strip * _STRIP + y
            near += self._bodies[bisect_left(keys, key - dy) : bisect_right(keys, key + dy)]
        return near


def _span(centre: int, size: int, pitch: int) -> range:
    half = (size + 1) // 2
    return range((centre - half) // pitch, (centre + half) // pitch + 1)
