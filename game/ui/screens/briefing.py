"""The card that comes before a game: its name, what it asks, and its keys."""

from collections.abc import Sequence

from game.levels.level import Level
from game.stars import Star
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import detail_for
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.gui import Gui
from game.ui.widgets.key_caps import key_caps
from game.ui.widgets.surfaces import titled_card, well

_WIDTH = 640
_HINT_SIZE = 21


def draw_briefing(
    gui: Gui,
    field: Rect,
    level: Level,
    stars: Sequence[Star],
    controls: Sequence[tuple[str, str]],
    prompts: Sequence[tuple[str, str]],
) -> None:
    canvas, colours = gui.canvas, gui.colours
    hint_height = canvas.paragraph_height(level.spec.hint, _WIDTH - 52, _HINT_SIZE)
    lines = [controls[n : n + 2] for n in range(0, len(controls), 2)]
    rect = field.centred(_WIDTH, 130 + hint_height + 96 * bool(stars) + 40 * len(lines))
    rest = titled_card(gui, rect, level.name, 36)
    hint, rest = rest.cut_top(hint_height, 10)
    canvas.paragraph(level.spec.hint, hint, _HINT_SIZE, colours["text"], "centre")
    if stars:
        row, rest = rest.cut_top(86, 10)
        draw_stars(gui, stars, row)
    for line in lines:
        keys, rest = rest.cut_top(40)
        key_caps(gui, keys, line, 18)
    key_caps(gui, rest.cut_top(14)[1], prompts, 22, colour="accent")


def draw_stars(gui: Gui, stars: Sequence[Star], row: Rect) -> None:
    """Each with what it needs."""
    row = row.centred(min(row.width, 240 * len(stars)), row.height)
    for star, place in zip(stars, row.columns(len(stars), 8), strict=True):
        _draw_star(gui, star, place)


def _draw_star(gui: Gui, star: Star, place: Rect) -> None:
    canvas = gui.canvas
    well(gui, place)
    room = place.inset(8, 4)
    size = fitting_size(canvas, star.needs, room.width, (17, 15))
    is_long = canvas.text_width(star.needs, size, typeface=gui.typeface) > room.width
    words, picture = room.cut_bottom(40 if is_long else 30)
    if clip := gui.host.art.clip("icon.star"):
        texture = clip.texture(
            0, detail_for(canvas.scale), "plain" if star.earned else "silhouette"
        )
        tint = WHITE if star.earned else faded(gui.colours["muted"], 0.35)
        side = min(44, picture.height)
        canvas.picture(texture, picture.cx, picture.cy + 2, side, side, 0, tint)
    if is_long:
        canvas.paragraph(star.needs, words, size, gui.colours["text"], "centre")
    else:
        canvas.text(star.needs, words, size, gui.colours["text"], "centre", typeface=gui.typeface)
