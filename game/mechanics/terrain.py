"""Ground that scrolls in from the right: walls, and whatever stands among them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.ecs.components import Collider, Velocity
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.systems import needs
from game.ecs.units import CELL, PIXEL, cell_centre
from game.ecs.world import World
from game.mechanics.armour import impassable
from game.mechanics.bounds import Transient
from game.mechanics.bullets import FLAK
from game.mechanics.objectives import Objective

WALL = "wall"
SCROLLED = "scroll"
# Walls are laid out of sight, so that the last one in view can be drawn joined to the next.
_LEAD = 2 * CELL
_TICKS_BETWEEN_SWEEPS = 3


class Piece(NamedTuple):
    column: int
    row: int
    prefab: str
    length: int
    """Cells of wall, which are one entity. 0 for anything else."""


@dataclass(frozen=True, slots=True)
class TerrainPlan:
    pieces: tuple[Piece, ...]
    """From the left."""
    walls: tuple[int, ...]
    """For each column, a bit for each row that is wall."""
    speed: int


@dataclass(slots=True)
class Terrain:
    """Is an objective until its last column has come into the field."""

    plan: TerrainPlan
    x: int
    """Where its left edge is."""
    laid: int = 0

    def walls_at(self, x: int) -> int:
        column = (x - self.x) // CELL
        return self.plan.walls[column] if 0 <= column < len(self.plan.walls) else 0


def rows_reached(entered: int, open_rows: int) -> int:
    """The open rows of a column that can be flown to from those that were entered. A bit a row."""
    reached, before = entered & open_rows, 0
    while reached != before:
        reached, before = (reached | reached << 1 | reached >> 1) & open_rows, reached
    return reached


def start_terrain(world: World, plan: TerrainPlan, skipped: int) -> None:
    # Every wave's terrain keeps to one grid.
    x = world.state.width + -(world.state.tick * plan.speed) % CELL - skipped * plan.speed
    terrain = Terrain(plan, x)
    world.create("terrain", terrain, Objective())
    _lay(world, terrain)


@needs(Terrain)
def scrolling(world: World) -> None:
    """Move the terrain on, and lay what is about to come into the field."""
    for entity, (terrain,) in world.query(Terrain):
        terrain.x -= terrain.plan.speed
        _lay(world, terrain)
        end = terrain.x + len(terrain.plan.walls) * CELL
        if end < 0:
            world.despawn(entity)
        elif end <= world.state.width:
            world.remove(entity, Objective)


@needs(Terrain)
def sheltering(world: World) -> None:
    """Remove the bullets that are inside walls. None can cross a cell between two sweeps."""
    if world.state.tick % _TICKS_BETWEEN_SWEEPS:
        return
    for _, (terrain,) in world.query(Terrain):
        for bullet, (at, _) in world.space.free.get(FLAK, ()):
            if at.y >= 0 and terrain.walls_at(at.x) >> at.y // CELL & 1:
                world.despawn(bullet)


def _lay(world: World, terrain: Terrain) -> None:
    pieces = terrain.plan.pieces
    while terrain.laid < len(pieces):
        column, row, prefab, length = pieces[terrain.laid]
        left, width = terrain.x + column * CELL, max(1, length) * CELL
        if left > world.state.width + _LEAD:
            return
        terrain.laid += 1
        if left + width > 0:
            drift = Velocity(-terrain.plan.speed)
            piece = world.spawn(prefab, left + width // 2, cell_centre(row), drift, Transient())
            if length:
                world.add(piece, Collider(width, CELL, WALL))


def _gauges(world: World) -> Iterator[Gauge]:
    for _, (terrain,) in world.query(Terrain)[:1]:
        yield Gauge(SCROLLED, 0, world.state.tick * terrain.plan.speed // PIXEL)


TERRAIN = Mechanic(contacts=impassable(WALL), gauges=_gauges)
