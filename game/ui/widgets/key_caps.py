"""Pictures of keys, with what each does."""

from collections.abc import Sequence

from game.ui.drawing.canvas import INK, WHITE, Align, faded
from game.ui.drawing.panels import panel
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import ColourName
from game.ui.widgets.gui import Gui

_ARROW_TURNS = {"←": 0, "↑": 90, "→": 180, "↓": 270}


def key_caps(
    gui: Gui,
    rect: Rect,
    pairs: Sequence[tuple[str, str]],
    size: float = 15,
    align: Align = "centre",
    opacity: float = 1,
    colour: ColourName = "text",
) -> None:
    """Keys and what they do, in a line. Those that do not fit are left out.

    A space separates keys, and two spaces separate sets of keys.
    """
    canvas, gap, face = gui.canvas, size * 1.1, gui.typeface
    shown, total = [], -gap
    for keys, does in pairs:
        caps = [(key, _cap_width(gui, key, size)) for key in _keys_in(gui, keys)]
        words = canvas.text_width(does, size, typeface=face) + 2
        width = caps_width(gui, keys, does, size) + gap
        if keys and total + width <= rect.width:
            shown.append((caps, does, words))
            total += width
    line = rect.centred(total, size * 1.75)
    line = line._replace(x=rect.x) if align == "left" else line
    for caps, does, words in shown:
        for key, width in caps:
            place, line = line.cut_left(width, 2)
            key_cap(gui, key, place, size, opacity)
        place, line = line.cut_left(words + 5, gap)
        if gui.is_plain:
            canvas.text(does, place.cut_left(5)[1], size, gui.colours["muted"])
        else:
            canvas.lettering(does, place.cut_left(5)[1], size, faded(gui.colours[colour], opacity))


def caps_width(gui: Gui, keys: str, does: str, size: float) -> float:
    caps = sum(_cap_width(gui, key, size) + 2 for key in _keys_in(gui, keys))
    return caps + 7 + gui.canvas.text_width(does, size, typeface=gui.typeface)


def _keys_in(gui: Gui, keys: str) -> list[str]:
    return [keys] if gui.is_plain else keys.split(" ")


def _cap_width(gui: Gui, key: str, size: float) -> float:
    width = gui.canvas.text_width(key, size * 0.9, typeface=gui.typeface) + size * 0.9
    return max(width, size * 1.6) if key else size / 3


def key_cap(gui: Gui, key: str, place: Rect, size: float, opacity: float = 1) -> None:
    canvas, ink = gui.canvas, faded(INK, opacity)
    if not key:
        return
    if gui.is_plain or not panel(canvas, gui.host.art, "key", place, tint=faded(WHITE, opacity)):
        canvas.fill(place, faded(gui.colours["panel"], opacity), 5)
        canvas.fill(place, faded(gui.colours["muted"], 0.25 * opacity), 5)
        ink = faded(gui.colours["text"], opacity)
    face = place._replace(y=place.y - 1)
    if key in _ARROW_TURNS and (arrow := gui.host.art.clip("icon.back")):
        # The typefaces' own arrows are hairlines.
        texture, side = arrow.texture(0, 1, "silhouette"), size * 0.95
        canvas.picture(texture, face.cx, face.cy, side, side, _ARROW_TURNS[key], ink)
    else:
        canvas.text(key, face, size * 0.9, ink, "centre", typeface=gui.typeface)
