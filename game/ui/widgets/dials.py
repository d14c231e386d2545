"""Ways to show a setting's value."""

from game.ui.drawing.canvas import INK, faded, mixed
from game.ui.drawing.rect import Rect
from game.ui.widgets.gui import Gui


def switch(gui: Gui, rect: Rect, is_on: bool) -> None:
    """It says On or Off too, so that it does not depend on colour."""
    canvas, colours = gui.canvas, gui.colours
    trough = rect.centred(84, 32)
    canvas.fill(trough, INK, 16)
    canvas.fill(
        trough.inset(3), colours["good"] if is_on else mixed(INK, colours["muted"], 0.3), 13
    )
    knob, words = (trough.cut_right if is_on else trough.cut_left)(32, -8)
    canvas.disc(knob.cx, knob.cy, 16, INK)
    canvas.disc(knob.cx, knob.cy, 13, colours["text"])
    ink = colours["background" if is_on else "text"]
    canvas.text("On" if is_on else "Off", words, 16, ink, "centre", typeface=gui.typeface)


def rising_bars(gui: Gui, rect: Rect, filled: int, count: int) -> None:
    for n, place in enumerate(rect.columns(count, 1)):
        bar = place.cut_bottom(rect.height * (0.4 + 0.6 * (n + 1) / count))[0]
        gui.canvas.fill(bar, INK, 5)
        colour = gui.colours["good"] if n < filled else faded(gui.colours["muted"], 0.25)
        gui.canvas.fill(bar.inset(2), colour, 3)
