"""The caption, the names and the standings around a race."""

from game.frame import Frame
from game.games.race.standings import caption, finish_line, horses, leader, standings
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import BLACK, INK, WHITE, Canvas, faded
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.games.race.measures import LANE, START, progress
from game.ui.games.race.name_tags import MEDIUM, NARROW, WIDE, draw_tag
from game.ui.games.race.runners import LEAST_RUNNER_ZOOM
from game.ui.play.hud import Hud, draw_gauge, main_bar, pill
from game.ui.text.typefaces import BOLD, DISPLAY
from game.ui.widgets.fitting import fitting_size

STANDINGS_WIDTH = 215
UNDER_ORDERS = "Under starter's orders"
_LEAST_TAG_LANE = 26


def short_caption(frame: Frame) -> str:
    """A leader's name is shortened, and a winner's never."""

    def shorten(name: str) -> str:
        return name if frame.winners or len(name) <= 24 else f"{name[:23]}…"

    return caption(frame, shorten) if frame.tick else UNDER_ORDERS


def standings_rows(panel: Rect) -> list[Rect]:
    return panel.inset(10, 4).cut_top(34)[1].rows(30, 3)


def draw_caption(hud: Hud, bar: Rect) -> Rect:
    canvas, art, frame = hud.canvas, hud.art, hud.frame
    if gauge := main_bar(frame):
        place, bar = bar.cut_right(330, 16)
        draw_gauge(canvas, art, gauge, place)
    text = short_caption(frame)
    size = fitting_size(canvas, text, bar.width - 32, (24, 20, 15), BOLD)
    place = bar.inset(0, 6).cut_left(min(bar.width, canvas.text_width(text, size, True) + 32))[0]
    pill(hud, place)
    colour = art.colours["accent" if frame.winners else "text"]
    canvas.text(text, place.inset(15, 0), size, colour, typeface=BOLD)
    return bar._replace(width=0)


def draw_names(hud: Hud, lens: Lens) -> None:
    """Each rides behind its horse, in its lane."""
    canvas, stage, frame = hud.canvas, hud.stage, hud.frame
    canvas.layer(lens.view)
    top, foot = lens.heights
    lane, left = LANE * lens.zoom, lens.view.x + 4
    for horse in horses(frame):
        if top - horse.height < horse.y < foot:
            x, y = stage.rendering.place(horse, stage.part)
            x, y = lens.to_screen(x + horse.width / 2, y)
            x -= horse.width * max(lens.zoom, LEAST_RUNNER_ZOOM) + 4
            words, room = f"{horse.look.lane}  {horse.label}", x - left
            tint = hud.art.colours["accent"] if horse.look.lane in frame.winners else WHITE
            if lane < _LEAST_TAG_LANE:
                _draw_slip(canvas, words, Rect(left, y - lane / 2, max(room, 120), lane), tint)
            else:
                # Near the start there is less room, and the name must not cover its horse.
                shape = next((each for each in (WIDE, MEDIUM) if each.width + 30 < room), NARROW)
                zoom = min(1, round(lane / 44, 1))
                draw_tag(canvas, words, shape, x, y, zoom, tint, detail=zoom, left=left)
    canvas.layer()


def _draw_slip(canvas: Canvas, words: str, room: Rect, tint: Colour) -> None:
    """In a narrow lane, a tag's border would leave no room for its words."""
    size = min(20, max(11, round(room.height * 0.85)))
    width = min(canvas.text_width(words, size, True) + 12, room.width // 20 * 20, 320)
    slip = room.cut_right(width)[0].inset(0, 0.5)
    canvas.fill(slip, tint)
    canvas.text(words, slip.inset(5, 0), size, INK, bold=True)


def draw_progress(hud: Hud, lens: Lens) -> None:
    """While the line is out of sight, how far the player, or else the leader, has to go."""
    canvas, art, frame = hud.canvas, hud.art, hud.frame
    horse = frame.seated() or leader(frame)
    if not horse or lens.to_screen(finish_line(frame), 0)[0] <= lens.view.right:
        return
    strip = lens.view.inset(16, 8).cut_top(22)[0]
    canvas.fill(strip, faded(BLACK, 0.75), 11)
    label, line = strip.inset(10, 7).cut_right(52, 8)
    canvas.text("Finish", label, 15, WHITE, "right", typeface=DISPLAY)
    canvas.fill(line, faded(WHITE, 0.25), 4)
    share = progress(horse, max(1, finish_line(frame) - START))
    canvas.fill(line._replace(width=line.width * share), art.colours["accent"], 4)


def draw_standings(hud: Hud, panel: Rect) -> Rect:
    canvas, colours, frame = hud.canvas, hud.colours, hud.frame
    heading = panel.inset(12, 4).cut_top(30)[0]
    canvas.lettering("Result" if frame.winners else "Standings", heading, 20, colours["text"])
    mine = player.look.lane if (player := frame.seated()) else None
    order, rows = standings(frame), standings_rows(panel)
    if not frame.winners:
        rows = rows[:10]
    elif len(order) > len(rows):
        canvas.lettering("↑ ↓ for more", heading, 14, colours["text"], "right")
    first = max(0, min(hud.scroll, len(order) - len(rows)))
    for result, row in zip(order[first:], rows, strict=False):
        if result.number == mine:
            canvas.fill(row.inset(-2), colours["accent"], 13)
            canvas.fill(row, colours["background"], 11)
        else:
            pill(hud, row)
        place, name = row.inset(8, 0).cut_left(18 + 10 * len(str(len(order))))
        is_first = result.place == 1 and frame.tick
        if is_first:
            icon(canvas, hud.art, "icon.crown", place.cut_left(22)[0])
        elif frame.tick:
            canvas.text(
                str(result.place), place.inset(4, 0), 17, colours["muted"], typeface=DISPLAY
            )
        colour = colours["accent" if is_first else "text"]
        canvas.text(f"#{result.number} {result.name}", name, 16, colour, bold=True)
    return panel._replace(height=0)
