"""The words of a sign, in a bubble beside it."""

from game.ecs.units import CELL_PIXELS
from game.frame import Frame, Thing
from game.mechanics.signs import SIGN
from game.ui.drawing.brush import Brush
from game.ui.drawing.canvas import BLACK, LINE_SPACING, faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour

_SIZE = 19
_PADDING = 12
_WIDEST, _MOST_LINES = 420, 4
_PAPER: Colour = (255, 246, 220, 255)
_INK: Colour = (29, 22, 56, 255)


def draw_signs(brush: Brush, frame: Frame) -> None:
    texts = {gauge.entity: gauge.text for gauge in frame.gauges if gauge.name == SIGN}
    for thing in (*frame.things, *frame.scenery) if texts else ():
        if thing.id in texts:
            _draw_bubble(brush, frame, thing, texts[thing.id])


def _draw_bubble(brush: Brush, frame: Frame, sign: Thing, text: str) -> None:
    """It keeps to the sign's own row, where it hides no traffic, on the side with more room."""
    canvas, lens = brush.canvas, brush.lens
    x, y = lens.to_screen(*sign.centre)
    way = 1 if sign.centre[0] <= frame.width / 2 else -1
    near = x + way * 0.75 * CELL_PIXELS * lens.zoom
    room = (lens.view.right - near if way > 0 else near - lens.view.x) - 3 * _PADDING
    lines = canvas.wrap_evenly(text, max(min(room, _WIDEST), 6 * _SIZE), _SIZE)[:_MOST_LINES]
    face = canvas.typeface_for(text)
    width = max(canvas.text_width(line, _SIZE, typeface=face) for line in lines) + 2 * _PADDING
    height = len(lines) * _SIZE * LINE_SPACING + _PADDING
    bubble = Rect(near if way > 0 else near - width, y - height / 2, width, height)
    boxes = (lens.rect(it.x, it.y, it.width, it.height) for it in frame.things if it.seat)
    opacity = 0.3 if any(box.overlaps(bubble) for box in boxes) else 1
    canvas.fill(bubble._replace(y=bubble.y + 4), faded(BLACK, 0.3 * opacity), 12)
    canvas.disc(near - way * 2, y, 7, faded(_PAPER, opacity))
    canvas.disc(near - way * 14, y - 5, 4, faded(_PAPER, opacity))
    canvas.fill(bubble, faded(_PAPER, opacity), 12)
    for line, row in zip(
        lines, bubble.inset(0, _PADDING / 2 - 0.5).rows(_SIZE * LINE_SPACING), strict=False
    ):
        canvas.text(line, row, _SIZE, faded(_INK, opacity + 0.3), "centre", typeface=face)
