"""Sizes that follow from a level. The checks, the setup and the editor all need them."""

from game.ecs.units import whole_cells
from game.games.frogger.model import LaneSpec
from game.levels.prefabs import Definition, box_of
from game.mechanics.riding import FLOAT


def footprint(definition: Definition) -> int:
    """Cells that one of them takes in a lane."""
    return whole_cells(box_of(definition).width)


def takes_length(definition: Definition) -> bool:
    return "stretchy" in definition or box_of(definition).tag == FLOAT


def run_length(lane: LaneSpec, definition: Definition) -> int:
    return (takes_length(definition) and lane.length) or footprint(definition)
