"""The status bar above a game, and the names and standings around a race."""

from game.ecs.mechanic import Gauge
from game.ecs.units import PIXEL, TICKS_A_SECOND
from game.frame import Frame
from game.games.race.setup import START
from game.games.race.standings import caption, finish_line, horses, leader, nose, standings
from game.mechanics.damage import HEALTH
from game.mechanics.waves import PROGRESS
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import BLACK, WHITE, Canvas, faded, mixed
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.systems.stage import Stage
from game.ui.drawing.textures import Art

BAR_HEIGHT = 52
STANDINGS_WIDTH = 215
OUTCOMES = {"won": "YOU WIN!", "lost": "YOU LOSE!"}
_MOST_HEARTS = 5


def clock(ticks: float) -> str:
    minutes, seconds = divmod(round(ticks / TICKS_A_SECOND, 1), 60)
    return f"{minutes:.0f}:{seconds:04.1f}"


def short_caption(frame: Frame) -> str:
    """A leader's name is shortened, and a winner's never."""

    def shorten(name: str) -> str:
        return name if frame.winners or len(name) <= 24 else f"{name[:23]}…"

    return caption(frame, shorten) if frame.tick else "Under starter's orders"


def draw_game(
    canvas: Canvas, stage: Stage, area: Rect, note: str = "", first_place: int = 0
) -> Lens:
    """A stage with all that goes around it. `first_place` scrolls a race's standings."""
    frame, art = stage.frame, stage.style.art
    bar, field = area.cut_top(BAR_HEIGHT)
    note = " · ".join(filter(None, [note, f"seed {stage.sim.seed}"]))
    canvas.fill(bar, art.colours["panel"])
    if not frame.leaders:
        _draw_status(canvas, art, frame, bar.inset(18, 0), stage.sim.level.name, note)
        return stage.draw(canvas, field)

    _draw_caption(canvas, art, frame, bar.inset(18, 0), note)
    panel, track = field.cut_right(STANDINGS_WIDTH)
    _draw_standings(canvas, art, frame, panel, first_place)
    lens = stage.draw(canvas, track)
    _draw_names(canvas, art, frame, lens, stage.camera.framing.gutter)
    if lens.to_screen(finish_line(frame), 0)[0] > lens.view.right:
        _draw_progress(canvas, art, frame, lens.view.inset(16, 8).cut_top(22)[0])
    return lens


def standings_rows(panel: Rect) -> list[Rect]:
    return panel.inset(10).cut_top(30)[1].rows(28, 3)


def _draw_status(canvas: Canvas, art: Art, frame: Frame, bar: Rect, name: str, note: str) -> None:
    colours = art.colours
    title, rest = bar.cut_left(300, 16)
    upper, lower = title.inset(0, 5).cut_top(24)
    canvas.text(name, upper, 20, colours["text"], bold=True)
    canvas.text(note, lower, 14, colours["muted"])

    lives, rest = rest.cut_right(160, 8)
    hearts = lives.inset(0, 12).columns(_MOST_HEARTS, 4)
    for place in hearts[::-1][: frame.lives if frame.lives <= _MOST_HEARTS else 1]:
        icon(canvas, art, "heart", place)
    if not 0 < frame.lives <= _MOST_HEARTS:
        room = lives.cut_right(36 if frame.lives else 0)[1]
        canvas.text(f"{frame.lives} lives", room, 20, colours["text"], "right", bold=True)
    score, middle = rest.cut_right(190, 16)
    canvas.text(f"Score {frame.score:,}", score, 24, colours["accent"], "right", bold=True)

    if gauge := main_bar(frame):
        _draw_gauge(canvas, art, gauge, middle)
    elif (waves := frame.gauge(PROGRESS)) and waves.most != 1:
        words = waves.text or f"Wave {waves.value}" + f" of {waves.most}" * bool(waves.most)
        canvas.text(words, middle, 20, colours["text"], "centre", bold=True)


def main_bar(frame: Frame) -> Gauge | None:
    """The player's own, or else a boss's."""
    bars = (each for each in frame.gauges if each.is_bar)
    return min(bars, key=lambda gauge: gauge.name == HEALTH, default=None)


