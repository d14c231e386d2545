"""Homes and coins that come back, so that a contest never runs out of them."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ecs.components import Collider, Lane, Position, Velocity
from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.prefabs import part_of
from game.ecs.systems import needs
from game.ecs.units import PIXEL
from game.ecs.world import World
from game.mechanics.coins import COIN, COIN_TAG
from game.mechanics.crossing import HOME
from game.mechanics.goals import Home
from game.mechanics.objectives import Objective
from game.mechanics.players import Player
from game.mechanics.spawning import put_in_lane

RESTOCK = Cue("restock")

CLAIMED = "claimed"
"""The gauge of a filled home, on what fills it: the ticks left, with the seat as its text."""


@dataclass(slots=True)
class SpawnPoint:
    """A place where something stood at the start."""

    prefab: str
    x: int
    y: int
    lane: int
    every: int
    item: int
    due_in: int = 0
    tenant: int = 0
    """What has taken a home's place."""
    seat: int = 0


def add_spawn_points(world: World, every: int) -> None:
    for entity, (at, box, lane) in world.query(Position, Collider, Lane):
        is_home = world.has(entity, Home)
        if is_home or (box.tag == COIN_TAG and not world.has(entity, Velocity)):
            point = SpawnPoint(world.kinds[entity], at.x, at.y, lane.number, every, entity)
            # A home that will be back keeps the game going.
            world.create("spawn_point", point, *[Objective()] * is_home)


@needs(SpawnPoint)
def restocking(world: World) -> None:
    """Start the clock on what has just been taken, and put back what is due."""
    is_any_taken = world.cued(COIN) or world.cued(HOME)
    for _, (point,) in world.query(SpawnPoint):
        if point.due_in:
            point.due_in -= 1
            if not point.due_in:
                world.despawn(point.tenant)
                point.item = put_in_lane(world, point.prefab, point.x, point.y, point.lane)
                point.tenant = 0
                world.emit(RESTOCK, point.item)
        elif is_any_taken and point.item not in world.kinds:
            point.due_in = point.every
            _note_tenant(world, point)


def _note_tenant(world: World, point: SpawnPoint) -> None:
    home = part_of(world.prefabs[point.prefab], Home) or Home()
    for entity, (_, at) in world.query(Lane, Position):
        if world.kinds[entity] == home.becomes and (at.x, at.y) == (point.x, point.y):
            point.tenant = entity
    arrivals = [(abs(e.x * PIXEL - point.x), e.entity) for e in world.events if e.cue == HOME]
    if arrivals and (player := world.get(min(arrivals)[1], Player)):
        point.seat = player.seat


def _gauges(world: World) -> Iterator[Gauge]:
    for _, (point,) in world.query(SpawnPoint):
        if point.tenant:
            yield Gauge(CLAIMED, point.tenant, point.due_in, point.every, str(point.seat))


RESTOCKING = Mechanic(gauges=_gauges)
