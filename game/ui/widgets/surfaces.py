"""What widgets stand on: plates, wells, boards, cards and ribbons."""

from game.ui.drawing.canvas import BLACK, faded, mixed
from game.ui.drawing.icons import icon
from game.ui.drawing.panels import panel
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.text.typefaces import DISPLAY, Typeface
from game.ui.widgets.gui import Gui

RADIUS = 9
_UP = 270
# A drawn button has a lip below its face, and a card a frame around its own.
_LIP = 2
_FRAME = 16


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


def titled_card(gui: Gui, rect: Rect, heading: str, size: float = 34, dim: float = 0) -> Rect:
    """A card with a ribbon across its top. Returns the room inside it."""
    inside = card(gui, rect, dim).cut_top(22)[1]
    ribbon(gui, heading, rect.cx, rect.y - 12, size)
    return inside


def signboard(gui: Gui, rect: Rect, heading: str = "") -> Rect:
    """A board that fills the rect, frame and ribbon included. Returns the room inside."""
    face = rect.inset(_FRAME - 4).cut_top(12 * bool(heading))[1]
    board(gui, face)
    if heading:
        ribbon(gui, heading, face.cx, face.y - 10, 24)
    return face.inset(16, 12).cut_top(10 * bool(heading))[1]
