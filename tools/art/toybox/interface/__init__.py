"""The menus' panels, buttons, icons and scenery, for all three skins."""

from tools.art.sheet import Drawing
from tools.art.toybox.interface import icons, panels, scenery
from tools.art.toybox.interface.finishes import Finish


def drawings(finish: Finish) -> dict[str, Drawing]:
    return panels.drawings(finish) | icons.drawings(finish) | scenery.drawings(finish)
