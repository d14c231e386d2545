"""Messages that show for a while over any screen."""

from game.ui.drawing.canvas import BLACK, Canvas, faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import Art

MOST_SHOWN = 3
_WIDEST = 860
_SIZE = 18


class Notices:
    def __init__(self) -> None:
        self.seconds_left: dict[str, float] = {}

    def tell(self, message: str) -> None:
        self.seconds_left[message] = min(14, 2 + len(message) / 14)

    def update(self, seconds: float) -> bool:
        """Say whether one has gone. Those that wait their turn do not age."""
        shown = list(self.seconds_left)[:MOST_SHOWN]
        for message in shown:
            self.seconds_left[message] -= seconds
        gone = [message for message in shown if self.seconds_left[message] <= 0]
        for message in gone:
            del self.seconds_left[message]
        return bool(gone)

    def draw_aside(self, canvas: Canvas, art: Art) -> None:
        """One line at the foot, where it hides nothing of a game in play."""
        for message in list(self.seconds_left)[:1]:
            strip = canvas.area.cut_bottom(44)[0].inset(8)
            strip = strip.cut_right(min(strip.width, canvas.text_width(message[:200], 16) + 24))[0]
            canvas.layer()
            canvas.fill(strip, art.colours["text"], 8)
            canvas.text(message, strip.inset(10, 0), 16, art.colours["background"], "centre")

    def draw(self, canvas: Canvas, art: Art, is_low: bool = False) -> None:
        """Low ones pile up from the foot, for a screen whose tools are at the top."""
        y = 8.0 if is_low else 64.0
        for message in list(self.seconds_left)[:MOST_SHOWN]:
            width = min(_WIDEST, canvas.text_width(message[:200], _SIZE) + 4)
            height = min(120, canvas.paragraph_height(message, width, _SIZE))
            top = canvas.area.bottom - y - 10 - height if is_low else y + 10
            words = Rect(canvas.area.cx - width / 2, top, width, height)
            canvas.layer()
            canvas.fill(words.inset(-20, -12), faded(BLACK, 0.5), 12)
            canvas.fill(words.inset(-18, -10), art.colours["text"], 10)
            canvas.paragraph(message, words, _SIZE, art.colours["background"], "centre")
            y += height + 30
