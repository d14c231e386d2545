"""Whatever in a level can kill with too little warning on screen."""

from collections.abc import Iterator

from game.ecs.components import Collider
from game.ecs.prefabs import Bundle, part_of, required_part
from game.ecs.units import CELL, TICKS_A_SECOND, cells_a_second, seconds
from game.games.frogger.model import FroggerSpec, RowSpec
from game.levels.fairness import FAIR_WARNING
from game.levels.level import Level
from game.mechanics.cycles import Cycle
from game.mechanics.darkness import TOO_DARK_TO_SEE, Light
from game.mechanics.hazards import hazards
from game.mechanics.lilies import Sinker
from game.mechanics.looks import WARNING
from game.mechanics.riding import FLOAT
from game.mechanics.signals import Signal
from game.schedule import MECHANICS

# Traffic is judged for a frog this far in from the edge that it enters by.
CELLS_FROM_THE_EDGE = 3

_HAZARDS = hazards(MECHANICS)


def short_warnings(level: Level) -> Iterator[str]:
    spec = level.spec_as(FroggerSpec)
    for at, lane in spec.rows():
        for name in spec.prefabs_in(lane):
            bundle = level.prefabs[name]
            approach = _approach(level, lane, bundle) if name in lane.recurring else None
            for ticks in (approach, *_changes(bundle)):
                if ticks is not None and ticks < seconds(FAIR_WARNING):
                    milliseconds = ticks * 1000 // TICKS_A_SECOND
                    yield f"lanes[{at[1]}]: `{name}` gives {milliseconds} ms of warning"
    if spec.chaser and seconds(spec.chaser.leash / spec.chaser.speed) < seconds(FAIR_WARNING):
        yield "the chaser starts too close"


def _changes(bundle: Bundle) -> Iterator[int]:
    """The warning before each time that it turns harmful, or stops floating."""
    if sinker := part_of(bundle, Sinker):
        yield sinker.holds
    if cycle := part_of(bundle, Cycle):
        phases = cycle.phases
        for index, phase in enumerate(phases):
            before = phases[index - 1] if index or cycle.repeat else None
            strikes = phase.tag in _HAZARDS and not (before and before.tag in _HAZARDS)
            if strikes or (before and before.tag == FLOAT != phase.tag):
                yield before.seconds if before and before.state == WARNING else 0


def _approach(level: Level, lane: RowSpec, bundle: Bundle) -> int | None:
    """Ticks from when harmful traffic, or a sign of it, is first seen until it arrives."""
    speed = cells_a_second(lane.cells_a_second)
    if not speed or required_part(bundle, Collider).tag not in _HAZARDS:
        return None
    spec = level.spec_as(FroggerSpec)
    light = part_of(bundle, Light)
    seen_from = CELLS_FROM_THE_EDGE * CELL
    if spec.darkness_of(lane) > TOO_DARK_TO_SEE:
        # Headlights shine on to the board before their vehicle is on it.
        glow = (part_of(level.prefabs[spec.player], Light) or Light()).radius
        seen_from = seen_from + light.beam if light else min(seen_from, glow)
    signal = part_of(level.prefabs["signal"], Signal) if lane.type == "rail" else None
    return seen_from // speed + (signal.notice if signal else 0)
