"""Sizes and places that follow from a level. The checks, the setup and the editor all need them."""

from collections.abc import Sequence

from game.ecs.units import CELL, PIXEL
from game.levels.prefabs import Definition, box_of

HERO_X = 3 * CELL // 2
# Formations keep this far from the left edge, to leave the player room to react.
FRONT_LINE = 4 * CELL

_ELBOW_ROOM = 12 * PIXEL
_LEAST_SPACING = 39 * PIXEL


def row_spacing(definition: Definition) -> int:
    return max(_LEAST_SPACING, box_of(definition).height + _ELBOW_ROOM)


def column_centres(front_to_back: Sequence[Definition], width: int) -> list[int]:
    """Columns stand side by side against the right edge."""
    centres = []
    edge = width - CELL // 2
    for definition in reversed(front_to_back):
        room = max(_LEAST_SPACING, box_of(definition).width) + _ELBOW_ROOM
        centres.append(edge - room // 2)
        edge -= room
    return centres[::-1]
