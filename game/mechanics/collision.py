"""What has a sensor reacts to what it touches, as the contact table says.

The first row that matches wins, so "on a float" above "in water" is all that drowning needs.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from game.ecs.components import NO_TAG, Collider, Lane, Position, Velocity
from game.ecs.mechanic import Contact, Mechanic, Mechanics, Premises
from game.ecs.parts import part
from game.ecs.space import Body
from game.ecs.world import World

SOLID = "solid"
"""The tag of what cannot be hopped into."""


@part
@dataclass(slots=True)
class Sensor:
    """Reacts to what it touches, as the contact table says for its tag."""

    moved: bool = False


def surveying(world: World) -> None:
    """File every body by where it is, for the searches that follow."""
    world.space.refresh(world.query(Position, Collider), world.query(Lane, Position, Collider))


def collision(world: World) -> None:
    """Apply the contact table to what each sensor touches."""
    table, space = world.the(Mechanics).rows, world.space
    targets: dict[str, tuple[int, int]] = {}
    for entity, (_, position, box) in world.query(Sensor, Position, Collider):
        if not (rows := table.get(box.tag)):
            continue
        if velocity := world.get(entity, Velocity):
            if abs(velocity.dx) > box.width or abs(velocity.dy) > box.height:
                _sweep(world, entity, position, box, velocity, rows)
                continue
            # Shots are many, and for most of their flight they are nowhere near a target.
            left, right = targets.get(box.tag) or targets.setdefault(box.tag, space.extent(rows))
            if not left - box.width <= position.x <= right + box.width:
                continue
        if touched := space.touching(position.x, position.y, box, rows):
            _react(world, entity, position.x, position.y, touched, rows)


def landing(world: World) -> None:
    """Apply the contact table again to each sensor that has moved since `collision`."""
    for entity, (sensor, position, box) in world.query(Sensor, Position, Collider):
        if sensor.moved:
            sensor.moved = False
            rows = world.the(Mechanics).rows.get(box.tag, {})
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
    """Test along the way in steps of one box, so that nothing fast passes through a target."""
    steps = max(-(-abs(velocity.dx) // box.width), -(-abs(velocity.dy) // box.height))
    for back in reversed(range(steps)):
        x, y = position.x - velocity.dx * back // steps, position.y - velocity.dy * back // steps
        touched = world.space.touching(x, y, box, rows)
        if touched and _react(world, entity, x, y, touched, rows):
            return


def _react(
    world: World, entity: int, x: int, y: int, touched: list[Body], rows: Mapping[str, Contact]
) -> bool:
    """Say whether a row applied that ends the search."""
    if len(touched) > 1:
        _sort_by_priority(touched, list(rows), x, y)
    last = 0
    for body in touched:
        other, (place, collider) = body
        row = rows.get(collider.tag)
        if (
            row is None
            or other == last
            or (row.underfoot and 2 * abs(place.x - x) > collider.width)
            or (row.underfoot and 2 * abs(place.y - y) > collider.height)
            or (row.when and not row.when(world, entity, other))
        ):
            continue
        for effect in row.effects:
            effect(world, entity, body)
        if not row.also:
            return True
        last = other
    return False


def _sort_by_priority(touched: list[Body], tags: list[str], x: int, y: int) -> None:
    """In the table's order, then the nearest, then the oldest."""

    def priority(body: Body) -> tuple[int, int, int]:
        entity, (place, collider) = body
        return tags.index(collider.tag), abs(place.x - x) + abs(place.y - y), entity

    touched.sort(key=priority)


COLLISION = Mechanic(
    premises=Premises(on_player={Sensor, Collider}, steady={Collider}, tags={NO_TAG, SOLID})
)
