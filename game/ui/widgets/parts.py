"""Buttons, steppers, sliders and fields."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from game.ecs.rng import SEEDS
from game.errors import UserError
from game.ui.drawing.canvas import BLACK, WHITE, Align, Canvas, faded, mixed
from game.ui.drawing.icons import icon
from game.ui.drawing.panels import panel
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.text.typefaces import DISPLAY, REGULAR, Typeface
from game.ui.widgets.gui import Gui
from game.ui.widgets.targets import Drag, Target

RADIUS = 9
_UP = 270
# A drawn button has a lip below its face, and a card a frame around its own.
_LIP = 2
_FRAME = 16


class Choice(NamedTuple):
    label: str
    action: Callable[[], object] | None
    """None greys it out."""
    key: str = ""
    icon: str = ""
    """The NAME of a sprite `icon.NAME`, or any other sprite's key."""


def drawn(gui: Gui, name: str, rect: Rect, variant: int = 0) -> bool:
    """Draw the skin's panel of that name. If this says no, draw something flat instead."""
    return not gui.is_plain and panel(gui.canvas, gui.host.art, name, rect, variant)


def symbol(gui: Gui, name: str, rect: Rect) -> None:
    art = gui.host.art
    icon(gui.canvas, art, f"icon.{name}" if art.has(f"icon.{name}") else name, rect, _UP)


def plate(gui: Gui, rect: Rect, is_lit: bool, is_chosen: bool = False) -> Colour:
    """The ground of any widget. Returns the colour to write on it in."""
    colours = gui.colours
    name = "button_lit" if is_lit else "button_chosen" if is_chosen else "button"
    if drawn(gui, name, rect._replace(y=rect.y + _LIP).inset(-2 if is_lit else 0, -2 - is_lit)):
        return colours["background" if is_lit else "text"]
    if is_lit:
        gui.canvas.fill(rect, colours["accent"], RADIUS)
        return colours["background"]
    if is_chosen:
        gui.canvas.fill(rect, colours["text"], RADIUS)
    ground = mixed(colours["panel"], colours["muted"], 0.3 if is_chosen else 0.14)
    gui.canvas.fill(rect.inset(2 * is_chosen), ground, RADIUS - 2 * is_chosen)
    return colours["text"]


def list_row(gui: Gui, target: Target) -> Colour:
    """A row on a board, which is a button only while it has the focus. Returns its ink."""
    is_lit = gui.add(target)
    return plate(gui, target.rect, is_lit) if is_lit or gui.is_plain else gui.colours["text"]


def well(gui: Gui, rect: Rect) -> None:
    """A sunken ground, for what is read and not pressed."""
    if not drawn(gui, "well", rect):
        gui.canvas.fill(rect, gui.colours["background"], RADIUS)


def board(gui: Gui, rect: Rect) -> Rect:
    """A framed panel, whose frame reaches a little outside the rect. Returns the room inside."""
    if not drawn(gui, "card", rect.inset(-_FRAME)):
        gui.canvas.fill(rect._replace(y=rect.y + 6).inset(-2), faded(BLACK, 0.35), 18)
        gui.canvas.fill(rect, gui.colours["panel"], 16)
    return rect.inset(26, 20)


def card(gui: Gui, rect: Rect, dim: float = 0) -> Rect:
    """A board over all that is drawn so far. Returns the room inside it."""
    canvas = gui.canvas
    canvas.layer()
    if dim:
        canvas.fill(canvas.area, faded(gui.colours["background"], dim))
        canvas.layer()
    if gui.card_layer is None:
        gui.card_layer = len(canvas.layers) - 1
    return board(gui, rect)


def ribbon(
    gui: Gui, text: str, x: float, y: float, size: float = 34, typeface: Typeface = DISPLAY
) -> None:
    """A heading on a ribbon that is centred on (x, y), usually the top of a card."""
    canvas = gui.canvas
    width = min(canvas.text_width(text, size, typeface=typeface), canvas.area.width - 6 * size)
    words = Rect(x, y, 0, 0).centred(width + 2, size * 1.5)
    if not drawn(gui, "ribbon", words._replace(y=words.y + size / 6).inset(-1.7 * size, -size / 4)):
        canvas.fill(words.inset(-size / 2, 0), gui.colours["background"], RADIUS)
    canvas.lettering(text, words, size, gui.colours["text"], "centre", typeface)


