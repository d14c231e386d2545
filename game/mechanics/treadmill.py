"""A field that scrolls for ever."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.ecs import rng
from game.ecs.components import Lane, Position
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import CELL
from game.ecs.world import World
from game.mechanics.chasing import Chaser
from game.mechanics.damage import Respawn
from game.mechanics.exploration import Explorer
from game.mechanics.lanes import LanePlan, lay_lane, quickened

ROWS, DISTANCE = "rows", "distance"

# The field hurries after a player who is more than this many rows above its foot.
LEAD_ROWS = 4
CATCH_UP_TICKS = 16
# Sections come into play in the order that they are written, one more every so many lanes.
FIRST_SECTIONS = 2
LANES_TO_A_NEW_SECTION = 8
RECENT_SECTIONS = 8


@dataclass(slots=True)
class Treadmill:
    """Lays lanes above the field, and clears them below it."""

    sections: tuple[tuple[LanePlan, ...], ...]
    creep: int
    ramp: int
    """Hundredths of a percent faster with each lane."""
    top_pace: int
    stay: int = 0
    """Lanes of one theme before it moves on to the next, or 0 to mix them."""
    lanes_laid: int = 0
    last_section: int | None = None
    """The last one dealt. It is not repeated if there are two others to choose from."""
    waiting: tuple[LanePlan, ...] = ()
    havens: tuple[int, ...] = ()
    """The heights of the safe lanes in the field, lowest first."""


@needs(Treadmill)
def treadmill(world: World) -> None:
    """Scroll the field after the players, and keep it filled with lanes."""
    for _, (mill,) in world.query(Treadmill):
        _scroll(world, mill)
        extend(world, mill)
        for _, (chaser,) in world.query(Chaser):
            chaser.pace = _pace(mill)


def extend(world: World, mill: Treadmill) -> None:
    """Lay lanes up to the top of the field, and clear those that have sunk below it."""
    state = world.state
    while (foot := state.height - mill.lanes_laid * CELL) > state.top - CELL:
        y = foot - CELL // 2
        if not mill.waiting:
            section = _next_section(world, mill)
            mill.waiting = tuple(replace(plan, group=mill.lanes_laid) for plan in section)
            mill.havens += (y,)
        plan, mill.waiting = mill.waiting[0], mill.waiting[1:]
        mill.lanes_laid += 1
        lay_lane(world, quickened(plan, _pace(mill)), mill.lanes_laid, y)
        for entity, (_, position) in world.query(Lane, Position):
            if position.y > state.top + state.height + CELL:
                world.despawn(entity)


def lanes_passed(world: World) -> int:
    return -world.state.top // CELL


def _scroll(world: World, mill: Treadmill) -> None:
    state, explorers = world.state, world.query(Explorer, Respawn, Position)
    if not explorers:
        return
    foot = state.top + state.height
    heights = [position.y for _, (_, _, position) in explorers]
    lead = foot - max(heights) - LEAD_ROWS * CELL
    if len(heights) > 1:
        # It waits for the last of several, until the first is near the top.
        lead = max(lead, state.top + LEAD_ROWS * CELL - min(heights))
    has_begun = state.top or any(explorer.furthest for _, (explorer, _, _) in explorers)
    state.top -= max(mill.creep * _pace(mill) // 100 if has_begun else 0, lead // CATCH_UP_TICKS)
    if state.top and len(mill.havens) > 1 and mill.havens[0] > foot - CELL:
        mill.havens = mill.havens[1:]
        for _, (explorer, start, _) in explorers:
            # Rows are counted from the start, which has just moved up.
            explorer.furthest -= (start.y - mill.havens[0]) // CELL
            start.y = mill.havens[0]


def _next_section(world: World, mill: Treadmill) -> tuple[LanePlan, ...]:
    in_turn, lanes = _in_turn(mill)
    recent = in_turn[: FIRST_SECTIONS + lanes // LANES_TO_A_NEW_SECTION][-RECENT_SECTIONS:]
    # With only two sections, forbidding a repeat would make them alternate on every seed.
    choices = [each for each in recent if each != mill.last_section or len(recent) <= 2]
    stream = rng.stream(world.state.seed, "sections")
    mill.last_section = choices[rng.roll(stream, mill.lanes_laid, 0, len(choices) - 1)]
    return mill.sections[mill.last_section]


def _in_turn(mill: Treadmill) -> tuple[Sequence[int], int]:
    """The sections of the theme whose turn it is, and how many lanes that theme has had."""
    if not mill.stay:
        return range(len(mill.sections)), mill.lanes_laid
    themes = list(dict.fromkeys(haven.theme for haven, *_ in mill.sections))
    turns, lanes = divmod(mill.lanes_laid, mill.stay)
    laps, turn = divmod(turns, len(themes))
    own = [index for index, (haven, *_) in enumerate(mill.sections) if haven.theme == themes[turn]]
    return own, laps * mill.stay + lanes


def _pace(mill: Treadmill) -> int:
    return min(mill.top_pace, 100 + mill.ramp * mill.lanes_laid // 100)


def _gauges(world: World) -> Iterator[Gauge]:
    if world.query(Treadmill):
        for entity, (explorer, start) in world.query(Explorer, Respawn):
            yield Gauge(ROWS, entity, (world.state.height - start.y) // CELL + explorer.furthest)


TREADMILL = Mechanic(
    gauges=_gauges, stats=[Stat(DISTANCE, "Travel {}", "row", gauge=ROWS, is_peak=True)]
)
