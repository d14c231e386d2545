"""Flying round and round a closed curve, as a boss does."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Position, Sprite
from game.ecs.geometry import Point, along_curve
from game.ecs.mechanic import Mechanic
from game.ecs.parts import Count, Seconds, Setting, part
from game.ecs.systems import needs
from game.ecs.units import seconds
from game.ecs.world import World

_PERCENT = 100


@dataclass(frozen=True, slots=True)
class Waypoint:
    """A place on a route."""

    x: Annotated[int, Count("Percent of the field's width.", 0, _PERCENT)] = 80
    y: Annotated[int, Count("Percent of its height.", 0, _PERCENT)] = 50


@part
@dataclass(slots=True)
class Route:
    """Flies round a closed curve for ever. As one of a wave's `spawns`, it stays until shot."""

    points: Annotated[tuple[Waypoint, ...], Setting("The places, in order.")] = (Waypoint(),)
    lap: Annotated[int, Seconds("Seconds that a lap takes.", 1, 600)] = seconds(8)
    approach: Annotated[int, Seconds("Seconds to reach the first.", 0.1, 60)] = seconds(2)
    turns: Annotated[bool, Setting("Face the way that it flies, left or right.")] = False
    origin: Point = (0, 0)
    age: int = 0


@needs(Route)
def touring(world: World) -> None:
    """Ease each flier from where it was to the start of its route, and then take it round."""
    for _, (route, at, sprite) in world.query(Route, Position, Sprite):
        if not route.age:
            route.origin = (at.x, at.y)
        route.age += 1
        x, y = _place(world, route, max(0, route.age - route.approach))
        if (left := route.approach - route.age) > 0:
            whole = route.approach**3
            weight = left**2 * (3 * route.approach - 2 * left)
            x += (route.origin[0] - x) * weight // whole
            y += (route.origin[1] - y) * weight // whole
        if route.turns and x != at.x:
            sprite.facing = 180 * (x < at.x)
        at.x, at.y = x, y


def _place(world: World, route: Route, ticks: int) -> Point:
    state, count = world.state, len(route.points)
    leg, done = divmod(ticks * count, route.lap)
    around = (route.points[(leg + offset) % count] for offset in (-1, 0, 1, 2))
    corners = [
        (each.x * state.width // _PERCENT, each.y * state.height // _PERCENT) for each in around
    ]
    return along_curve(corners, route.lap + done, 3 * route.lap)


ROUTES = Mechanic(leaves_lane={Route})
