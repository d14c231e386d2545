"""A text field that wraps, so that all of a long text can be read."""

from bisect import bisect_right
from functools import partial

from game.ui.drawing.canvas import WHITE, Canvas, faded
from game.ui.drawing.rect import Rect
from game.ui.widgets.fields import flat_frame
from game.ui.widgets.gui import Gui
from game.ui.widgets.targets import Target

LINE_MARK = "¶"
_SIZE = 16
_LINE = 21
_MARGIN = (8, 5)
_WIDEST_LINE = 120
_MOST_LINES = 200


def fits_a_line(gui: Gui, target: Target, width: float) -> bool:
    return len(_lines(gui.canvas, _shown(gui, target)[:_WIDEST_LINE], width - 12)) == 1


def area_height(gui: Gui, target: Target, width: float) -> float:
    return len(_lines(gui.canvas, _shown(gui, target), width)) * _LINE + 2 * _MARGIN[1]


def text_area(gui: Gui, target: Target) -> None:
    canvas, colours, rect = gui.canvas, gui.colours, target.rect
    text, room = _shown(gui, target), rect.inset(*_MARGIN)
    lines = _lines(canvas, text, rect.width)
    entry = gui.entry if gui.entry and gui.entry.id == target.id else None
    target.caret_at = partial(_caret_at, canvas, lines, room)
    flat_frame(gui, rect, gui.add(target))
    caret_line = bisect_right([start for start, _ in lines], entry.caret) - 1 if entry else -1
    for number, ((start, line), row) in enumerate(zip(lines, room.rows(_LINE), strict=False)):
        width = canvas.text(line.rstrip(), row, _SIZE, colours["text"])
        if entry and entry.is_selected:
            canvas.fill(row._replace(width=width), faded(WHITE, 0.25))
        if entry and number == caret_line:
            x = row.x + canvas.scroll_text(line, entry.caret - start, 2 * row.width, _SIZE)[1]
            canvas.fill(row._replace(x=x, width=2), colours["accent"])


def _shown(gui: Gui, target: Target) -> str:
    return gui.entry.text if gui.entry and gui.entry.id == target.id else target.text


def _lines(canvas: Canvas, text: str, width: float) -> list[tuple[int, str]]:
    """Each with where it starts. Unlike a paragraph's, they keep every space, for the caret."""
    lines: list[tuple[int, str]] = []
    start = 0
    while not lines or (start < len(text) and len(lines) < _MOST_LINES):
        rest = text[start : start + _WIDEST_LINE]
        end = max(1, _fitting(canvas, rest, width - 2 * _MARGIN[0]))
        if 0 <= (mark := rest.find(LINE_MARK, 0, end + 2)) < len(rest) - 2:
            end = mark + 2
        elif end < len(rest):
            end = rest.rfind(" ", 0, end + 1) + 1 or end
        lines.append((start, rest[:end]))
        start += end
    return lines


def _fitting(canvas: Canvas, text: str, width: float) -> int:
    """How many of its characters fit."""
    ends = range(1, len(text) + 1)
    return bisect_right(ends, width, key=lambda end: canvas.text_width(text[:end], _SIZE))


def _caret_at(canvas: Canvas, lines: list[tuple[int, str]], room: Rect, x: float, y: float) -> int:
    start, line = lines[min(max(int((y - room.y) / _LINE), 0), len(lines) - 1)]
    return start + _fitting(canvas, line, x - room.x + _SIZE / 4)
