import math

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour

COUNT_FROM = 3
SECONDS_A_COUNT = 0.6
COUNT_SIZE = 150


class Countdown:
    """It stands at zero until it is started."""

    def __init__(self) -> None:
        self._seconds_left = 0.0

    @property
    def count(self) -> int:
        return max(0, math.ceil(self._seconds_left / SECONDS_A_COUNT))

    def start(self) -> None:
        self._seconds_left = COUNT_FROM * SECONDS_A_COUNT

    def update(self, seconds: float) -> str:
        """Returns the sound that is due, if one is."""
        before = self.count
        self._seconds_left -= seconds
        return "" if self.count == before else "count" if self.count else "go"

    def draw(self, canvas: Canvas, view: Rect, colour: Colour) -> None:
        if self.count:
            canvas.lettering(str(self.count), view, COUNT_SIZE, colour, "centre")
