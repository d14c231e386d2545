"""Laying a lane: its ground, traffic, props and visitors."""

from dataclasses import dataclass, replace

from game.ecs import rng
from game.ecs.components import Collider, Lane, Sprite
from game.ecs.units import cell_centre
from game.ecs.world import World
from game.mechanics.riding import WATER
from game.mechanics.signals import Signal
from game.mechanics.spawning import Traffic, put_in_lane, start_traffic
from game.mechanics.visitors import Visits


@dataclass(frozen=True, slots=True)
class LanePlan:
    ground: str
    traffic: Traffic | None = None
    props: tuple[tuple[str, int], ...] = ()
    """Prefabs that stand still, with their columns."""
    visitors: tuple[str, ...] = ()
    visit_every: int = 0
    visit_columns: tuple[int, ...] = ()
    seed: int | None = None
    """Names its random stream, in place of its number."""
    sprite: str = ""
    """In place of the ground's own."""


def lay_lane(world: World, plan: LanePlan, number: int, y: int) -> None:
    state = world.state
    stream = rng.stream(state.seed, "lane", plan.seed or number)
    traffic = plan.traffic
    if traffic and not traffic.direction:
        traffic = replace(traffic, direction=2 * rng.roll(stream, -1, 0, 1) - 1)

    ground = world.spawn(plan.ground, state.width // 2, y, Lane(number))
    if (collider := world.get(ground, Collider)) and (sprite := world.get(ground, Sprite)):
        collider.width = state.width
        sprite.name = plan.sprite or sprite.name
        if traffic and collider.tag == WATER:
            sprite.drift = traffic.direction * traffic.speed
    if plan.visitors:
        spots = tuple(map(cell_centre, plan.visit_columns))
        world.add(ground, Visits(plan.visitors, plan.visit_every, spots, rng.stream(stream)))
    spawner = start_traffic(world, traffic, stream, number, y) if traffic else 0
    for prefab, column in plan.props:
        prop = put_in_lane(world, prefab, cell_centre(column), y, number)
        if signal := world.get(prop, Signal):
            signal.spawner = spawner
