"""Sizes and places that follow from a level. The checks and the setups both need them."""

from collections.abc import Sequence

from game.levels.models.frogger import LaneSpec
from game.levels.prefabs import Definition
from game.sim.components.core import Collider
from game.sim.units import CELL, PIXEL, cells, whole_cells

HERO_X = 3 * CELL // 2
# Formations keep this far from the left edge, to leave the player room to react.
FRONT_LINE = 4 * CELL

_ELBOW_ROOM = 12 * PIXEL
_LEAST_SPACING = 39 * PIXEL


def box_of(definition: Definition) -> Collider:
    written = definition["collider"]
    width, height = cells(written.get("width", 1)), cells(written.get("height", 1))
    return Collider(width, height, written.get("tag", "none"))


def footprint(definition: Definition) -> int:
    """Cells that one of them takes in a lane."""
    return whole_cells(box_of(definition).width)


def takes_length(definition: Definition) -> bool:
    return "stretchy" in definition or box_of(definition).tag == "float"


def run_length(lane: LaneSpec, definition: Definition) -> int:
    return (takes_length(definition) and lane.length) or footprint(definition)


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
