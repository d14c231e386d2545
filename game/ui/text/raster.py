"""Paints a shaped line."""

import io
import math
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image

from game.ui.text.shaping import SUBPIXELS, Line

_PHASES = 4  # A glyph is drawn at this many places within a pixel, so that joined letters meet.
_REACH = 2  # In sizes, from the baseline. A pile of accents is cut off there.
_CLEAR = (255, 255, 255, 0)


class Ink(NamedTuple):
    image: Image.Image
    left: int
    top: int
    """Up from the baseline."""
    is_colour: bool
    """If not, it is white, and takes the text's colour."""


def paint(line: Line) -> list[Ink]:
    """Up to two images: the letters, and the emoji."""
    inks = []
    for glyph in line.glyphs:
        x, phase = divmod(round(glyph.x * _PHASES), _PHASES)
        ink = _glyph(glyph.font, glyph.id, phase)
        if ink and abs(glyph.y) < _REACH * line.size:
            inks.append(ink._replace(left=ink.left + x, top=ink.top + round(glyph.y)))
    kinds = ([ink for ink in inks if ink.is_colour == is_colour] for is_colour in (False, True))
    return [_merged(kind) for kind in kinds if kind]


def _merged(inks: list[Ink]) -> Ink:
    left, top = min(ink.left for ink in inks), max(ink.top for ink in inks)
    right = max(ink.left + ink.image.width for ink in inks)
    foot = min(ink.top - ink.image.height for ink in inks)
    image = Image.new("RGBA", (right - left, top - foot), _CLEAR)
    for ink in inks:
        image.alpha_composite(ink.image, (ink.left - left, top - ink.top))
    return Ink(image, left, top, inks[0].is_colour)


@lru_cache(maxsize=2048)
def _glyph(font: hb.Font, index: int, phase: int) -> Ink | None:
    face = font.face
    if face.has_color_png and (png := font.get_glyph_color_png(index).data):
        return _bitmap(png, font.get_glyph_extents(index))
    transform = (1 / SUBPIXELS, 0, 0, 1 / SUBPIXELS, phase / _PHASES, 0)
    if face.glyph_has_color_paint(index) or face.get_glyph_color_layers(index):
        painter = hb.RasterPaint()
        painter.transform = transform
        painter.set_glyph_extents(font.get_glyph_extents(index))
        painter.paint_glyph(font, index)
        return _rendered(painter.render())
    pen = hb.RasterDraw()
    pen.transform = transform
    pen.draw_glyph(font, index)
    return _rendered(pen.render())


def _bitmap(png: bytes, extents: hb.GlyphExtents) -> Ink:
    """Apple's and Noto's emoji are PNGs of fixed sizes, which HarfBuzz's wheels cannot decode."""
    size = (math.ceil(extents.width / SUBPIXELS), math.ceil(-extents.height / SUBPIXELS))
    with Image.open(io.BytesIO(png), formats=["PNG"]) as image:
        scaled = image.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
    left, top = round(extents.x_bearing / SUBPIXELS), round(extents.y_bearing / SUBPIXELS)
    return Ink(scaled, left, top, True)


def _rendered(raster: hb.RasterImage | None) -> Ink | None:
    if raster is None or not (raster.extents.width and raster.extents.height):
        return None
    box, is_colour = raster.extents, raster.format == hb.RasterFormat.BGRA32
    size = (box.width, box.height)
    # Rows come bottom first, and colours are premultiplied.
    if is_colour:
        image = Image.frombytes("RGBA", size, raster.buffer, "raw", "BGRa", box.stride, -1)
    else:
        image = Image.new("RGBA", size, _CLEAR)
        image.putalpha(Image.frombytes("L", size, raster.buffer, "raw", "L", box.stride, -1))
    return Ink(image, box.x_origin, box.y_origin + box.height, is_colour)