def signboard(gui: Gui, rect: Rect, heading: str = "") -> Rect:
    """A board that fills the rect, frame and ribbon included. Returns the room inside."""
    face = rect.inset(_FRAME - 4).cut_top(12 * bool(heading))[1]
    board(gui, face)
    if heading:
        ribbon(gui, heading, face.cx, face.y - 10, 24)
    return face.inset(16, 12).cut_top(10 * bool(heading))[1]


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
) -> None:
    canvas, typeface, size = gui.canvas, typeface or gui.typeface, _label_size(rect)
    if choice.action is None:
        if not drawn(gui, "button_off", rect):
            canvas.fill(rect, faded(gui.colours["muted"], 0.08), RADIUS)
        ink = faded(gui.colours["muted"], 0.55)
        canvas.text(choice.label, rect, size, ink, "centre", typeface=typeface)
        return
    target = Target(choice.label if name is None else name, rect, choice.action, help=help)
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


SQUEEZED = (17, 15)
"""Sizes to fall back on, before a name in a list is cut short."""


def fitting_size(
    canvas: Canvas, text: str, width: float, sizes: Sequence[float], typeface: Typeface = DISPLAY
) -> float:
    """The first size at which the text fits, or else the last."""
    fitting = (each for each in sizes if canvas.text_width(text, each, typeface=typeface) <= width)
    return next(fitting, sizes[-1])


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


def text_field(gui: Gui, target: Target, placeholder: str = "", align: Align = "left") -> None:
    canvas, colours, rect = gui.canvas, gui.colours, target.rect
    is_lit, size = gui.add(target), min(19, rect.height * 0.56)
    if not gui.is_plain:
        if is_lit:
            canvas.fill(rect.inset(-3), colours["accent"], 13)
        well(gui, rect)
    else:
        canvas.fill(rect, colours["accent"] if is_lit else faded(colours["muted"], 0.4), 7)
        edge = max(2 if is_lit else 1, 1 / canvas.scale)
        canvas.fill(rect.inset(edge), colours["background"], 6)
    room, entry = rect.inset(8 if gui.is_plain else 14, 0), gui.entry
    if not (entry and entry.id == target.id):
        ink = colours["text"] if target.text else faded(colours["muted"], 0.75)
        if target.text and not gui.is_plain:
            size = fitting_size(canvas, target.text[:200], room.width, (size, *SQUEEZED), REGULAR)
        canvas.text(target.text or placeholder, room, size, ink, align, typeface=REGULAR)
        return
    shown, caret = canvas.scroll_text(entry.text, entry.caret, room.width, size)
    width = canvas.text(shown, room, size, colours["text"], typeface=REGULAR)
    mark = room.inset(0, 6)
    if entry.is_selected:
        canvas.fill(mark._replace(width=width), faded(WHITE, 0.25))
    canvas.fill(mark._replace(x=room.x + caret, width=2), colours["accent"])


def seed_field(
    gui: Gui, rect: Rect, seed: int | None, take: Callable[[int | None], object], if_none: str
) -> None:
    def enter(text: str) -> None:
        text = text.strip()
        if text and not (text.isascii() and text.isdigit() and int(text[:30]) < SEEDS):
            raise UserError(f"A seed is a whole number from 0 to {SEEDS - 1}.")
        take(int(text) if text else None)

    label, field = rect.cut_left(rect.height * 1.4)
    gui.canvas.text(
        "Seed",
        label,
        min(19, rect.height * 0.5),
        gui.colours["muted"],
        typeface=None if gui.is_plain else DISPLAY,
    )
    shown = "" if seed is None else str(seed)
    text_field(gui, Target("seed", field, text=shown, enter=enter), if_none)
