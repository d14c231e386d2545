"""Moving a cell at a time."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Collider, Lives, Position, Sprite
from game.ecs.events import Cue
from game.ecs.geometry import Point
from game.ecs.mechanic import Mechanic, Premises
from game.ecs.parts import SHORTEST_TIME, Seconds, part
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import CELL
from game.ecs.world import World
from game.mechanics.bounds import is_in_field
from game.mechanics.collision import SOLID, Sensor
from game.mechanics.players import intent_of

HOP = Cue("hop")
BUMP = Cue("bump")
SLIDE = Cue("slide")
"""It has moved on by a cell without hopping."""

_FACING = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}


@part
@dataclass(slots=True)
class Hopper:
    """Moves a cell at a time."""

    cooldown: Annotated[int, Seconds("Seconds between hops.", SHORTEST_TIME, 10)] = 8
    ready_in: int = 0


@needs(Hopper)
def hopping(world: World) -> None:
    """Move a hopper that is ready by one cell, unless the edge or something solid is there."""
    for entity, (hopper, _, sprite) in world.query(Hopper, Position, Sprite):
        if hopper.ready_in:
            hopper.ready_in -= 1
        if hopper.ready_in or not (hop := wanted_hop(world, entity)):
            continue
        sprite.facing = _FACING[hop]
        if shift(world, entity, *hop):
            hopper.ready_in = hopper.cooldown
            world.emit(HOP, entity)
        else:
            world.emit(BUMP, entity)


def wanted_hop(world: World, entity: int) -> Point | None:
    """The way that it is told to go, unless it has just been hurt or that is off the field."""
    intent = intent_of(world, entity)
    if not (intent.dx or intent.dy) or ((lives := world.get(entity, Lives)) and lives.wounds):
        return None
    dx, dy = (0, intent.dy) if intent.dy else (intent.dx, 0)
    at = world.get(entity, Position)
    return (dx, dy) if at and is_in_field(world, next_cell(at, dx, dy)) else None


def next_cell(at: Position, dx: int, dy: int) -> Position:
    return Position(at.x + dx * CELL, at.y + dy * CELL)


def shift(world: World, entity: int, dx: int, dy: int) -> bool:
    """Move by a cell, unless the edge or something solid is there."""
    position, box = world.get(entity, Position), world.get(entity, Collider)
    if not (position and box):
        return False
    to = next_cell(position, dx, dy)
    if not is_in_field(world, to) or world.space.touching(to.x, to.y, box, (SOLID,)):
        return False
    position.x, position.y = to.x, to.y
    if sensor := world.get(entity, Sensor):
        sensor.moved = True
    return True


def hold(world: World, entity: int) -> None:
    """Keep it from hopping on the next tick."""
    if hopper := world.get(entity, Hopper):
        hopper.ready_in = max(hopper.ready_in, 2)


def just_landed(world: World, entity: int) -> bool:
    """Whether it came to its cell on this tick, so that what is there acts only once."""
    return entity in world.cued(HOP) or entity in world.cued(SLIDE)


def last_hop(sprite: Sprite) -> Point:
    """Its direction, which the sprite still faces."""
    return next(way for way, facing in _FACING.items() if facing == sprite.facing)


HOPPING = Mechanic(
    stats=[Stat("hops", "Take {}", "hop", cue=HOP, is_cost=True)],
    leaves_lane={Hopper},
    premises=Premises(on_player={Hopper}),
)
