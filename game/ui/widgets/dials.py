"""Switches, steppers and sliders."""

from collections.abc import Callable, Hashable
from functools import partial

from game.ui.drawing.canvas import INK, faded, mixed
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.widgets.gui import Gui
from game.ui.widgets.surfaces import plate
from game.ui.widgets.targets import Drag, Target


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


def stepper(
    gui: Gui, rect: Rect, label: str, value: str, adjust: Callable[[int], object], help: str = ""
) -> None:
    ink = plate(gui, rect, gui.add(Target(label, rect, partial(adjust, 1), adjust, help=help)))
    dial, words = rect.inset(8, 0).cut_right(min(190, rect.width * 0.56))
    gui.canvas.text(label, words.inset(6, 0), 19, ink, typeface=gui.typeface)
    arrows(gui, dial, label, value, adjust, ink)


def arrows(
    gui: Gui, dial: Rect, name: str, value: str, adjust: Callable[[int], object], ink: Colour
) -> None:
    """A value between two arrows for the mouse."""
    gui.canvas.text(value, dial.inset(26, 0), 19, ink, "centre", typeface=gui.typeface)
    for sign, way, cut in (("‹", -1, dial.cut_left), ("›", 1, dial.cut_right)):
        end = cut(36)[0]
        gui.add(Target((name, way), end, partial(adjust, way), takes_focus=False))
        gui.canvas.text(sign, end._replace(y=end.y - 3), 30, ink, "centre", typeface=gui.typeface)


def slider(
    gui: Gui,
    rect: Rect,
    name: Hashable,
    share: float,
    slide: Callable[[float], object],
    adjust: Callable[[int], object],
) -> None:
    line = rect.centred(rect.width - 20, 6)

    def drag(to: Drag) -> None:
        slide(min(max((to.x - line.x) / line.width, 0), 1))

    colour = gui.colours["accent" if gui.add(Target(name, rect, None, adjust, drag)) else "text"]
    gui.canvas.fill(line, faded(gui.colours["muted"], 0.35), 3)
    gui.canvas.fill(line._replace(width=line.width * share), colour, 3)
    gui.canvas.disc(line.x + line.width * share, line.cy, 9, colour)
