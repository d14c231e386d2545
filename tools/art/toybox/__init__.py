"""The default skin: chunky painted toys, lit from above. Also the app's icon."""

from collections.abc import Sequence
from pathlib import Path

from tools.art import sheet
from tools.art.toybox import (
    armoury,
    bosses,
    branding,
    crocodiles,
    effects,
    enemies,
    frogs,
    garrison,
    ground,
    horses,
    racecourse,
    scenery,
    seams,
    ships,
    sky,
    terrain,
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
    armoury,
    garrison,
    terrain,
    sky,
    horses,
    racecourse,
    effects,
    branding,
)
_ICON = sheet.SKINS.parent / "images" / "icon.png"
_ICON_PIXELS = 512


def build(only: Sequence[str]) -> None:
    drawings = {key: art for subject in _SUBJECTS for key, art in subject.drawings().items()}
    sheet.write(sheet.Skin("toybox", "Toybox", MENU, drawings), _shrink, only)


def build_icon(_: Sequence[str]) -> None:
    size = branding.ICON_SIZE
    _ICON.parent.mkdir(parents=True, exist_ok=True)
    sheet.render(branding.icon(), size, size, _ICON_PIXELS // size).save(_ICON, optimize=True)


def _shrink(picture: Path) -> None:
    # The sky's soft clouds would break into bands.
    if picture.stem != "sky":
        shrink(picture)
