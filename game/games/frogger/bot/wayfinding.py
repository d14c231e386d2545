"""The way round the obstacles that stand still, which a person sees at a glance."""

from collections import deque

from game.ecs.components import Collider, Position
from game.ecs.units import CELL
from game.ecs.world import World
from game.mechanics.collision import SOLID
from game.playtest.bots import drift

Cell = tuple[int, int]
"""A column and a row."""


def hops_to_the_top(world: World) -> dict[Cell, int]:
    """For each cell that has a way to the top row, were there no traffic."""
    state = world.state
    columns = range(state.width // CELL)
    rows = range(state.top // CELL, (state.top + state.height) // CELL + 1)
    unvisited = {(column, row) for column in columns for row in rows[1:]} - {
        (at.x // CELL, at.y // CELL)
        for entity, (at, box) in world.query(Position, Collider)
        if box.tag == SOLID and not drift(world, entity)
    }
    hops = {(column, rows[0]): 0 for column in columns}
    queue = deque(hops)
    while queue:
        column, row = cell = queue.popleft()
        for beside in ((column, row + 1), (column - 1, row), (column + 1, row), (column, row - 1)):
            if beside in unvisited:
                unvisited.remove(beside)
                hops[beside] = hops[cell] + 1
                queue.append(beside)
    return hops
