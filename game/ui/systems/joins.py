"""Things of a kind that stand side by side are drawn as one, such as a hedge."""

from collections.abc import Iterable

from game.ecs.units import CELL_PIXELS
from game.frame import Thing

JOINED = "middle"
"""A sprite joins if it has this state."""
_ALONG = {(False, True): "start", (True, True): JOINED, (True, False): "end"}


def joined_states(things: Iterable[Thing]) -> dict[int, str]:
    """The state to draw each in, by its id. One that stands alone is left out."""
    cells = {(it.look.sprite, round(it.centre[0]), round(it.centre[1])): it.id for it in things}
    states = {}
    for (sprite, x, y), entity in cells.items():
        beside = (sprite, x - CELL_PIXELS, y) in cells, (sprite, x + CELL_PIXELS, y) in cells
        if any(beside):
            states[entity] = _ALONG[beside]
        elif (sprite, x, y - CELL_PIXELS) in cells or (sprite, x, y + CELL_PIXELS) in cells:
            states[entity] = "post"
    return states
