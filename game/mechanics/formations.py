"""Enemies that fly in along a curve, and sweep up and down in columns."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from game.ecs.components import Position
from game.ecs.geometry import Point, along_curve, back_and_forth
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.objectives import Tally


@dataclass(frozen=True, slots=True)
class Formation:
    """Sweeps up and down in step with the rest of its column."""

    x: int
    top: int
    span: int
    speed: int
    head_start: int

    def height_at(self, tick: int) -> int:
        return self.top + self.sweep_at(tick)

    def sweep_at(self, tick: int) -> int:
        return back_and_forth(self.head_start + tick * self.speed, self.span)


_Member = tuple[Formation, Position]


@dataclass(slots=True)
class Flight:
    """Follows a curve: to its place in a formation if it has one, or else away."""

    points: tuple[Point, ...]
    duration: int
    age: int
    """Negative while it waits its turn."""


@needs(Formation)
def formations(world: World) -> None:
    """Put each member of a formation in its place."""
    for members in world.cached(_in_step, world.query(Formation, Position)):
        first, _ = members[0]
        sweep = first.sweep_at(world.state.tick)
        for place, position in members:
            position.x, position.y = place.x, place.top + sweep


def _in_step(rows: Sequence[tuple[int, _Member]]) -> list[list[_Member]]:
    """Those that sweep together."""
    groups = defaultdict(list)
    for _, (place, position) in rows:
        groups[place.span, place.speed, place.head_start].append((place, position))
    return list(groups.values())


@needs(Flight)
def flights(world: World) -> None:
    """Move each flier along its curve. At the end it joins its formation, or has got away."""
    members = dict(world.query(Flight, Formation))
    for entity, (flight, position) in world.query(Flight, Position):
        flight.age += 1
        stays = entity in members
        if flight.age < flight.duration:
            points = (*flight.points, (position.x, position.y)) if stays else flight.points
            position.x, position.y = along_curve(points, flight.age, flight.duration)
        elif stays:
            world.remove(entity, Flight)
        else:
            world.the(Tally).escaped += 1
            world.despawn(entity)
