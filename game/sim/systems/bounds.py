from game.sim.components.core import Collider, Objective, Position, Velocity
from game.sim.components.motion import Bounds, Transient
from game.sim.effects import wound
from game.sim.world import World


def bounds(world: World) -> None:
    state = world.state
    top, foot = state.top, state.top + state.height
    for entity, (fence, position, box) in world.query(Bounds, Position, Collider):
        if fence.edge == "stop":
            position.x = min(max(position.x, box.width // 2), state.width - box.width // 2)
            position.y = min(max(position.y, top + box.height // 2), foot - box.height // 2)
        elif not 0 <= position.x <= state.width:
            wound(world, entity, "edge")
        elif position.y > foot:
            wound(world, entity, "behind")


def culling(world: World) -> None:
    """Runs after collision, so that a fast shot can hit something on its way out."""
    state = world.state
    width, top, foot = state.width, state.top, state.top + state.height
    for entity, (_, position, box, velocity) in world.query(
        Transient, Position, Collider, Velocity
    ):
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
            state.escaped += world.has(entity, Objective)
            world.despawn(entity)
