"""A wave's `spawns`: strings of fliers that come at set times, and leave when their paths end."""

from dataclasses import dataclass

from game.ecs import rng
from game.ecs.components import Sprite
from game.ecs.geometry import Point
from game.ecs.prefabs import Bundle, thaw
from game.ecs.systems import needs
from game.ecs.units import seconds
from game.ecs.world import World
from game.mechanics.formations import Flight
from game.mechanics.lifetimes import Lifetime
from game.mechanics.loot import Loot
from game.mechanics.objectives import Objective
from game.mechanics.patterns import Attacks
from game.mechanics.routes import Route

NOTICE = seconds(1)
_MOST_HESITATION = seconds(0.5)


@dataclass(frozen=True, slots=True)
class Marker:
    """Shows where something is about to come in."""

    prefab: str
    x: int
    y: int
    facing: int
    reached: int
    """Ticks into the flight."""


@dataclass(frozen=True, slots=True)
class SpawnPlan:
    prefab: str
    overrides: Bundle
    times: range
    """The tick of the wave on which each one starts."""
    path: tuple[Point, ...]
    flight_time: int
    step: int
    scatter: int
    drop: str
    marker: Marker | None


@dataclass(slots=True)
class Timeline:
    """Is an objective until all of its fliers have been sent."""

    plans: tuple[SpawnPlan, ...]
    stream: int
    age: int
    last: int


def start_timeline(world: World, plans: tuple[SpawnPlan, ...], stream: int, skipped: int) -> None:
    """Those that would still be in flight after the skipped ticks start part of the way along."""
    timeline = Timeline(plans, stream, skipped, max(plan.times[-1] for plan in plans))
    world.create("timeline", timeline, Objective())
    for index, plan in enumerate(plans):
        stays = any(kind is Route for kind, _ in world.prefabs[plan.prefab])
        for rank, time in enumerate(plan.times):
            if time <= skipped and (stays or skipped - time < plan.flight_time):
                _send(world, timeline, index, rank)


@needs(Timeline)
def dispatching(world: World) -> None:
    """Send the fliers that are due, and mark where those that are nearly due will come in."""
    for entity, (timeline,) in world.query(Timeline):
        age = timeline.age = timeline.age + 1
        for index, plan in enumerate(timeline.plans):
            if age in plan.times:
                _send(world, timeline, index, plan.times.index(age))
            if plan.marker and (due := age + NOTICE - plan.marker.reached) in plan.times:
                _mark(world, plan.marker, _shift(timeline, index, plan.times.index(due)))
        if age >= timeline.last:
            world.despawn(entity)


def _shift(timeline: Timeline, index: int, rank: int) -> int:
    plan = timeline.plans[index]
    return rank * plan.step + rng.roll(timeline.stream + index, rank, -plan.scatter, plan.scatter)


def _send(world: World, timeline: Timeline, index: int, rank: int) -> None:
    plan, shift = timeline.plans[index], _shift(timeline, index, rank)
    path = tuple((x, y + shift) for x, y in plan.path)
    flier = world.spawn(plan.prefab, *path[0], Objective(), *thaw(plan.overrides))
    if not world.has(flier, Route):
        world.add(flier, Flight(path, plan.flight_time, timeline.age - plan.times[rank]))
    if plan.drop and rank == len(plan.times) - 1:
        world.add(flier, Loot(plan.drop))
    if gun := world.get(flier, Attacks):
        gun.delay += rng.roll(timeline.stream + index, -1 - rank, 0, _MOST_HESITATION)


def _mark(world: World, marker: Marker, shift: int) -> None:
    y = marker.y if marker.facing % 180 else marker.y + shift
    if sprite := world.get(world.spawn(marker.prefab, marker.x, y, Lifetime(NOTICE)), Sprite):
        sprite.facing = marker.facing
