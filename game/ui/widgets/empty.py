"""What a list shows while it has nothing in it."""

from game.ui.drawing.rect import Rect
from game.ui.widgets.gui import Gui
from game.ui.widgets.surfaces import signboard, symbol

_HEIGHT = 230


def empty_board(gui: Gui, area: Rect, icon: str, words: str, extra: float = 0) -> Rect:
    """An icon over a line of words. Returns `extra` height of room below them."""
    inside = signboard(gui, area.centred(900 if extra else 560, _HEIGHT + extra)).inset(12, 14)
    picture, rest = inside.cut_top(96, 10)
    line, rest = rest.cut_top(44)
    symbol(gui, icon, picture)
    gui.canvas.text(words, line, 24, gui.colours["text"], "centre", typeface=gui.typeface)
    return rest
