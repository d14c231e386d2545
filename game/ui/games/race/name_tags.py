"""A name on a plate that rides behind its horse. Each is one picture, so a crowd costs little."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import arcade
from PIL import Image, ImageDraw

from game.ui.drawing.canvas import INK, WHITE, Canvas
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import to_texture
from game.ui.text import fonts
from game.ui.text.typefaces import BOLD
from game.ui.widgets.fitting import SPACING, laid_out

_LONGEST = 50
_LEAST_READABLE = 17
_PADDING, _POINT, _EDGE = 8, 9, 2
_SUPERSAMPLING = 3


class TagShape(NamedTuple):
    """The most room for the words, and their largest size."""

    width: int
    height: int
    size: int


NARROW, MEDIUM, WIDE = TagShape(160, 38, 24), TagShape(240, 38, 28), TagShape(330, 38, 28)


def draw_tag(
    canvas: Canvas,
    name: str,
    shape: TagShape,
    x: float,
    y: float,
    zoom: float = 1,
    tint: Colour = WHITE,
    *,
    detail: float = 1,
    left: float | None = None,
) -> None:
    """It points at (x, y), unless that would put it over `left`. It is sharp at zoom `detail`."""
    texture, scale = tag_for(canvas, name, shape, detail)
    width, height = (side / scale * zoom for side in texture.size)
    x = x - width if left is None else max(x - width, left)
    x, y = canvas.snapped(x), canvas.snapped(y - height / 2)
    canvas.picture(texture, x + width / 2, y + height / 2, width, height, 0, tint)


def tag_for(
    canvas: Canvas, name: str, shape: TagShape, detail: float = 1
) -> tuple[arcade.Texture, float]:
    """With its pixels to a unit. It is kept, so asking early saves a stutter."""
    scale = round(canvas.scale * detail, 2)
    return _painted(name, shape, scale), scale


def wording(name: str, shape: TagShape, scale: float) -> tuple[float, list[str]]:
    """The size and the lines. A name that a room could not read loses words from its middle."""
    for form in _shorter_and_shorter(name):
        cut = form if len(form) <= _LONGEST else f"{form[: _LONGEST - 1]}…"
        size, lines = laid_out(cut, *shape, scale)
        if cut == form and size >= min(_LEAST_READABLE, shape.size):
            break
    return size, lines


def _shorter_and_shorter(name: str) -> Iterator[str]:
    """The end is kept longest, as it is what tells two relatives' or namesakes' tags apart."""
    yield name
    first, *rest = re.split(r"(?<=[ -])(?=[^ -])", name)
    for n in range(max(1, len(rest) - 5), len(rest)):
        yield f"{first.rstrip(' -')}… {''.join(rest[n:])}"


@lru_cache(maxsize=200)
def _painted(name: str, shape: TagShape, scale: float) -> arcade.Texture:
    from game.ui.text.raster import paint

    size, lines = wording(name, shape, scale)
    font = fonts.font(BOLD, max(4, round(size * scale)))
    shaped, pitch = [font.shaped(line) for line in lines], font.size * SPACING
    words = max(line.width for line in shaped)
    height = max(shape.size * SPACING * scale, pitch * len(lines)) + 6 * scale
    tag = _plate(round(words + (2 * _PADDING + _POINT) * scale), round(height), scale)
    for n, line in enumerate(shaped):
        x = _PADDING * scale + (words - line.width) / 2
        baseline = tag.height / 2 + (n - (len(lines) - 1) / 2) * pitch + font.size * 0.35
        for image, left, top, is_colour in paint(line):
            ink = image if is_colour else Image.new("RGBA", image.size, INK)
            tag.paste(ink.convert("RGB"), (round(x + left), round(baseline - top)), image)
    return to_texture(tag)


def _plate(width: int, height: int, scale: float) -> Image.Image:
    width, height, unit = width * _SUPERSAMPLING, height * _SUPERSAMPLING, scale * _SUPERSAMPLING
    image = Image.new("RGBA", (width, height), (*INK[:3], 0))
    pen, neck, middle = ImageDraw.Draw(image), width - _POINT * unit, height / 2
    for inset, colour in ((0, INK), (_EDGE * unit, WHITE)):
        body = (inset, inset, neck + _EDGE * unit - inset, height - 1 - inset)
        pen.rounded_rectangle(body, 8 * unit - inset, colour)
        reach = _POINT * unit - 1.4 * inset
        point = [(neck, middle - reach), (neck + reach, middle), (neck, middle + reach)]
        pen.polygon(point, colour)
    return image.reduce(_SUPERSAMPLING)
