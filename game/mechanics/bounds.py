"""The edges of the field."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.ecs.components import Collider, Position, Velocity
from game.ecs.geometry import clamped
from game.ecs.mechanic import Mechanic, Premises
from game.ecs.parts import Cells, Setting, part
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.damage import wound
from game.mechanics.objectives import Objective, Tally


@part
@dataclass(slots=True)
class Bounds:
    """May not leave the field."""

    edge: Annotated[Literal["stop", "hurt"], Setting("What the edge does to it.")] = "stop"
    margin: Annotated[int, Cells("Cells short of the edge that it stops.", 0, 1)] = 0


@part
@dataclass(slots=True)
class Transient:
    """Removed once all of it has left the field."""


def is_in_field(world: World, position: Position) -> bool:
    state = world.state
    return 0 <= position.x <= state.width and 0 <= position.y - state.top <= state.height


@needs(Bounds)
def bounds(world: World) -> None:
    """Stop or hurt what has crossed an edge."""
    state = world.state
    top, foot = state.top, state.top + state.height
    for entity, (fence, position, box) in world.query(Bounds, Position, Collider):
        if fence.edge == "stop":
            across, down = box.width // 2 + fence.margin, box.height // 2 + fence.margin
            position.x = clamped(position.x, across, state.width - across)
            position.y = clamped(position.y, top + down, foot - down)
        elif not 0 <= position.x <= state.width:
            wound(world, entity, "edge")
        elif position.y > foot:
            wound(world, entity, "behind")


@needs(Transient)
def culling(world: World) -> None:
    """Remove what is transient and has left the field."""
    state = world.state
    width, top, foot = state.width, state.top, state.top + state.height
    for entity, (_, position, box, velocity) in world.query(
        Transient, Position, Collider, Velocity
    ):
        if not (velocity.dx or velocity.dy):
            continue
        x, y = position.x, position.y
        if 0 < x < width and top < y < foot:
            continue
        # Something outside but heading in has yet to arrive.
        if (
            (velocity.dx < 0 and 2 * x + box.width <= 0)
            or (velocity.dx > 0 and 2 * (x - width) >= box.width)
            or (velocity.dy < 0 and 2 * (y - top) + box.height <= 0)
            or (velocity.dy > 0 and 2 * (y - foot) >= box.height)
        ):
            world.the(Tally).escaped += world.has(entity, Objective)
            world.despawn(entity)


BOUNDS = Mechanic(premises=Premises(on_player={Bounds}, steady={Transient}))
