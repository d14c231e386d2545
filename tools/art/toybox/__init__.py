"""The default skin: chunky painted toys, lit from above. Also the app's icon."""

from tools.art import sheet
from tools.art.toybox import (
    bosses,
    branding,
    crocodiles,
    effects,
    enemies,
    frogs,
    ground,
    horses,
    racecourse,
    scenery,
    seams,
    ships,
    sky,
    vehicles,
    wildlife,
)
from tools.art.toybox.palette import MENU
from tools.art.toybox.shrink import shrink

_SUBJECTS = (
    frogs,
    vehicles,
    wildlife,
    crocodiles,
    scenery,
    ground,
    seams,
    ships,
    enemies,
    bosses,
    sky,
    horses,
    racecourse,
    effects,
    branding,
)
_ICON = sheet.SKINS.parent / "images" / "icon.png"
_ICON_PIXELS = 512


def build() -> None:
    drawings = {key: art for subject in _SUBJECTS for key, art in subject.drawings().items()}
    folder = sheet.write(sheet.Skin("toybox", "Toybox", MENU, drawings))
    for picture in folder.glob("*.png"):
        # The sky's soft clouds would break into bands.
        if picture.stem != "sky":
            shrink(picture)
    size = branding.ICON_SIZE
    _ICON.parent.mkdir(parents=True, exist_ok=True)
    sheet.render(branding.icon(), size, size, _ICON_PIXELS // size).save(_ICON, optimize=True)