def _draw_gauge(canvas: Canvas, art: Art, gauge: Gauge, area: Rect) -> None:
    label, rest = area.cut_left(canvas.text_width(gauge.text.upper(), 14, bold=True) + 10)
    canvas.text(gauge.text.upper(), label, 14, art.colours["muted"], bold=True)
    trough = rest.centred(rest.width, 18)
    canvas.fill(trough, art.colours["background"], 9)
    level = trough.inset(3)
    colour = art.colours["danger" if gauge.alarm else "good"]
    canvas.fill(level._replace(width=level.width * gauge.fraction), colour, 6)


def _draw_caption(canvas: Canvas, art: Art, frame: Frame, bar: Rect, note: str) -> None:
    aside, bar = bar.cut_right(min(260, canvas.text_width(note, 15)), 16)
    canvas.text(note, aside, 15, art.colours["muted"], "right")
    if gauge := main_bar(frame):
        place, bar = bar.cut_right(360, 16)
        _draw_gauge(canvas, art, gauge, place)
    text = short_caption(frame)
    size = next((size for size in (26, 20) if canvas.text_width(text, size, True) < bar.width), 15)
    canvas.text(text, bar, size, art.colours["accent" if frame.winners else "text"], bold=True)


def _draw_names(canvas: Canvas, art: Art, frame: Frame, lens: Lens, gutter: float) -> None:
    canvas.layer(lens.view)
    top, foot = lens.heights
    height = min(28, 46 * lens.zoom)
    size = min(17, max(11, height * 0.8))
    for horse in horses(frame):
        if top - horse.height < horse.y < foot:
            y = lens.to_screen(*horse.centre)[1]
            words = f"{horse.look.lane}  {horse.label}"
            # Once the horse has gone by, a long name has more room.
            room = min(2 * gutter, lens.to_screen(horse.x, 0)[0] - lens.view.x - gutter / 2)
            width = max(
                gutter * 0.76, min(canvas.text_width(words, size, True) + 16, room // 20 * 20)
            )
            plate = Rect(lens.view.x + 4, y - height / 2, width, height)
            mine = horse.id == frame.id_in() or horse.look.lane in frame.winners
            canvas.fill(
                plate,
                art.colours["accent"] if mine else faded(BLACK, 0.62),
                6 if height > 20 else 0,
            )
            colour = art.colours["background"] if mine else WHITE
            canvas.text(words, plate.inset(7, 0), size, colour, bold=True)
    canvas.layer()


def _draw_progress(canvas: Canvas, art: Art, frame: Frame, strip: Rect) -> None:
    """While the line is out of sight, how far the player, or else the leader, has to go."""
    if not (horse := frame.seated() or leader(frame)):
        return
    canvas.fill(strip, faded(BLACK, 0.75), 11)
    label, line = strip.inset(10, 7).cut_right(52, 8)
    canvas.text("FINISH", label, 13, WHITE, "right", bold=True)
    canvas.fill(line, faded(WHITE, 0.25), 4)
    length = max(1, finish_line(frame) - START / PIXEL)
    share = min(max((nose(horse) - START / PIXEL) / length, 0), 1)
    canvas.fill(line._replace(width=line.width * share), art.colours["accent"], 4)


def _draw_standings(canvas: Canvas, art: Art, frame: Frame, panel: Rect, first: int) -> None:
    colours = art.colours
    heading = panel.inset(10).cut_top(30)[0]
    canvas.text(
        "RESULT" if frame.winners else "STANDINGS", heading, 15, colours["muted"], bold=True
    )
    mine = player.look.lane if (player := frame.seated()) else None
    order, rows = standings(frame), standings_rows(panel)
    if not frame.winners:
        rows = rows[:10]
    elif len(order) > len(rows):
        canvas.text("↑ ↓ for more", heading, 14, colours["muted"], "right")
    for result, row in zip(order[max(0, min(first, len(order) - len(rows))) :], rows, strict=False):
        colour = colours["accent" if result.place == 1 and frame.tick else "text"]
        canvas.fill(
            row, mixed(colours["panel"], colours["muted"], 0.3 * (result.number == mine)), 6
        )
        place, name = row.inset(8, 0).cut_left(20 + 9 * len(str(len(order))))
        canvas.text(str(result.place), place, 16, colours["muted"], bold=True)
        canvas.text(f"#{result.number} {result.name}", name, 16, colour)
