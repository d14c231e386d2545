"""Letters with a thick edge and a shadow, which can be read over any picture."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont


class Letter(NamedTuple):
    """Two pale pictures of one size, to be tinted, and their centre from the pen, y up."""

    edge: Image.Image
    face: Image.Image
    x: float
    y: float


def letter(character: str, file: Path, size: int) -> Letter:
    font, stroke, drop = _font(file, size), max(1, round(size * 0.1)), max(1, round(size * 0.07))
    left, top, right, foot = map(int, font.getbbox(character, stroke_width=stroke, anchor="ls"))
    box = (right - left + 2, foot - top + drop + 2)
    edge, face = Image.new("L", box), Image.new("L", box)
    for mask, width in ((edge, stroke), (face, 0)):
        ImageDraw.Draw(mask).text(
            (1 - left, 1 - top), character, 255, font, "ls", stroke_width=width
        )
    edge.paste(255, (0, drop), edge.copy())  # Its shadow.
    white, shaded = Image.new("L", box, 255), Image.new("L", box, 255)
    # The lower part of each letter is a shade darker, like the toys.
    shaded.paste(228, (0, round(1 - top - size * 0.26), *box))
    return Letter(
        Image.merge("RGBA", (white, white, white, edge)),
        Image.merge("RGBA", (white, shaded, shaded, face)),
        left - 1 + box[0] / 2,
        1 - top - box[1] / 2,
    )


@lru_cache(maxsize=32)
def _font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    # Given a path, FreeType cannot open a file on Windows whose name is not ASCII.
    with file.open("rb") as opened:
        # A lone letter needs no shaping.
        return ImageFont.truetype(opened, size, layout_engine=ImageFont.Layout.BASIC)
