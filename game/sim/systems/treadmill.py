from dataclasses import replace

from game.sim import rng
from game.sim.components.core import Lane, Position
from game.sim.components.crossing import Explorer, Homing, Treadmill
from game.sim.components.settings import FASTEST
from game.sim.lanes import lay_lane
from game.sim.plans import LanePlan
from game.sim.units import CELL, cells_a_second
from game.sim.world import World

# The field hurries after a player who is more than this many rows above its foot.
LEAD_ROWS = 4
CATCH_UP_TICKS = 16
# Sections come into play in the order that they are written, one more every so many lanes.
FIRST_SECTIONS = 2
LANES_TO_A_NEW_SECTION = 8
RECENT_SECTIONS = 8


def treadmill(world: World) -> None:
    for _, (mill,) in world.query(Treadmill):
        _scroll(world, mill)
        extend(world, mill)


def extend(world: World, mill: Treadmill) -> None:
    """Lay lanes up to the top of the field, and clear those that have sunk below it."""
    state = world.state
    while (foot := state.height - mill.lanes_laid * CELL) > state.top - CELL:
        y = foot - CELL // 2
        if not mill.waiting:
            mill.waiting = _next_section(world, mill)
            mill.havens += (y,)
        plan, mill.waiting = mill.waiting[0], mill.waiting[1:]
        mill.lanes_laid += 1
        lay_lane(world, _quickened(plan, _pace(mill)), mill.lanes_laid, y)
        for entity, (_, position) in world.query(Lane, Position):
            if position.y > state.top + state.height + CELL:
                world.despawn(entity)


def _scroll(world: World, mill: Treadmill) -> None:
    state = world.state
    for _, (explorer, homing, position) in world.query(Explorer, Homing, Position):
        foot = state.top + state.height
        lead = foot - position.y - LEAD_ROWS * CELL
        creep = mill.creep * _pace(mill) // 100 if explorer.furthest or state.top else 0
        state.top -= max(creep, lead // CATCH_UP_TICKS)
        if state.top and len(mill.havens) > 1 and mill.havens[0] > foot - CELL:
            mill.havens = mill.havens[1:]
            # Rows are counted from the start, which has just moved up.
            explorer.furthest -= (homing.start_y - mill.havens[0]) // CELL
            homing.start_y = mill.havens[0]


def _next_section(world: World, mill: Treadmill) -> tuple[LanePlan, ...]:
    known = FIRST_SECTIONS + mill.lanes_laid // LANES_TO_A_NEW_SECTION
    recent = range(len(mill.sections))[:known][-RECENT_SECTIONS:]
    # Two that could not repeat would only alternate, whatever the seed.
    choices = [each for each in recent if each != mill.last_section or len(recent) <= 2]
    stream = rng.stream(world.state.seed, "sections")
    mill.last_section = choices[rng.roll(stream, mill.lanes_laid, 0, len(choices) - 1)]
    return mill.sections[mill.last_section]


def _pace(mill: Treadmill) -> int:
    return min(mill.top_pace, 100 + mill.ramp * mill.lanes_laid // 100)


def _quickened(plan: LanePlan, pace: int) -> LanePlan:
    if not plan.traffic:
        return plan
    speed = min(plan.traffic.speed * pace // 100, cells_a_second(FASTEST))
    return replace(plan, traffic=replace(plan.traffic, speed=speed))
