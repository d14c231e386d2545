"""The words around the course: what is at stake, how many are left, and the commentary."""

from game.ui.drawing.canvas import INK, WHITE
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.games.race.hud import UNDER_ORDERS
from game.ui.games.race.show.course import Course
from game.ui.games.race.show.performance import Performance
from game.ui.text.typefaces import BOLD
from game.ui.widgets.fitting import fitting_size, whole_text

CAPTION_HEIGHT = 58


def draw_race(course: Course, performance: Performance, stake: str, area: Rect) -> None:
    """The whole picture, as the room and the GIF have it."""
    foot, field = area.cut_bottom(CAPTION_HEIGHT)
    course.draw(performance, field)
    course.canvas.layer()
    draw_signs(course, area, stake, "" if performance.is_final else f"{performance.running:,} left")
    line = performance.commentary.line if performance.show.tick else UNDER_ORDERS
    if performance.show.is_over:
        line = f"{performance.show.runners[performance.leader].name} wins!"
    draw_caption(course, foot, line, performance.progress, performance.show.is_over)


def draw_signs(course: Course, area: Rect, stake: str, count: str) -> None:
    bar = area.inset(12, 8).cut_top(46)[0]
    for words, picture, cut in ((stake, "trophy", bar.cut_left), (count, "ticket", bar.cut_right)):
        if words:
            width = course.canvas.text_width(words[:200], 26, typeface=BOLD)
            sign = cut(min(width + 76, bar.width * 0.56))[0]
            course.canvas.fill(sign.inset(-3), course.art.colours["accent"], 15)
            course.canvas.fill(sign, course.art.colours["background"], 12)
            badge, room = sign.inset(12, 5).cut_left(36, 10)
            icon(course.canvas, course.art, f"icon.{picture}", badge)
            size = fitting_size(course.canvas, words[:200], room.width, (26, 22, 19), BOLD)
            course.canvas.text(words, room, size, course.art.colours["text"], bold=True)


def draw_caption(
    course: Course, strip: Rect, line: str, progress: float = 0, is_result: bool = False
) -> None:
    canvas, colours = course.canvas, course.art.colours
    canvas.fill(strip, colours["background"])
    rail, room = strip.cut_top(6)
    canvas.fill(rail, INK)
    canvas.fill(rail._replace(width=rail.width * progress), colours["accent"])
    room = room.inset(20, 0)
    if is_result:
        whole_text(canvas, line, room, 42, colours["accent"])
    else:
        size = fitting_size(canvas, line, room.width, (34, 28, 24), BOLD)
        canvas.text(line, room, size, WHITE, "centre", bold=True)


def draw_proof(course: Course, strip: Rect, words: str, seed: str, fingerprint: str) -> None:
    """In place of the commentary, what the room needs to check the draw."""
    canvas, colours = course.canvas, course.art.colours
    canvas.fill(strip, colours["background"])
    proof, room = strip.inset(20, 6).cut_right(620, 16)
    canvas.lettering(
        words, room, fitting_size(canvas, words, room.width, (32, 28)), colours["accent"]
    )
    lines = f"Seed {seed}" if seed else "The seed is drawn at the off", f"Fingerprint {fingerprint}"
    for line, size, row in zip(lines, (19, 14), proof.rows(23), strict=True):
        canvas.text(line, row, size, colours["text"], "right")
