"""A race slows at the line, and a close one ends with a picture of the noses."""

from game.frame import Frame, Thing
from game.games.race.standings import finish_line, horses, leader, nose
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.rect import Rect
from game.ui.systems.stage import Stage
from game.ui.text.typefaces import DISPLAY
from game.ui.widgets.badges import tag

SLOW_MOTION = 0.3
_CLOSE = 9
_LAST_STRETCH = 24
_MOST_PICTURED = 3
_ZOOM = 2.1
_STRIP_HEIGHT = 92


def is_at_the_line(frame: Frame) -> bool:
    first = leader(frame)
    return first is not None and nose(first) >= finish_line(frame) - _LAST_STRETCH


def contenders(frame: Frame) -> list[Thing]:
    """Those within a nose of the lead, best first, if the line is near and they are several."""
    if not ((first := leader(frame)) and is_at_the_line(frame)):
        return []
    front = nose(first)
    close = sorted(
        (each for each in horses(frame) if nose(each) >= front - _CLOSE), key=nose, reverse=True
    )
    return close[:_MOST_PICTURED] if len(close) > 1 else []


def photo_height(frame: Frame) -> float:
    count = len(contenders(frame))
    return count and 30 + count * (_STRIP_HEIGHT + 4)


def draw_photo(canvas: Canvas, stage: Stage, area: Rect) -> None:
    close = contenders(stage.frame)
    if not close:
        return
    label, rest = area.cut_top(30)
    canvas.text("Photo finish", label, 19, stage.style.art.colours["text"], typeface=DISPLAY)
    front, x = nose(close[0]), area.right - 70
    for horse, strip in zip(close, rest.rows(_STRIP_HEIGHT, 4), strict=False):
        top = strip.cy - (horse.centre[1] - 3) * _ZOOM
        stage.draw_through(canvas, Lens(strip, _ZOOM, _ZOOM, x - front * _ZOOM, top), words=False)
        canvas.fill(Rect(x, strip.y, 2, strip.height), stage.style.art.colours["accent"])
        behind = round(front - nose(horse))
        words = f"#{horse.look.lane}" + f"  {behind} behind" * bool(behind)
        tag(canvas, words, strip.x + 6, strip.y + 6, 16)
