"""A white border with round corners, for a photograph that has no background to remove."""

from functools import lru_cache

from PIL import Image, ImageDraw

from game.pictures.compositing import Size, alpha

_DRAWING_COLOURS = 32  # A picture with no more is a drawing, which is meant to fill its box.
_BORDER, _RADIUS = 0.06, 0.16  # Of the shorter side.
_SUPERSAMPLING = 4


def is_photograph(image: Image.Image) -> bool:
    is_opaque = not any(alpha(image).histogram()[:255])
    return is_opaque and image.getcolors(_DRAWING_COLOURS) is None


def framed(photograph: Image.Image) -> Image.Image:
    """The frame covers the photograph's edge, so the size stays the same."""
    outside, inside = _masks(photograph.size)
    result = Image.new("RGBA", photograph.size, "white")
    result.paste(photograph, mask=inside)
    result.putalpha(outside)
    return result


@lru_cache(maxsize=1)
def _masks(size: Size) -> tuple[Image.Image, Image.Image]:
    width, height = (side * _SUPERSAMPLING for side in size)
    side = min(width, height)

    def rounded(inset: float) -> Image.Image:
        mask = Image.new("L", (width, height))
        area = (inset, inset, width - 1 - inset, height - 1 - inset)
        ImageDraw.Draw(mask).rounded_rectangle(area, side * _RADIUS - inset, 255)
        return mask.reduce(_SUPERSAMPLING)

    return rounded(0), rounded(side * _BORDER)
