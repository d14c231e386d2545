"""Draws `classic` and `contrast`: one set of flat shapes in two styles."""

from pathlib import Path

from tools.art import sheet
from tools.art.flat import effects, enemies, frogger, grounds, race, shooter
from tools.art.flat.palette import shrink_png
from tools.art.flat.style import CLASSIC, CONTRAST, Style

_GIF = "horse.gif"


def build() -> None:
    classic = sheet.Skin(
        "classic",
        "Classic",
        CLASSIC.menu,
        _drawings(CLASSIC),
        ready_made={"horse": {"images": [_GIF]}},
    )
    race.write_horse_gif(CLASSIC, _write(classic) / _GIF)
    drawings = _drawings(CONTRAST) | race.horses(CONTRAST)
    _write(sheet.Skin("contrast", "Contrast", CONTRAST.menu, drawings))


def _drawings(style: Style) -> dict[str, sheet.Drawing]:
    parts = (frogger, grounds, shooter, enemies, race, effects)
    return {key: drawing for part in parts for key, drawing in part.drawings(style).items()}


def _write(skin: sheet.Skin) -> Path:
    folder = sheet.write(skin)
    for path in folder.glob("*.png"):
        shrink_png(path)
    return folder
