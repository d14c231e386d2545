"""A camera that holds every rider, and takes in the line before the winner gets there."""

from collections.abc import Callable

from game.frame import Frame, Thing
from game.games.race.standings import finish_line, leader, nose
from game.ui.drawing.camera import Camera, Lens, Point
from game.ui.drawing.rect import Rect
from game.ui.systems.staging import Tracker

RUN_ON = 190
"""Pixels that the field gallops on once the race is decided."""

_BEHIND, _AHEAD = 210, 450
_WIDEST = 1_700
# The line is drawn into view while the leader covers this stretch before it.
_LINE_WANTED, _LINE_SHOWN = 640, 260
_LEAST_SKY, _LEAST_VERGE = 84, 22
_MOST_LANES_HIGH = 480
_SKY_SHARE = 0.6


def riders(frame: Frame) -> list[Thing]:
    return [each for each in frame.things if each.seat]


class DerbyTracker(Tracker):
    """Looks at the foremost rider, and between the riders' lanes."""

    def focus(self, frame: Frame, place: Callable[[Thing], Point]) -> Point:
        if not (field := riders(frame)):
            return 0, 0
        xs, ys = zip(*map(place, field), strict=True)
        return max(xs), (min(ys) + max(ys)) / 2


class DerbyCamera(Camera):
    def lens(self, frame: Frame, area: Rect) -> Lens:
        x, y = self._at or (0, 0)
        left, right = _span(frame, x)
        height = min(frame.height, _MOST_LANES_HIGH) + _LEAST_SKY + _LEAST_VERGE
        zoom = min(area.width / (right - left), area.height / height)
        # Spare width goes ahead of the riders, until it would go past the end of the course.
        across = area.width / zoom
        left = max(0, min(left, _end(frame) - across))
        spare = area.height / zoom - frame.height
        if spare >= _LEAST_SKY + _LEAST_VERGE:
            top = -spare * _SKY_SHARE
        else:
            lowest = frame.height + _LEAST_VERGE - area.height / zoom
            top = min(max(y - area.height / zoom / 2, -_LEAST_SKY), lowest)
        return Lens(area, zoom, zoom, area.x - left * zoom, area.y - top * zoom)


def _end(frame: Frame) -> float:
    return finish_line(frame) + RUN_ON + 50


def _span(frame: Frame, front: float) -> tuple[float, float]:
    """The stretch of track to show. Riders who are too far back for it are left out."""
    places = [each.x for each in riders(frame)] or [0]
    left = max(0, front - (max(places) - min(places)) - _BEHIND)
    right, line = max(front + _AHEAD, left + _BEHIND + _AHEAD), finish_line(frame)
    if first := leader(frame):
        share = min(max((nose(first) - line + _LINE_WANTED) / (_LINE_WANTED - _LINE_SHOWN), 0), 1)
        right += max(0, _end(frame) - right) * share**2 * (3 - 2 * share)
    if frame.outcome != "playing":
        # The focus runs on with the horses, and the picture must not.
        left = max(0, min(places) + 30 - _BEHIND)
    return max(left, right - _WIDEST), right
