from collections.abc import Mapping

from game.sim.components.core import Collider, Lane, Position, Sensor, Velocity
from game.sim.effects import can_be_hurt
from game.sim.rules import ROWS_FOR, Contact
from game.sim.space import Body
from game.sim.world import World


def surveying(world: World) -> None:
    world.space.refresh(world.query(Position, Collider), world.query(Lane, Position, Collider))


def collision(world: World) -> None:
    for entity, (_, position, box) in world.query(Sensor, Position, Collider):
        if not (rows := ROWS_FOR.get(box.tag)):
            continue
        velocity = world.get(entity, Velocity)
        if velocity and (abs(velocity.dx) > box.width or abs(velocity.dy) > box.height):
            _sweep(world, entity, position, box, velocity, rows)
        elif touched := world.space.touching(position.x, position.y, box, rows):
            _react(world, entity, position.x, position.y, touched, rows)


def landing(world: World) -> None:
    """Check again after the player moves, or they could swap cells with a vehicle unharmed."""
    for entity, (sensor, position, box) in world.query(Sensor, Position, Collider):
        if sensor.moved:
            sensor.moved = False
            rows = ROWS_FOR.get(box.tag, {})
            touched = world.space.touching(position.x, position.y, box, rows)
            _react(world, entity, position.x, position.y, touched, rows)


def _sweep(
    world: World,
    entity: int,
    position: Position,
    box: Collider,
    velocity: Velocity,
    rows: Mapping[str, Contact],
) -> None:
    """Try each box's length of the way, so that nothing fast passes through a target."""
    steps = max(-(-abs(velocity.dx) // box.width), -(-abs(velocity.dy) // box.height))
    for back in reversed(range(steps)):
        x, y = position.x - velocity.dx * back // steps, position.y - velocity.dy * back // steps
        touched = world.space.touching(x, y, box, rows)
        if touched and _react(world, entity, x, y, touched, rows):
            return


def _react(
    world: World, entity: int, x: int, y: int, touched: list[Body], rows: Mapping[str, Contact]
) -> bool:
    if len(touched) > 1:
        order = list(rows)
        touched.sort(key=lambda b: (order.index(b[1][1].tag), _distance(b, x, y), b[0]))
    last = 0
    for body in touched:
        other, (place, collider) = body
        row = rows.get(collider.tag)
        if (
            row is None
            or other == last
            or (row.underfoot and 2 * abs(place.x - x) > collider.width)
            or (row.underfoot and 2 * abs(place.y - y) > collider.height)
            or (row.harms and not can_be_hurt(world, entity))
            or (row.strikes and not can_be_hurt(world, other))
        ):
            continue
        for effect in row.effects:
            effect(world, entity, body)
        if not row.also:
            return True
        last = other
    return False


def _distance(body: Body, x: int, y: int) -> int:
    place = body[1][0]
    return abs(place.x - x) + abs(place.y - y)
