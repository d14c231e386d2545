"""Fields that take one line of text."""

from collections.abc import Callable

from game.ecs.rng import SEEDS
from game.errors import UserError
from game.ui.drawing.canvas import WHITE, Align, faded
from game.ui.drawing.rect import Rect
from game.ui.text.typefaces import DISPLAY, REGULAR
from game.ui.widgets.fitting import SQUEEZED, fitting_size
from game.ui.widgets.gui import Gui
from game.ui.widgets.surfaces import well
from game.ui.widgets.targets import Target


def flat_frame(gui: Gui, rect: Rect, is_lit: bool) -> None:
    canvas, colours = gui.canvas, gui.colours
    canvas.fill(rect, colours["accent"] if is_lit else faded(colours["muted"], 0.4), 7)
    canvas.fill(rect.inset(max(2 if is_lit else 1, 1 / canvas.scale)), colours["background"], 6)


def text_field(gui: Gui, target: Target, placeholder: str = "", align: Align = "left") -> None:
    canvas, colours, rect = gui.canvas, gui.colours, target.rect
    is_lit, size = gui.add(target), min(19, rect.height * 0.56)
    if not gui.is_plain:
        if is_lit:
            canvas.fill(rect.inset(-3), colours["accent"], 13)
        well(gui, rect)
    else:
        flat_frame(gui, rect, is_lit)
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
