"""Finding a way through moving threats.

Around the ship is a grid whose squares are one step of its flight. The squares that are free at one
moment are the bits of an integer, so a step in every direction from all of them is a few shifts.
"""

from collections.abc import Iterable, Sequence
from math import ceil, floor

TICKS_A_STEP = 3
STEPS = 12

Threat = tuple[float, float, float, float, float, float]
"""Its centre, its speed a step and how near is too near, each as x and y, in squares."""
Square = tuple[int, int]

_SIDE = 2 * STEPS + 1
_STRIDE = _SIDE + 1
_BLOCKS = [
    [sum(((1 << width) - 1) << row * _STRIDE for row in range(height)) for height in range(_STRIDE)]
    for width in range(_STRIDE)
]
_START = STEPS * _STRIDE + STEPS
_STRAIGHT = ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0))
# A diagonal is longer than a step, so only every other step may be one.
_MOVES = (_STRAIGHT, (*_STRAIGHT, (-1, -1), (-1, 1), (1, -1), (1, 1)))


def area(left: float, top: float, right: float, foot: float) -> int:
    """The squares whose centres are inside these edges, and the ship's own in any case."""
    x0, x1 = (min(max(x, -STEPS), STEPS) for x in (min(0, ceil(left)), max(0, floor(right))))
    y0, y1 = (min(max(y, -STEPS), STEPS) for y in (min(0, ceil(top)), max(0, floor(foot))))
    return _BLOCKS[x1 - x0 + 1][y1 - y0 + 1] << _START + y0 * _STRIDE + x0


def reachable(threats: Iterable[Threat], margin: float, field: int, safe_steps: int) -> list[int]:
    """Where the ship can be after each step, from none, for as long as it can be anywhere."""
    blocked = _blocked(threats, margin, safe_steps)
    layers = [1 << _START]
    for step in range(1, STEPS + 1):
        if not (layer := _spread(layers[-1], step) & field & ~blocked[step]):
            break
        layers.append(layer)
    return layers


def way_towards(layers: Sequence[int], goal_x: float, goal_y: float, steps: int) -> list[Square]:
    """The first steps, each to the square nearest the goal that still leads to the last layer."""
    viable = list(layers)
    for step in range(len(viable) - 1, 1, -1):
        viable[step - 1] &= _spread(viable[step], step)
    x = y = 0
    way = []
    for step in range(1, min(steps + 1, len(viable))):
        _, x, y = min(
            ((x + dx - goal_x) ** 2 + 2 * (y + dy - goal_y) ** 2, x + dx, y + dy)
            for dx, dy in _MOVES[step % 2]
            if viable[step] >> _START + (y + dy) * _STRIDE + x + dx & 1
        )
        way.append((x, y))
    return way


def _spread(squares: int, step: int) -> int:
    across = squares | squares << 1 | squares >> 1
    upright = across if step % 2 else squares
    return across | upright << _STRIDE | upright >> _STRIDE


def _blocked(threats: Iterable[Threat], margin: float, safe_steps: int) -> list[int]:
    """The bots spend most of their time here, so it avoids calls."""
    blocked = [0] * (STEPS + 1)
    for x, y, dx, dy, near_x, near_y in threats:
        # It also covers the ground that it crosses between two steps.
        wide, tall = near_x + margin + abs(dx) / 2, near_y + margin + abs(dy) / 2
        soonest = max((abs(x) - wide) / (1 + abs(dx)), (abs(y) - tall) / (1 + abs(dy)), safe_steps)
        for step in range(int(soonest) + 1, STEPS + 1):
            centre = x + dx * step
            x0, x1 = ceil(centre - wide), floor(centre + wide)
            if x0 > step or x1 < -step:
                continue
            centre = y + dy * step
            y0, y1 = ceil(centre - tall), floor(centre + tall)
            if y0 > step or y1 < -step:
                continue
            x0, x1 = x0 if x0 > -step else -step, x1 if x1 < step else step
            y0, y1 = y0 if y0 > -step else -step, y1 if y1 < step else step
            blocked[step] |= _BLOCKS[x1 - x0 + 1][y1 - y0 + 1] << _START + y0 * _STRIDE + x0
    return blocked
