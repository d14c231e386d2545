"""Small marks that stand on something else."""

from game.ui.drawing.canvas import BLACK, WHITE, Canvas, faded
from game.ui.drawing.rect import Rect
from game.ui.widgets.gui import Gui


def tag(canvas: Canvas, text: str, x: float, y: float, size: float = 15) -> None:
    """A few words on a dark plate, whose top left corner is at (x, y)."""
    plate = Rect(x, y, canvas.text_width(text, size, bold=True) + 14, size + 8)
    canvas.fill(plate, faded(BLACK, 0.7), 6)
    canvas.text(text, plate, size, WHITE, "centre", bold=True)


def warning_mark(gui: Gui, x: float, y: float) -> None:
    mark = Rect(x, y, 0, 0).centred(22, 22)
    gui.canvas.disc(x, y, 11, gui.colours["accent"])
    gui.canvas.text("!", mark, 17, gui.colours["background"], "centre", bold=True)
