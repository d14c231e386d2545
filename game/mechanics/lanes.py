"""Laying a lane: its ground, traffic, props, placed things and visitors."""

from dataclasses import dataclass, replace

from game.ecs import rng
from game.ecs.components import Collider, Lane, Sprite
from game.ecs.parts import FASTEST
from game.ecs.prefabs import part_of, required_part
from game.ecs.units import CELL, cell_centre, cells_a_second, whole_cells
from game.ecs.world import World
from game.mechanics.belts import Conveyor
from game.mechanics.colours import Colour
from game.mechanics.darkness import Dark
from game.mechanics.riding import WATER
from game.mechanics.signals import Signal
from game.mechanics.signs import Sign
from game.mechanics.spawning import Stretchy, Traffic, put_in_lane, start_traffic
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
    """Replaces the ground prefab's sprite."""
    theme: str = ""
    """The pack that the ground's sprite is from. The whole lane is drawn to match."""
    placed: tuple[tuple[str, int], ...] = ()
    """What the designer has put in it, with the columns."""
    text: str = ""
    """What its signs say."""
    darkness: int = 0
    direction: int = 0
    speed: int = 0
    """The speed of its traffic, and of its ground if that is a belt."""
    group: int = 0
    """Its colours link only with those of the same group."""


def lay_lane(world: World, plan: LanePlan, number: int, y: int) -> None:
    state = world.state
    stream = rng.stream(state.seed, "lane", plan.seed or number)
    drawn = 2 * rng.roll(stream, -1, 0, 1) - 1
    traffic = plan.traffic
    if traffic and not traffic.direction:
        traffic = replace(traffic, direction=drawn)

    ground = world.spawn(plan.ground, state.width // 2, y, Lane(number))
    if (collider := world.get(ground, Collider)) and (sprite := world.get(ground, Sprite)):
        collider.width = state.width
        sprite.name = plan.sprite or (f"{plan.theme}/{sprite.name}" if plan.theme else sprite.name)
        if traffic and collider.tag == WATER:
            sprite.drift = traffic.direction * traffic.speed
        if belt := world.get(ground, Conveyor):
            belt.speed = sprite.drift = (plan.direction or drawn) * plan.speed
    if plan.darkness:
        world.add(ground, Dark(plan.darkness))
    if plan.visitors:
        spots = tuple(map(cell_centre, plan.visit_columns))
        world.add(ground, Visits(plan.visitors, plan.visit_every, spots, rng.stream(stream)))
    spawner = start_traffic(world, traffic, stream, number, y) if traffic else 0
    props = [put_in_lane(world, name, cell_centre(at), y, number) for name, at in plan.props]
    for prop in [*props, *(_place(world, *each, y, number) for each in plan.placed)]:
        _connect(world, prop, plan, spawner)


def quickened(plan: LanePlan, pace: int) -> LanePlan:
    """With its speeds at that percentage."""
    speed = min(plan.speed * pace // 100, cells_a_second(FASTEST))
    return replace(plan, speed=speed, traffic=plan.traffic and replace(plan.traffic, speed=speed))


def _connect(world: World, prop: int, plan: LanePlan, spawner: int) -> None:
    if signal := world.get(prop, Signal):
        signal.spawner = spawner
    if sign := world.get(prop, Sign):
        sign.text = plan.text
    if colour := world.get(prop, Colour):
        colour.group = plan.group


def _place(world: World, prefab: str, column: int, y: int, number: int) -> int:
    """Something long reaches rightwards from its column. What can stretch takes one cell."""
    bundle = world.prefabs[prefab]
    box = required_part(bundle, Collider)
    if part_of(bundle, Stretchy):
        box.width = CELL
    x = column * CELL + whole_cells(box.width) * CELL // 2
    return put_in_lane(world, prefab, x, y, number, box)
