"""Draws `classic` and `contrast`: one set of flat shapes in two styles."""

from tools.art import sheet
from tools.art.flat import effects, enemies, frogger, grounds, race, shooter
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
    race.write_gif(CLASSIC, sheet.write(classic) / _GIF)
    drawings = _drawings(CONTRAST) | race.horses(CONTRAST)
    sheet.write(sheet.Skin("contrast", "Contrast", CONTRAST.menu, drawings))


def _drawings(style: Style) -> dict[str, sheet.Drawing]:
    parts = (frogger, grounds, shooter, enemies, race, effects)
    return {key: drawing for part in parts for key, drawing in part.drawings(style).items()}
