"""Paints a map's ground from a pack's own tiles, a strip at a time, so that it is cheap to draw."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.ui.drawing.camera import Point
from game.ui.drawing.canvas import INK
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Clip
from game.ui.screens.packs.trail import RIVER_WIDTH, Trail

STRIP = 320
ZOOM = 1.7
"""Layout units to a field pixel."""
PATCH = (150, 104)
_TRAIL_WIDTH = 40
_SAND: Colour = (232, 200, 140, 255)
_DIRT: Colour = (196, 142, 86, 255)
_PALE: Colour = (255, 246, 220, 255)
_SMOOTHING = 2


Lands = tuple[tuple[float, Clip | None], ...]
"""The ground at each of some places along a map."""


class Grounds(NamedTuple):
    water: Clip | None
    trail: Clip | None
    has_rails: bool
    is_flat: bool


@lru_cache(maxsize=8)
def _tile(clip: Clip, density: float) -> Image.Image:
    # A tile of a pixel or two would take a million pastes.
    width, height = (
        min(max(16, round(side * ZOOM * density)), 4_000) for side in (clip.width, clip.height)
    )
    return clip.texture(0, 3).image.resize((width, height))


class _Sheet:
    """A picture of part of the map, addressed in the map's own units."""

    def __init__(self, left: float, width: float, height: float, density: float) -> None:
        self._left, self._density = left, density
        self.image = Image.new("RGBA", (round(width * density), round(height * density)))

    def tiled(self, clip: Clip | None) -> Image.Image:
        filled = Image.new("RGBA", self.image.size, INK)
        if clip:
            tile = _tile(clip, self._density)
            for row, y in enumerate(range(0, filled.height, tile.height)):
                start = (
                    -(round(self._left * self._density) + row * tile.width * 3 // 8) % tile.width
                )
                for x in range(start - tile.width, filled.width, tile.width):
                    filled.paste(tile, (x, y), tile)
        return filled

    def stroke(
        self, points: Sequence[Point], width: float, paint: Image.Image | Colour, drop: float = 0
    ) -> None:
        unit = self._density * _SMOOTHING
        mask = Image.new("L", (self.image.width * _SMOOTHING, self.image.height * _SMOOTHING))
        pen, radius = ImageDraw.Draw(mask), width * unit / 2
        placed = [((x - self._left) * unit, (y + drop) * unit) for x, y in points]
        level = 255 if isinstance(paint, Image.Image) else paint[3]
        pen.line(placed, level, round(2 * radius))
        for x, y in placed:
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), level)
        ink = paint if isinstance(paint, Image.Image) else (*paint[:3], 255)
        self.image.paste(ink, (0, 0, *self.image.size), mask.reduce(_SMOOTHING))

    def fade_to(self, clip: Clip | None, start: float, end: float) -> None:
        shares = (
            (self._left + x / self._density - start) / (end - start)
            for x in range(self.image.width)
        )
        ramp = bytes(round(255 * min(max(share, 0), 1)) for share in shares)
        mask = Image.frombytes("L", (len(ramp), 1), ramp).resize(self.image.size)
        self.image.paste(self.tiled(clip), (0, 0), mask)

    def roll(self) -> None:
        """Soft light and shade, which make hills of a tile that repeats."""
        step = 16
        columns, rows = (round(side / self._density / step) + 1 for side in self.image.size)
        places = [(self._left + x * step, y * step) for y in range(rows) for x in range(columns)]
        shade = Image.new("L", (columns, rows))
        shade.putdata(
            [
                round(30 + 30 * math.sin(x / 170 + y / 120) * math.sin(x / 260 - y / 95))
                for x, y in places
            ]
        )
        mask = shade.resize(
            self.image.size, Image.Resampling.BILINEAR, (0.5, 0.5, columns - 0.5, rows - 0.5)
        )
        self.image.paste(INK, (0, 0, *self.image.size), mask)


def paint_strip(
    trail: Trail, grounds: Grounds, lands: Lands, number: int, height: float, density: float
) -> Image.Image:
    left = number * STRIP
    sheet = _Sheet(left, STRIP, height, density)
    sheet.image = sheet.tiled(lands[0][1])
    for (start, old), (end, new) in pairwise(lands):
        if new is not old:
            sheet.fade_to(new, start + (end - start) / 8, end - (end - start) / 8)
    if not grounds.is_flat:
        sheet.roll()
    for crossing in trail.crossings:
        if grounds.water and left - 120 < crossing[0] < left + STRIP + 120:
            course = trail.river(crossing, height)
            sheet.stroke(course, RIVER_WIDTH + 20, (*INK[:3], 70))
            sheet.stroke(course, RIVER_WIDTH + 8, (*INK[:3], 150))
            sheet.stroke(course, RIVER_WIDTH, sheet.tiled(grounds.water))
    if not (way := trail.near(left, left + STRIP)):
        return sheet.image
    if grounds.trail:
        sheet.stroke(way, _TRAIL_WIDTH + 14, (*INK[:3], 130), drop=2)
        sheet.stroke(way, _TRAIL_WIDTH + 8, _PALE if grounds.has_rails else _SAND)
        sheet.stroke(way, _TRAIL_WIDTH, _DIRT if grounds.has_rails else sheet.tiled(grounds.trail))
    else:
        sheet.stroke(way, 22, (*INK[:3], 110))
    return sheet.image


def paint_patch(ground: Clip, density: float) -> Image.Image:
    """A pond, or a piece of some other ground, for a landmark to stand on."""
    sheet = _Sheet(0, *PATCH, density)
    width, height = sheet.image.size

    def outline(share: float) -> Image.Image:
        mask = Image.new("L", (width * _SMOOTHING, height * _SMOOTHING))
        turns = [step * math.tau / 60 for step in range(60)]
        reaches = [
            (turn, share * (0.92 + 0.05 * math.sin(3 * turn) + 0.03 * math.sin(5 * turn + 1)))
            for turn in turns
        ]
        rim = [
            (width * (1 + r * math.cos(turn)), height * (1 + r * math.sin(turn)))
            for turn, r in reaches
        ]
        ImageDraw.Draw(mask).polygon(rim, 255)
        return mask.reduce(_SMOOTHING)

    patch = Image.new("RGBA", sheet.image.size, INK)
    patch.putalpha(outline(1).point(lambda level: level * 0.55))
    patch.paste(sheet.tiled(ground), (0, 0), outline(0.92))
    return patch
