"""The track's lengths in pixels, which is what frames are in."""

from game.ecs.units import PIXEL
from game.frame import Thing
from game.games.race import setup
from game.games.race.standings import nose

LANE = setup.LANE_HEIGHT / PIXEL
STAND = setup.STAND_HEIGHT / PIXEL
START = setup.START / PIXEL


def progress(horse: Thing, length: float) -> float:
    """From 0 at the start to 1 at the line."""
    return min(max((nose(horse) - START) / length, 0), 1)
