"""Sizes and places that follow from a level. The checks, the setup and the editor all need them."""

from game.ecs.units import whole_cells
from game.games.frogger.model import FroggerSpec, RowSpec
from game.levels.models.legend import placed
from game.levels.prefabs import Definition, Lookup, box_of, tags_of
from game.mechanics.collision import SOLID
from game.mechanics.damage import hurt
from game.mechanics.players import PLAYER
from game.mechanics.riding import ride
from game.schedule import MECHANICS

FLOATS = MECHANICS.tags_causing(ride, PLAYER)
"""The tags of what a frog can ride."""


def footprint(definition: Definition) -> int:
    """Cells that one of them takes in a lane."""
    return whole_cells(box_of(definition).width)


def takes_length(definition: Definition) -> bool:
    return "stretchy" in definition or box_of(definition).tag in FLOATS


def run_length(lane: RowSpec, definition: Definition) -> int:
    return (takes_length(definition) and lane.length) or footprint(definition)


def marked_starts(spec: FroggerSpec, prefab: Lookup) -> list[tuple[int, int]]:
    """The column and row of each `start`, in reading order."""
    return [
        (column, row)
        for row, lane in enumerate(spec.lanes)
        for name, column in placed(lane.place, spec.legend)
        if "start" in (prefab(name) or {})
    ]


def barred_columns(lane: RowSpec, spec: FroggerSpec, prefab: Lookup) -> set[int]:
    """Where what is placed would wall a frog in, or hurt it."""
    barring = {SOLID, *MECHANICS.tags_causing(hurt, PLAYER)}
    return {
        column + cell
        for name, column in placed(lane.place, spec.legend)
        if (definition := prefab(name)) and tags_of(definition) & barring
        for cell in range(placed_length(definition))
    }


def placed_length(definition: Definition) -> int:
    return 1 if "stretchy" in definition else footprint(definition)
