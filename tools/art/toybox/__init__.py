"""The default skin: chunky painted toys, lit from above. Also the app's icon."""

from collections.abc import Sequence
from pathlib import Path

from game.paths import RESOURCES
from tools.art import sheet
from tools.art.toybox import (
    armoury,
    awards,
    bosses,
    branding,
    chasers,
    courses,
    creatures,
    crocodiles,
    effects,
    endings,
    enemies,
    frogs,
    furniture,
    garrison,
    goals,
    going,
    ground,
    horses,
    interface,
    lights,
    maps,
    outfits,
    parts,
    racecourse,
    rafts,
    scenery,
    seams,
    ships,
    sky,
    terrain,
    traffic,
    vehicles,
    wildlife,
)
from tools.art.toybox.interface.finishes import Finish
from tools.art.toybox.palette import MENU
from tools.art.toybox.shrink import shrink

_SUBJECTS = (
    frogs,
    vehicles,
    wildlife,
    crocodiles,
    scenery,
    goals,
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
    parts,
    furniture,
    traffic,
    rafts,
    creatures,
    chasers,
    lights,
    racecourse,
    courses,
    going,
    effects,
    branding,
    outfits,
    endings,
    awards,
    maps,
)
_ICON = RESOURCES / "images" / "icon.png"
_ICON_PIXELS = 512


def drawings() -> dict[str, sheet.Drawing]:
    return {key: art for subject in _SUBJECTS for key, art in subject.drawings().items()}


def build(only: Sequence[str]) -> None:
    everything = drawings() | interface.drawings(Finish("toy", MENU))
    sheet.write(sheet.Skin("toybox", "Toybox", MENU, everything), _shrink, only)


def build_icon(_: Sequence[str]) -> None:
    size = branding.ICON_SIZE
    _ICON.parent.mkdir(parents=True, exist_ok=True)
    sheet.render(branding.icon(), size, size, _ICON_PIXELS // size).save(_ICON)
    sheet.recompress(_ICON)


def _shrink(picture: Path) -> None:
    # The sky's soft clouds would break into bands.
    if picture.stem not in ("sky", "ui.sky") and not picture.stem.startswith("horizon"):
        shrink(picture)
