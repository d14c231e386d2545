"""A stick's tilt, or the way to the pointer, as keys.

Each axis is still, at half speed or at full speed. That gives sixteen directions, and eight of
them slowly too, in the same byte a tick as the keyboard. So replays need nothing more, and no
fraction ever reaches the simulation.
"""

import math

from game.mechanics.input import Action

ARROWS = Action.UP | Action.DOWN | Action.LEFT | Action.RIGHT
SLOWLY = Action.HALF_X | Action.HALF_Y

_ACROSS = (
    Action.LEFT,
    Action.LEFT | Action.HALF_X,
    Action.NONE,
    Action.RIGHT | Action.HALF_X,
    Action.RIGHT,
)
_DOWNWARDS = (
    Action.UP,
    Action.UP | Action.HALF_Y,
    Action.NONE,
    Action.DOWN | Action.HALF_Y,
    Action.DOWN,
)
_GENTLE = 0.75


def leaning(x: float, y: float) -> Action:
    """1 is full speed, and y points down. Under a quarter is a stick at rest."""
    push = math.hypot(x, y)
    if push >= _GENTLE:
        # Out to the edge of the square, so that a full tilt is full speed in any direction.
        x, y = (each / max(abs(x), abs(y)) for each in (x, y))
    return _ACROSS[2 + round(2 * x)] | _DOWNWARDS[2 + round(2 * y)]
