from typing import NamedTuple


class Rect(NamedTuple):
    """In layout units from the window's top left, y down."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def cx(self) -> float:
        return self.x + self.width / 2

    @property
    def cy(self) -> float:
        return self.y + self.height / 2

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, x: float, y: float | None = None) -> "Rect":
        y = x if y is None else y
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def centred(self, width: float, height: float) -> "Rect":
        return Rect(self.cx - width / 2, self.cy - height / 2, width, height)

    def around(self, hole: "Rect") -> list["Rect"]:
        """The strips of it that lie above, below, left of and right of the hole, if any do."""
        top, foot = max(self.y, hole.y), min(self.bottom, hole.bottom)
        strips = (
            Rect(self.x, self.y, self.width, top - self.y),
            Rect(self.x, foot, self.width, self.bottom - foot),
            Rect(self.x, top, hole.x - self.x, foot - top),
            Rect(hole.right, top, self.right - hole.right, foot - top),
        )
        return [each for each in strips if each.width > 0.01 and each.height > 0.01]

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """The strip that is cut off, and the rest. So for the other three sides."""
        rest = self._replace(y=self.y + height + gap, height=self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = self._replace(x=self.x + width + gap, width=self.width - width - gap)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / count
        return [Rect(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def rows(self, height: float, gap: float = 0) -> list["Rect"]:
        """As many rows of that height as fit."""
        count = int((self.height + gap + 0.01) // (height + gap))
        return [Rect(self.x, self.y + n * (height + gap), self.width, height) for n in range(count)]
