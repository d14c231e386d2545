"""The shape of a map: where its stops are, the way between them, and what lies beside it."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.ui.drawing.camera import Point

PITCH = 205
RIVER_WIDTH = 58
_MARGIN = 115
_STEPS = 16
_STOPS_A_RIVER = 5
_CELL = 62


class Prop(NamedTuple):
    x: float
    y: float
    chance: float
    """From 0 to 1, to choose its picture and its size by."""
    is_small: bool


class Trail:
    """From left to right, with a stop for each level and one more for the ending."""

    def __init__(self, levels: int, seed: str, width: float, top: float, foot: float) -> None:
        self._seed, self._middle = seed, (top + foot) / 2
        phase, swing = Random(seed).uniform(0, math.tau), (foot - top) / 2
        pitch = (
            min(max((width - 2 * _MARGIN) / levels, PITCH * 0.7), PITCH * 1.5)
            if levels < 7
            else PITCH
        )
        self.length = max(width, 2 * _MARGIN + levels * pitch)
        left = (self.length - levels * pitch) / 2
        self._knots = [
            (
                left + n * pitch,
                self._middle
                + swing * (0.72 * math.sin(n * 1.3 + phase) + 0.28 * math.sin(n * 2.9)),
            )
            for n in range(-2, levels + 2)
        ]
        self.stops = self._knots[2:-1]
        self.points: list[Point] = [(-40, self._knots[1][1])] * (self._knots[1][0] > -40)
        self.points += [
            self._between(n, step / _STEPS) for n in range(-1, levels) for step in range(_STEPS)
        ]
        self.points.append(self.stops[-1])
        self.crossings = [
            self._between(n, 0.5)
            for n in range(Random(seed).randrange(min(levels, 4)), levels, _STOPS_A_RIVER)
        ]

    def at(self, place: float) -> Point:
        """The point that far along, counted in stops."""
        stop = min(int(place), len(self.stops) - 2)
        return self._between(stop, place - stop)

    def beside(self, stop: int) -> Point:
        """The place for that stop's landmark, on the side with more room."""
        x, y = self.stops[stop]
        rivers = (each - x for each, _ in self.crossings if abs(each - x) < PITCH * 0.8)
        return x - math.copysign(44, gap) if (gap := next(rivers, 0)) else x, y + (
            128 if y < self._middle else -150
        )

    def near(self, left: float, right: float) -> list[Point]:
        return [each for each in self.points if left - 80 < each[0] < right + 80]

    def river(self, crossing: Point, height: float) -> list[Point]:
        x, level = crossing
        bend = 1 if round(x) % 2 else -1
        return [
            (x + bend * 46 * math.sin((y - level) / 130) ** 3 + 7 * math.sin((y - level) / 37), y)
            for y in range(-20, round(height) + 30, 10)
        ]

    def props(
        self, column: int, height: float, crowding: float, has_rivers: bool
    ) -> Iterator[Prop]:
        """Those in one narrow column. They gather in clumps, thickest far from the way."""
        chance, left = Random(f"{self._seed} {column}"), column * _CELL
        way = self.near(left - 40, left + _CELL + 40)
        rivers = [each for each in self.crossings if has_rivers and abs(each[0] - left) < 200]
        banks = [point for each in rivers for point in self.river(each, height)]
        stops = [n for n, each in enumerate(self.stops) if abs(each[0] - left) < 200]
        clearings = [point for n in stops for point in (self.stops[n], self.beside(n))]
        for row in range(-1, math.ceil(height / _CELL * 1.4) + 1):
            x, y = left + chance.uniform(0, _CELL), (row + chance.random()) * _CELL / 1.4
            clump = math.sin(x / 150 + y / 90) * math.sin(x / 230 - y / 140 + 1)
            thickness = crowding * (0.05 + 0.55 * max(clump, 0) + 0.55 * (2 * y / height - 1) ** 4)
            roll, pick = chance.random(), chance.random()
            is_small = roll > thickness
            gaps = (
                (way, 40 if is_small else 66),
                (banks, 44 if is_small else 58),
                (clearings, 70 if is_small else 98),
            )
            is_clear = all(math.dist((x, y), each) > gap for points, gap in gaps for each in points)
            if is_clear and roll < thickness + 0.3:
                yield Prop(x, y, pick, is_small)

    @staticmethod
    def columns(left: float, right: float) -> range:
        return range(int(left // _CELL) - 1, int(right // _CELL) + 2)

    def _between(self, stop: int, share: float) -> Point:
        """On a Catmull-Rom curve, that far from one stop to the next."""
        (_, a), (x, b), (next_x, c), (_, d) = self._knots[stop + 1 : stop + 5]
        bend = (c - a) + share * ((2 * a - 5 * b + 4 * c - d) + share * (3 * (b - c) + d - a))
        return x + (next_x - x) * share, b + share * bend / 2
