"""A card that asks the player to wait."""

from game.ui.drawing.rect import Rect
from game.ui.widgets.gui import Gui
from game.ui.widgets.surfaces import card


def draw_waiting(gui: Gui, field: Rect, words: str) -> None:
    inside = card(gui, field.centred(480, 80))
    gui.canvas.text(words, inside, 24, gui.colours["text"], "centre", typeface=gui.typeface)
