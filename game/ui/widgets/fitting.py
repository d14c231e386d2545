"""Choosing a size at which text fits."""

from collections.abc import Sequence
from functools import lru_cache

from game.ui.drawing.canvas import WHITE, Align, Canvas
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.text import fonts
from game.ui.text.typefaces import BOLD, DISPLAY, Typeface

# Each size is a font to load, so there are few.
_SIZES = (64, 52, 42, 34, 28, 24, 20, 17, 14, 11, 8)
SPACING = 1.12
SQUEEZED = (17, 15)
"""Sizes to fall back on, before a name in a list is cut short."""


def fitting_size(
    canvas: Canvas, text: str, width: float, sizes: Sequence[float], typeface: Typeface = DISPLAY
) -> float:
    """The first size at which the text fits, or else the last."""
    fitting = (each for each in sizes if canvas.text_width(text, each, typeface=typeface) <= width)
    return next(fitting, sizes[-1])


def fitting_paragraph_size(canvas: Canvas, text: str, room: Rect, sizes: Sequence[float]) -> float:
    """As `fitting_size`, for text that wraps."""
    heights = ((each, canvas.paragraph_height(text, room.width, each)) for each in sizes)
    return next((size for size, height in heights if height <= room.height), sizes[-1])


def whole_text(
    canvas: Canvas,
    text: str,
    rect: Rect,
    largest: float,
    colour: Colour = WHITE,
    align: Align = "centre",
) -> None:
    """On as many lines as it needs, at the largest size that fits."""
    face = canvas.typeface_for(text, bold=True)
    size, lines = laid_out(text, round(rect.width), round(rect.height), largest, canvas.scale, face)
    pitch = size * SPACING
    rows = rect.centred(rect.width + 2, pitch * len(lines)).rows(pitch)
    for line, row in zip(lines, rows, strict=False):
        canvas.lettering(line, row, size, colour, align, face)


@lru_cache(maxsize=256)
def laid_out(
    text: str, width: int, height: int, largest: float, scale: float, face: Typeface = BOLD
) -> tuple[float, list[str]]:
    """A long word is broken at a hyphen, and elsewhere only if it would be too small to read."""
    for size in (each for each in _SIZES if each <= max(largest, _SIZES[-1])):
        font, room = fonts.font(face, max(4, round(size * scale))), width * scale
        lines = font.wrapped(text, room)
        if max(map(font.width, lines)) > room:
            lines = [
                each.replace("- ", "-") for each in font.wrapped(text.replace("-", "- "), room)
            ]
        if size <= 17:
            lines = [piece for line in lines for piece in font.broken(line, room)]
        if len(lines) * size * SPACING <= height + 1 and max(map(font.width, lines)) <= room:
            break
    return size, lines
