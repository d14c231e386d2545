"""A board as a person takes it in at a glance: what stands still, and where it is busy."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from game.ecs.components import NO_TAG, Collider, Lane, Lives, Position, Sprite
from game.ecs.prefabs import Bundle, freeze, required_part
from game.ecs.units import CELL, cell_centre
from game.ecs.world import World
from game.games.frogger.layout import FLOATS
from game.games.frogger.scouting.rehearsal import (
    FIXTURES,
    LASTING,
    Cell,
    cell_of,
    cell_on_board,
    stands_still,
)
from game.mechanics.belts import BELT, Conveyor
from game.mechanics.collision import Sensor
from game.mechanics.colours import Colour
from game.mechanics.crossing import Crossing
from game.mechanics.cycles import Cycle
from game.mechanics.hopping import Hopper
from game.mechanics.input import Intent
from game.mechanics.lilies import LILY
from game.mechanics.riding import FLOAT, GROUND, WATER, Rider
from game.mechanics.spawning import Spawner

_KEPT = (Position, Lane, Colour, *FIXTURES, *LASTING)


class Sketch(NamedTuple):
    """It has no ids, so one level gives the same sketch on most seeds."""

    width: int
    top: int
    height: int
    frog: Bundle
    things: tuple[Bundle, ...]
    busy_rows: frozenset[int]
    busy_cells: frozenset[Cell]
    currents: frozenset[tuple[int, int]]
    """Each row that carries the frog, with 1 for rightwards or -1."""


def sketch(world: World, frog: int, unseen: Collection[str] = ()) -> Sketch:
    """Water that has floats is drawn as ground. So is anything with an `unseen` tag."""
    busy_rows, ferried = _traffic(world)
    things, busy_cells, currents = [], set(), set(ferried.items())
    for entity, (at, box) in world.query(Position, Collider):
        if not stands_still(world, entity):
            continue
        row, tag, is_lane = at.y // CELL, box.tag, box.width >= world.state.width
        if cycle := world.get(entity, Cycle):
            if not cycle.repeat:
                continue
            tag = _at_its_best({each.tag for each in cycle.phases})
        if tag == BELT and is_lane:
            busy_rows.add(row)
            currents.add((row, 1 if (world.get(entity, Conveyor) or Conveyor()).speed > 0 else -1))
        elif cycle or tag == LILY:
            busy_cells.add(cell_of(at))
        if tag in (BELT, *unseen) or (tag == WATER and row in ferried):
            tag = GROUND
        kept = [each for each in world.components(entity) if isinstance(each, _KEPT)]
        # A switch trades a sprite's state with one in a lasting part, which tells boards apart.
        is_lasting = any(isinstance(each, tuple(LASTING)) for each in kept)
        sprite = (world.get(entity, Sprite) if is_lasting else None) or Sprite()
        things.append(freeze([*kept, replace(box, tag=tag), Sprite(state=sprite.state)]))
    state = world.state
    marks = frozenset(busy_rows), frozenset(busy_cells), frozenset(currents)
    return Sketch(state.width, state.top, state.height, _frog(world, frog), tuple(things), *marks)


def _traffic(world: World) -> tuple[set[int], dict[int, int]]:
    """The rows that have moving traffic, and the direction of those in which some of it floats."""
    moving = [
        (at.y // CELL, spawner.traffic)
        for _, (spawner, at) in world.query(Spawner, Position)
        if spawner.traffic.speed
    ]
    ferried = {
        row: traffic.direction
        for row, traffic in moving
        for name in (traffic.prefab, *([traffic.swap.prefab] if traffic.swap else []))
        if required_part(world.prefabs[name], Collider).tag in FLOATS
    }
    return {row for row, _ in moving}, ferried


def _at_its_best(tags: set[str]) -> str:
    """What changes with time can be waited for."""
    if len(tags) == 1:
        return tags.pop()
    return FLOAT if tags & FLOATS else NO_TAG


def _frog(world: World, frog: int) -> Bundle:
    at = world.get(frog, Position) or Position()
    column, _ = cell_on_board(world, at)
    own = [each for each in world.components(frog) if isinstance(each, (Collider, *LASTING))]
    plain = (Sensor(), Hopper(), Rider(), Lives(), Sprite(), Intent(), Crossing())
    return freeze([Position(cell_centre(column), at.y), *own, *plain])
