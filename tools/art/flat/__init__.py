"""Draws `classic` and `contrast`: one set of flat shapes in two styles."""

from collections.abc import Sequence

from tools.art import sheet
from tools.art.flat import (
    armoury,
    cast,
    effects,
    enemies,
    frogger,
    going,
    grounds,
    maps,
    outfits,
    parts,
    race,
    shooter,
    starfall,
)
from tools.art.flat.palette import shrink_png
from tools.art.flat.style import CLASSIC, CONTRAST, Style
from tools.art.toybox import interface
from tools.art.toybox.interface.finishes import Finish

_GIF = "horse.gif"


def build_classic(only: Sequence[str]) -> None:
    classic = sheet.Skin(
        "classic",
        "Classic",
        CLASSIC.menu,
        _drawings(CLASSIC),
        fixed=True,
        ready_made={"horse": {"images": [_GIF]}},
    )
    race.write_horse_gif(CLASSIC, sheet.write(classic, shrink_png, only) / _GIF)


def build_contrast(only: Sequence[str]) -> None:
    drawings = _drawings(CONTRAST) | race.horses(CONTRAST)
    sheet.write(
        sheet.Skin("contrast", "Contrast", CONTRAST.menu, drawings, fixed=True), shrink_png, only
    )


def _drawings(style: Style) -> dict[str, sheet.Drawing]:
    subjects = (
        maps,
        frogger,
        parts,
        cast,
        grounds,
        shooter,
        armoury,
        starfall,
        enemies,
        race,
        going,
        effects,
    )
    plain = {key: drawing for each in subjects for key, drawing in each.drawings(style).items()}
    finish = Finish("bold" if style.accessible else "flat", style.menu)
    return plain | outfits.drawings(style, plain) | interface.drawings(finish)
