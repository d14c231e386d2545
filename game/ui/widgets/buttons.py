"""Buttons, tiles, and the rows of a list."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from game.ui.drawing.canvas import Align, faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.text.typefaces import DISPLAY, Typeface
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.gui import Gui
from game.ui.widgets.surfaces import RADIUS, drawn, plate, symbol
from game.ui.widgets.targets import Target


class Choice(NamedTuple):
    label: str
    action: Callable[[], object] | None
    """None greys it out."""
    key: str = ""
    icon: str = ""
    """The NAME of a sprite `icon.NAME`, or any other sprite's key."""


def list_row(gui: Gui, target: Target) -> Colour:
    """A row on a board, which is a button only while it has the focus. Returns its ink."""
    is_lit = gui.add(target)
    return plate(gui, target.rect, is_lit) if is_lit or gui.is_plain else gui.colours["text"]


def button(
    gui: Gui,
    rect: Rect,
    choice: Choice,
    name: Hashable = None,
    *,
    is_chosen: bool = False,
    takes_focus: bool = True,
    align: Align = "centre",
    help: str = "",
    typeface: Typeface | None = None,
    adjust: Callable[[int], object] | None = None,
) -> None:
    canvas, typeface, size = gui.canvas, typeface or gui.typeface, _label_size(rect)
    if choice.action is None:
        if not drawn(gui, "button_off", rect):
            canvas.fill(rect, faded(gui.colours["muted"], 0.08), RADIUS)
        ink = faded(gui.colours["muted"], 0.55)
        canvas.text(choice.label, rect, size, ink, "centre", typeface=typeface)
        return
    target = Target(choice.label if name is None else name, rect, choice.action, adjust, help=help)
    target.takes_focus = takes_focus
    ink = plate(gui, rect, gui.add(target), is_chosen)
    room = rect.inset(min(14, rect.width / 16), 0)
    if choice.key:
        width = canvas.text(choice.key, room, 15, faded(ink, 0.75), "right", typeface=typeface)
        room = room.cut_right(width, 6)[1]
    if choice.icon and not (gui.is_plain and choice.label):
        side, gap = rect.height * 0.68, 8 * bool(choice.label)
        if align == "centre":
            width = side + gap + canvas.text_width(choice.label, size, typeface=typeface)
            room = room.centred(min(room.width, width + 1), room.height)
        picture, room = room.cut_left(side, gap)
        symbol(gui, choice.icon, picture)
    if not gui.is_plain:
        size = fitting_size(
            canvas, choice.label, room.width + 1, (size, size - 2, size - 4), typeface
        )
    canvas.text(choice.label, room, size, ink, align, typeface=typeface)


def tile(gui: Gui, rect: Rect, choice: Choice, name: Hashable = None) -> None:
    """An icon above its label, which is a button only while it has the focus."""
    canvas = gui.canvas
    is_lit = gui.add(Target(choice.label if name is None else name, rect, choice.action))
    label, picture = rect.inset(2, 4).cut_bottom(21)
    size = fitting_size(canvas, choice.label, label.width, (18, 16, 14, 12))
    if is_lit:
        canvas.text(choice.label, label, size, plate(gui, rect, True), "centre", typeface=DISPLAY)
    else:
        canvas.lettering(choice.label, label, size, gui.colours["text"], "centre")
    symbol(gui, choice.icon, picture._replace(y=picture.y - 5 * is_lit).inset(-4 * is_lit))


def button_row(gui: Gui, rect: Rect, choices: Sequence[Choice], chosen: str = "") -> None:
    """Each is as wide as its words need, and they share what is left."""
    needs = [
        gui.canvas.text_width(f"{each.label} {each.key}", _label_size(rect), True, gui.typeface)
        + rect.height * bool(each.icon)
        for each in choices
    ]
    spare = (rect.width - sum(needs) - 8 * (len(choices) - 1)) / len(choices)
    for choice, need in zip(choices, needs, strict=True):
        place, rect = rect.cut_left(need + spare, 8)
        button(gui, place, choice, is_chosen=choice.label == chosen)


def _label_size(rect: Rect) -> float:
    return min(28 if rect.height > 52 else 21, rect.height * 0.5)
