"""Buttons, steppers, sliders and fields."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from game.ecs.rng import SEEDS
from game.errors import UserError
from game.ui.drawing.canvas import BLACK, WHITE, Align, faded, mixed
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.widgets.gui import Gui
from game.ui.widgets.targets import Drag, Target

RADIUS = 9


class Choice(NamedTuple):
    label: str
    action: Callable[[], object] | None
    """None greys it out."""
    key: str = ""


def plate(gui: Gui, rect: Rect, is_lit: bool, is_chosen: bool = False) -> Colour:
    """The ground of any widget. Returns the colour to write on it in."""
    colours = gui.colours
    if is_lit:
        gui.canvas.fill(rect, colours["accent"], RADIUS)
        return colours["background"]
    if is_chosen:
        gui.canvas.fill(rect, colours["text"], RADIUS)
    ground = mixed(colours["panel"], colours["muted"], 0.3 if is_chosen else 0.14)
    gui.canvas.fill(rect.inset(2 * is_chosen), ground, RADIUS - 2 * is_chosen)
    return colours["text"]


def card(gui: Gui, rect: Rect, dim: float = 0) -> Rect:
    """A panel over all that is drawn so far. Returns the room inside it."""
    canvas = gui.canvas
    canvas.layer()
    if dim:
        canvas.fill(canvas.area, faded(BLACK, dim))
    canvas.fill(rect._replace(y=rect.y + 6).inset(-2), faded(BLACK, 0.35), 18)
    canvas.fill(rect, gui.colours["panel"], 16)
    return rect.inset(26, 20)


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
) -> None:
    label, action, key = choice
    size = min(21, rect.height * 0.5)
    if action is None:
        gui.canvas.fill(rect, faded(gui.colours["muted"], 0.08), RADIUS)
        gui.canvas.text(label, rect, size, faded(gui.colours["muted"], 0.55), "centre", bold=True)
        return
    target = Target(label if name is None else name, rect, action, takes_focus=takes_focus)
    target.help = help
    ink = plate(gui, rect, gui.add(target), is_chosen)
    room = rect.inset(min(14, rect.width / 16), 0)
    if key:
        room = room.cut_right(gui.canvas.text(key, room, 15, faded(ink, 0.7), "right"), 6)[1]
    gui.canvas.text(label, room, size, ink, align, bold=True)


def button_row(gui: Gui, rect: Rect, choices: Sequence[Choice], chosen: str = "") -> None:
    """Each is as wide as its words need, and they share what is left."""
    size = min(21, rect.height * 0.5)
    needs = [gui.canvas.text_width(f"{each.label} {each.key}", size, True) for each in choices]
    spare = (rect.width - sum(needs) - 8 * (len(choices) - 1)) / len(choices)
    for choice, need in zip(choices, needs, strict=True):
        place, rect = rect.cut_left(need + spare, 8)
        button(gui, place, choice, is_chosen=choice.label == chosen)


def stepper(
    gui: Gui, rect: Rect, label: str, value: str, adjust: Callable[[int], object], help: str = ""
) -> None:
    ink = plate(gui, rect, gui.add(Target(label, rect, partial(adjust, 1), adjust, help=help)))
    dial, words = rect.inset(8, 0).cut_right(min(190, rect.width / 2))
    gui.canvas.text(label, words.inset(6, 0), 19, ink)
    gui.canvas.text(value, dial.inset(26, 0), 19, ink, "centre", bold=True)
    for sign, way, cut in (("‹", -1, dial.cut_left), ("›", 1, dial.cut_right)):
        end = cut(36)[0]
        gui.add(Target((label, way), end, partial(adjust, way), takes_focus=False))
        gui.canvas.text(sign, end._replace(y=end.y - 3), 30, ink, "centre", bold=True)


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
    canvas.fill(rect, colours["accent"] if is_lit else faded(colours["muted"], 0.4), 7)
    canvas.fill(rect.inset(max(2 if is_lit else 1, 1 / canvas.scale)), colours["background"], 6)
    room, entry = rect.inset(8, 0), gui.entry
    if not (entry and entry.id == target.id):
        ink = colours["text"] if target.text else faded(colours["muted"], 0.75)
        canvas.text(target.text or placeholder, room, size, ink, align)
        return
    shown, caret = canvas.scroll_text(entry.text, entry.caret, room.width, size)
    width = canvas.text(shown, room, size, colours["text"])
    mark = room.inset(0, 6)
    if entry.is_selected:
        canvas.fill(mark._replace(width=width), faded(WHITE, 0.25))
    canvas.fill(mark._replace(x=room.x + caret, width=2), colours["accent"])


def key_caps(gui: Gui, rect: Rect, pairs: Sequence[tuple[str, str]], size: float = 15) -> None:
    """Keys and what they do, centred in a line. Those that do not fit are left out."""
    canvas, gap = gui.canvas, size * 1.1
    shown, total = [], -gap
    for key, does in pairs:
        cap = canvas.text_width(key, size, bold=True) + size * 0.8
        words = canvas.text_width(does, size) + 2
        if key and total + cap + words + gap + 6 <= rect.width:
            shown.append((key, does, cap, words))
            total += cap + words + gap + 6
    rect = rect.centred(total, size * 1.6)
    for key, does, cap, words in shown:
        place, rect = rect.cut_left(cap, 6)
        canvas.fill(place, faded(gui.colours["muted"], 0.25), 5)
        canvas.text(key, place, size, gui.colours["text"], "centre", bold=True)
        place, rect = rect.cut_left(words, gap)
        canvas.text(does, place, size, gui.colours["muted"])


def seed_field(
    gui: Gui, rect: Rect, seed: int | None, take: Callable[[int | None], object], if_none: str
) -> None:
    def enter(text: str) -> None:
        text = text.strip()
        if text and not (text.isascii() and text.isdigit() and int(text[:30]) < SEEDS):
            raise UserError(f"A seed is a whole number from 0 to {SEEDS - 1}.")
        take(int(text) if text else None)

    label, field = rect.cut_left(rect.height * 1.4)
    gui.canvas.text("Seed", label, min(19, rect.height * 0.5), gui.colours["muted"])
    shown = "" if seed is None else str(seed)
    text_field(gui, Target("seed", field, text=shown, enter=enter), if_none)
