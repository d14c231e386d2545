"""A camera that runs beside the field, and closes in on what matters."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.games.race.choreography import CROWD_LENGTH, FINALISTS, ROW
from game.ui.drawing.camera import Lens, Point
from game.ui.drawing.rect import Rect

CLOSEST = 2.5
_WIDEST_SPREAD = 1.8
_LAG = 0.55
_PUNCH = 1.25
# Pixels behind the last nose, for its horse and its name, and ahead of the first.
_BEHIND, _AHEAD = 230, 50


class Shot(NamedTuple):
    """The part of the course to show. x is measured from the pace, so the camera never trails."""

    x: float
    y: float
    width: float
    height: float


def framing(noses: Sequence[Point], is_crowd: bool) -> Shot:
    xs, ys = zip(*noses, strict=True)
    left, right = min(xs) - _BEHIND, max(xs) + _AHEAD
    if is_crowd:
        # Its rows sway and empty, which the camera must not chase.
        left, right = -CROWD_LENGTH - 25, 20
        ys = (ROW / 2, ROW * (FINALISTS - 0.5))
    height = max(ys) - min(ys) + ROW * (1.15 if is_crowd else 1.45)
    return Shot((left + right) / 2, (min(ys) + max(ys)) / 2 - ROW * 0.05, right - left, height)


def close_up(shot: Shot, subject: Point) -> Shot:
    """Nearer, with the subject well inside."""
    height = shot.height / _PUNCH
    slack = (shot.height - height + ROW) / 2
    y = min(max(subject[1], shot.y - slack), shot.y + slack)
    return Shot(shot.x * 0.7 + (subject[0] - 100) * 0.3, y, shot.width, height)


def zoom_for(shot: Shot, view: Rect) -> float:
    return min(view.height / shot.height, CLOSEST, 1.25 * view.width / shot.width)


class Camera:
    def __init__(self, shot: Shot) -> None:
        self.shot = self._aim = shot

    def follow(self, target: Shot, seconds: float) -> None:
        """It eases twice, so that a move starts as gently as it ends."""
        share = 1 - math.exp(-2 * seconds / _LAG)
        self._aim = _toward(self._aim, target, share)
        self.shot = _toward(self.shot, self._aim, share)

    def lens(self, view: Rect, pace: float) -> Lens:
        zoom = zoom_for(self.shot, view)
        spread = min(max(zoom, _WIDEST_SPREAD), view.width / self.shot.width)
        x, y = view.cx - (self.shot.x + pace) * spread, view.cy - self.shot.y * zoom
        return Lens(view, zoom, spread, x, y)


def _toward(shot: Shot, target: Shot, share: float) -> Shot:
    return Shot(*(a + (b - a) * share for a, b in zip(shot, target, strict=True)))
