"""Laying a lane and its traffic. Setups do it at the start, and systems as the game goes on."""

from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from game.sim import rng
from game.sim.components.core import Collider, Lane, Position, Sprite, Velocity
from game.sim.components.crossing import Hopper, Signal, Spawner, Stretchy, Visits
from game.sim.components.motion import Attached, Cycle, Steering, Stepper, Transient
from game.sim.plans import Extra, LanePlan, Traffic
from game.sim.prefabs import part_of, required_part
from game.sim.units import CELL, cell_centre, whole_cells
from game.sim.world import World

# Neighbouring runs start this many different ways through a cycle, so they do not dive together.
CYCLE_STAGGERS = 3


def lay_lane(world: World, plan: LanePlan, number: int, y: int) -> None:
    state = world.state
    stream = rng.stream(state.seed, "lane", number)
    traffic = plan.traffic
    if traffic and not traffic.direction:
        traffic = replace(traffic, direction=2 * rng.roll(stream, -1, 0, 1) - 1)

    ground = world.spawn(plan.ground, state.width // 2, y, Lane(number))
    if (collider := world.get(ground, Collider)) and (sprite := world.get(ground, Sprite)):
        collider.width = state.width
        if traffic and collider.tag == "water":
            sprite.drift = traffic.direction * traffic.speed
    if plan.visitors:
        spots = tuple(map(cell_centre, plan.visit_columns))
        world.add(ground, Visits(plan.visitors, plan.visit_every, spots, rng.stream(stream)))
    spawner = _start_traffic(world, traffic, stream, number, y) if traffic else 0
    for prefab, column in plan.fixtures:
        fixture = put_in_lane(world, prefab, cell_centre(column), y, number)
        if signal := world.get(fixture, Signal):
            signal.spawner = spawner


def put_in_lane(world: World, prefab: str, x: int, y: int, number: int, *parts: object) -> int:
    """What has a lane is only looked for at that height, so what can leave it gets none."""
    entity = world.spawn(prefab, x, y, Lane(number), *parts)
    velocity, link = world.get(entity, Velocity), world.get(entity, Attached)
    if (
        (velocity and velocity.dy)
        or world.has(entity, Steering)
        or world.has(entity, Hopper)
        or (link and not world.has(link.to, Lane))
    ):
        world.remove(entity, Lane)
    return entity


def distance_to_field(world: World, spawner: Spawner, head: Position) -> int:
    """How far the next run has yet to come."""
    return -head.x if spawner.traffic.direction > 0 else head.x - world.state.width


def lay_due_runs(world: World, spawner: Spawner, head: Position, lane: Lane) -> None:
    traffic = spawner.traffic
    while distance_to_field(world, spawner, head) <= 0:
        if traffic.pattern:
            runs = pattern_runs(traffic.pattern, traffic.direction, world.state.width // CELL)[1]
            length, gap = runs[spawner.runs_laid % len(runs)]
        else:
            length, gap = traffic.length, rng.roll(spawner.stream, spawner.runs_laid, *traffic.gap)
        spawner.runs_laid += 1
        _lay_run(world, spawner, head, lane, length)
        spawner.gap_ahead = gap * CELL
        head.x -= traffic.direction * (length + gap) * CELL


@lru_cache(maxsize=1024)
def pattern_runs(
    pattern: tuple[bool, ...], direction: int, columns: int
) -> tuple[int, tuple[tuple[int, int], ...]]:
    """How far past the exit the first run starts, and each run's length and gap, going upstream."""

    def taken(upstream: int) -> bool:
        return pattern[(columns - 1 - upstream if direction > 0 else upstream) % len(pattern)]

    overhang = next((n for n in range(len(pattern)) if taken(-n) and not taken(-n - 1)), 0)
    cells = (taken(n - overhang) for n in range(len(pattern)))
    sizes = [len(list(group)) for _, group in groupby(cells)]
    return overhang, tuple(zip(sizes[::2], sizes[1::2] or [0], strict=True))


def _start_traffic(world: World, traffic: Traffic, stream: int, number: int, y: int) -> int:
    width = world.state.width
    if traffic.pattern:
        overhang = pattern_runs(traffic.pattern, traffic.direction, width // CELL)[0]
    else:
        # Start within the first run or the gap after it, as if the traffic had always flowed.
        overhang = rng.roll(stream, -2, 0, traffic.length + rng.roll(stream, 0, *traffic.gap) - 1)
    exit_x = width if traffic.direction > 0 else 0
    head = Position(exit_x + traffic.direction * overhang * CELL, y)
    spawner, lane = Spawner(traffic, stream), Lane(number)
    lay_due_runs(world, spawner, head, lane)
    return world.create("spawner", head, spawner, lane, *_motion(traffic))


def _lay_run(world: World, spawner: Spawner, head: Position, lane: Lane, length: int) -> None:
    traffic = spawner.traffic
    way = traffic.direction
    prefab = _due(traffic.swap, spawner) or traffic.prefab
    collider = required_part(world.prefabs[prefab], Collider)
    stretchy = part_of(world.prefabs[prefab], Stretchy)
    size = length if stretchy else whole_cells(collider.width)
    passenger = _due(traffic.carry, spawner)

    for offset in range(0, length - size + 1, size):
        x = head.x - way * (offset * CELL + size * CELL // 2)
        past_exit = x - world.state.width if way > 0 else -x
        if 2 * past_exit >= size * CELL:
            continue
        box = replace(collider, width=size * CELL) if stretchy else replace(collider)
        entity = _place(world, prefab, x, head.y, lane, way, box, Transient(), *_motion(traffic))
        if cycle := world.get(entity, Cycle):
            stagger = spawner.runs_laid % CYCLE_STAGGERS * cycle.duration // CYCLE_STAGGERS
            # Cycles have yet to turn on this tick, and do not turn at all on tick 0.
            turns = max(0, world.state.tick - 1)
            cycle.age = turns + stagger if cycle.repeat else 0
        bow = way * (size - 1) * CELL // 2
        if stretchy and stretchy.head:
            _place(world, stretchy.head, x + bow, head.y, lane, way, Attached(entity, bow))
        if passenger and offset == 0:
            _place(world, passenger, x - bow, head.y, lane, way, Attached(entity, -bow))


def _place(world: World, prefab: str, x: int, y: int, lane: Lane, way: int, *parts: object) -> int:
    entity = put_in_lane(world, prefab, x, y, lane.number, *parts)
    if sprite := world.get(entity, Sprite):
        sprite.facing = 0 if way > 0 else 180
    return entity


def _due(extra: Extra | None, spawner: Spawner) -> str:
    return extra.prefab if extra and spawner.runs_laid % extra.every == 0 else ""


def _motion(traffic: Traffic) -> list[object]:
    speed = traffic.direction * traffic.speed
    return [Velocity(), Stepper(speed)] if traffic.stepped else [Velocity(speed)]
