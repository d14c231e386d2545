"""A lane's traffic: runs of a prefab, which enter at one edge and leave by the other."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Annotated

from game.ecs import rng
from game.ecs.components import Collider, Lane, Position, Sprite, Velocity
from game.ecs.mechanic import Mechanic, Mechanics, Premises
from game.ecs.parts import PrefabName, part
from game.ecs.prefabs import part_of, required_part
from game.ecs.systems import needs
from game.ecs.units import CELL, TICKS_A_SECOND, whole_cells
from game.ecs.world import World
from game.mechanics.attachments import Attached
from game.mechanics.bounds import Transient
from game.mechanics.cycles import Cycle
from game.mechanics.movement import Stepper

# Neighbouring runs start this many different ways through a cycle, so they do not dive together.
CYCLE_STAGGERS = 3


@dataclass(frozen=True, slots=True)
class Extra:
    """A prefab that comes with every so many runs."""

    prefab: str
    every: int


@dataclass(frozen=True, slots=True)
class Traffic:
    """Runs of a prefab: a repeating pattern of cells, or one length with random gaps."""

    prefab: str
    direction: int
    """1 for right, -1 for left, 0 if it is yet to be drawn."""
    speed: int
    stepped: bool
    pattern: tuple[bool, ...]
    length: int
    gap: tuple[int, int]
    swap: Extra | None = None
    carry: Extra | None = None


@dataclass(slots=True)
class Spawner:
    """Drifts with its lane at the head of the next run, and lays it on reaching the field."""

    traffic: Traffic
    stream: int
    runs_laid: int = 0
    gap_ahead: int = 0


@part
@dataclass(slots=True)
class Stretchy:
    """One of these fills a whole run of its lane, as a log does."""

    head: Annotated[str, PrefabName("What sits on its front cell.")] = ""


def put_in_lane(world: World, prefab: str, x: int, y: int, number: int, *parts: object) -> int:
    """Collision looks for a lane's entities only at its height, so one that roams gets no lane."""
    entity = world.spawn(prefab, x, y, Lane(number), *parts)
    if not entity:
        return 0
    velocity, link = world.get(entity, Velocity), world.get(entity, Attached)
    if (
        (velocity and velocity.dy)
        or not world.the(Mechanics).leaves_lane.isdisjoint(map(type, world.components(entity)))
        or (link and not world.has(link.to, Lane))
    ):
        world.remove(entity, Lane)
    return entity


@needs(Spawner)
def spawning(world: World) -> None:
    """Lay a lane's next run of traffic as it reaches the field."""
    for _, (spawner, head, lane, velocity) in world.query(Spawner, Position, Lane, Velocity):
        if velocity.dx and distance_to_field(world, spawner, head) <= 0:
            _lay_due_runs(world, spawner, head, lane)


def lane_speeds(world: World) -> dict[int, float]:
    """Cells a second by lane number, negative for leftwards."""
    return {
        lane.number: spawner.traffic.direction * spawner.traffic.speed * TICKS_A_SECOND / CELL
        for _, (spawner, lane) in world.query(Spawner, Lane)
    }


def distance_to_field(world: World, spawner: Spawner, head: Position) -> int:
    """How far the next run has yet to come."""
    return -head.x if spawner.traffic.direction > 0 else head.x - world.state.width


def _lay_due_runs(world: World, spawner: Spawner, head: Position, lane: Lane) -> None:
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


def start_traffic(world: World, traffic: Traffic, stream: int, number: int, y: int) -> int:
    """Fill a lane, and return the spawner that keeps it filled."""
    width = world.state.width
    if traffic.pattern:
        overhang = pattern_runs(traffic.pattern, traffic.direction, width // CELL)[0]
    else:
        # Start within the first run or the gap after it, as if the traffic had always flowed.
        overhang = rng.roll(stream, -2, 0, traffic.length + rng.roll(stream, 0, *traffic.gap) - 1)
    exit_x = width if traffic.direction > 0 else 0
    head = Position(exit_x + traffic.direction * overhang * CELL, y)
    spawner, lane = Spawner(traffic, stream), Lane(number)
    _lay_due_runs(world, spawner, head, lane)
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
        box = Collider(size * CELL if stretchy else collider.width, collider.height, collider.tag)
        entity = _place(world, prefab, x, head.y, lane, way, box, Transient(), *_motion(traffic))
        if cycle := world.get(entity, Cycle):
            stagger = spawner.runs_laid % CYCLE_STAGGERS * cycle.duration // CYCLE_STAGGERS
            # In step with those already there: `cycles` has run on each tick before this one.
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


SPAWNING = Mechanic(premises=Premises(steady={Stretchy}))
