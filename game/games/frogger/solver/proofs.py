"""The grounds on which a failed search shows that there is no way across."""

from collections.abc import Collection
from math import gcd, lcm

from game.ecs.components import Collider, Lane, Position
from game.ecs.prefabs import part_of
from game.ecs.units import CELL, cell_centre, seconds
from game.ecs.world import World
from game.games.frogger.layout import FLOATS
from game.games.frogger.scouting.rehearsal import Place
from game.games.frogger.solver.premises import TIMED
from game.games.frogger.solver.search import wait
from game.games.frogger.solver.tape import Tape
from game.mechanics.attachments import Patrol
from game.mechanics.bounds import Transient
from game.mechanics.collision import SOLID
from game.mechanics.cycles import Cycle
from game.mechanics.players import Player
from game.mechanics.riding import perches
from game.mechanics.spawning import CYCLE_STAGGERS, Spawner, Stretchy, Traffic, pattern_runs
from game.mechanics.visitors import Visits

LONGEST_PERIOD = seconds(600)
# These change with time in ways whose period is not worked out here.
_IRREGULAR = TIMED - {Cycle, Patrol}


def lane_periods(world: World) -> dict[int, int]:
    """Ticks after which each lane repeats, by its number. 0 where it does not, or not soon."""
    periods = {lane.number: 1 for _, (lane,) in world.query(Lane)}
    for _, (spawner, lane) in world.query(Spawner, Lane):
        period = _period(world, spawner.traffic)
        periods[lane.number] = period if period <= LONGEST_PERIOD else 0
    for _, (_, lane) in world.query(Visits, Lane):
        periods[lane.number] = 0
    # The ground and the goals may have cycles too, which the traffic's period says nothing of.
    for entity, (cycle, lane) in world.query(Cycle, Lane):
        if not world.has(entity, Transient):
            period = lcm(periods[lane.number], cycle.duration)
            periods[lane.number] = period if cycle.repeat and period <= LONGEST_PERIOD else 0
    for kind in _IRREGULAR:
        for _, (_, lane) in world.query(kind, Lane):
            periods[lane.number] = 0
    return periods


def board_period(periods: dict[int, int]) -> int:
    period = lcm(*periods.values())
    return period if period <= LONGEST_PERIOD else 0


def blocked_lane(
    world: World, tape: Tape, periods: dict[int, int], lanes: Collection[int]
) -> int | None:
    """The lowest of these lanes in which no frog could ever last from one hop to the next."""
    heights = {lane.number: position.y for _, (lane, position) in world.query(Lane, Position)}
    for number in sorted(lanes, reverse=True):
        if periods[number] and not _has_footing(world, tape, heights[number], periods[number]):
            return number
    return None


def _has_footing(world: World, tape: Tape, y: int, period: int) -> bool:
    cells = set(map(cell_centre, range(world.state.width // CELL)))
    if period == 1:
        cells -= _walled(world, y)
    return any(
        wait(tape, (tick, Place(x, y)), tape.cooldown - 1)
        for tick in range(tape.first_tick, tape.first_tick + period)
        for x in cells | _perches(tape, tick + 1, y)
    )


def _walled(world: World, y: int) -> set[int]:
    """Cells that no hop can enter. From a float, a frog can slip past a narrow obstacle."""
    _, (_, frog) = world.query(Player, Collider)[0]
    return {
        at.x
        for _, (at, box) in world.query(Position, Collider)
        if at.y == y and box.tag == SOLID and box.width + frog.width >= CELL
    }


def _perches(tape: Tape, tick: int, y: int) -> set[int]:
    """A rider settles on a float's own cells, which are seldom the board's."""
    floats = ((at, box) for _, (at, box) in tape.row(tick, y // CELL) if box.tag in FLOATS)
    return {x for at, box in floats for x in perches(at, box)}


def _period(world: World, traffic: Traffic) -> int:
    if traffic.pattern:
        runs, length = len(pattern_runs(traffic.pattern, -1, 1)[1]), len(traffic.pattern)
    elif traffic.gap[0] == traffic.gap[1] or not traffic.speed:
        runs, length = 1, traffic.length + traffic.gap[0]
    else:
        return 0
    extras = [extra for extra in (traffic.swap, traffic.carry) if extra]
    bundles = [world.prefabs[name] for name in (traffic.prefab, *(e.prefab for e in extras))]
    heads = [part.head for each in bundles if (part := part_of(each, Stretchy)) and part.head]
    riders = [world.prefabs[name] for name in heads] + (bundles[-1:] if traffic.carry else [])
    cycles = [cycle for each in bundles if (cycle := part_of(each, Cycle))]
    # These keep time from their own birth, so those born at tick 0 are out of step with the rest.
    if any(part_of(each, Patrol) or part_of(each, Cycle) for each in riders):
        return 0
    if any(dict(each).keys() & _IRREGULAR for each in (*bundles, *riders)):
        return 0
    if not all(cycle.repeat for cycle in cycles):
        return 0
    repeat = lcm(runs, CYCLE_STAGGERS if cycles else 1, *(extra.every for extra in extras))
    distance = repeat // runs * length * CELL
    ticks = distance // gcd(distance, traffic.speed)
    return lcm(ticks, *(cycle.duration for cycle in cycles))
