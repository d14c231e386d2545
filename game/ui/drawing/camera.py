"""Which part of the field is shown, and where."""

import math
from dataclasses import dataclass, replace

from game.frame import Frame
from game.ui.drawing.rect import Rect

Point = tuple[float, float]

# Seconds in which the camera closes most of the way to its target.
_LAG = 0.16
# Limits the zoom, so that what starts at the field's left edge is not drawn under the gutter.
_GUTTER_PER_ZOOM = 105


@dataclass(frozen=True)
class Framing:
    """The most of a field, in pixels, to show at once. Beyond that, the camera follows."""

    width: float = math.inf
    height: float = math.inf
    gutter: float = 0
    """Layout units to keep at the left. The field is then spread to fill the rest."""
    cover: bool = False
    """Fill the whole area, cropping the field rather than leaving bars."""
    lead: float = 170
    """Pixels from the middle of the view to a thing that is followed sideways."""
    scrolling_height: float = math.inf
    """How much to show of a field that is over `height`, and so must scroll anyway."""


WHOLE = Framing()


@dataclass(frozen=True)
class Lens:
    view: Rect
    zoom: float
    spread: float
    """Like `zoom`, for places along x. Pictures are never stretched."""
    x: float
    y: float
    """Where the field's top left corner falls."""
    bounds: Rect | None = None
    """The part of the view that is in play, if scenery goes on around it."""

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        return self.x + x * self.spread, self.y + y * self.zoom

    def to_field(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.x) / self.spread, (y - self.y) / self.zoom

    def rect(self, x: float, y: float, width: float, height: float) -> Rect:
        return Rect(*self.to_screen(x, y), width * self.spread, height * self.zoom)

    def widened(self, frame: Frame, view: Rect) -> "Lens":
        """With the same field in the same place, and scenery around it as far as that view."""
        field = self.rect(0, 0, frame.width, frame.height)
        left, top = max(view.x, min(field.x, self.view.x)), max(view.y, field.y)
        right, foot = min(view.right, field.right), min(view.bottom, field.bottom)
        return replace(self, view=view, bounds=Rect(left, top, right - left, foot - top))

    @property
    def heights(self) -> tuple[float, float]:
        """The field's y at the top and the foot of the view."""
        return self.to_field(0, self.view.y)[1], self.to_field(0, self.view.bottom)[1]


class Camera:
    def __init__(self, framing: Framing) -> None:
        self.framing = framing
        self._at: tuple[float, float] | None = None

    def follow(self, target: tuple[float, float], seconds: float) -> None:
        x, y = self._at or target
        share = 1 - math.exp(-seconds / _LAG)
        self._at = (x + (target[0] - x) * share, y + (target[1] - y) * share)

    def jump(self, target: tuple[float, float]) -> None:
        self._at = target

    def lens(self, frame: Frame, area: Rect) -> Lens:
        framing = self.framing
        room = area.width - framing.gutter
        width, height = min(frame.width, framing.width), min(frame.height, framing.height)
        if frame.height > framing.height:
            height = min(height, framing.scrolling_height)
        zoom = (max if framing.cover else min)(room / width, area.height / height)
        spread = zoom
        if framing.gutter:
            spread, zoom = (
                room / width,
                min(area.height / height, framing.gutter / _GUTTER_PER_ZOOM),
            )
        across = min(room, frame.width * spread)
        view = area.centred(across + framing.gutter, min(area.height, frame.height * zoom))
        x, y = self._at or (0, 0)
        left = min(max(x * spread - across / 2, 0), frame.width * spread - across)
        top = min(max(y * zoom - view.height / 2, 0), frame.height * zoom - view.height)
        return Lens(view, zoom, spread, view.x + framing.gutter - left, view.y - top)
