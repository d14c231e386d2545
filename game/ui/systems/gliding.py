"""Where things are drawn between ticks. The simulation jumps; the picture eases."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ecs.events import Event
from game.ecs.units import CELL_PIXELS
from game.frame import Frame, Thing
from game.mechanics.crossing import HOME
from game.mechanics.damage import HURT
from game.mechanics.hopping import HOP, SLIDE
from game.mechanics.ice import TICKS_A_CELL
from game.mechanics.pipes import PIPE

HOP_TICKS = 7
# Short enough that a vehicle is seen in a cell almost as soon as it is deadly there.
STEP_TICKS = 4
STRIDE_TICKS = 3
_TELEPORT = 2 * CELL_PIXELS


class Glide(NamedTuple):
    """How far behind its true place a thing started, and when."""

    dx: float
    dy: float
    start: int
    ticks: int


class Gliding:
    def __init__(self) -> None:
        self._places: dict[int, tuple[float, float]] = {}
        self._moves: dict[int, tuple[float, float]] = {}
        self._glides: dict[int, Glide] = {}
        self._tick = 0

    def observe(self, frame: Frame, events: Sequence[Event]) -> None:
        follows = frame.tick == self._tick + 1
        before, moved = (self._places, self._moves) if follows else ({}, {})
        self._tick, self._places, self._moves = frame.tick, {}, {}
        self._glides = {
            entity: glide
            for entity, glide in self._glides.items()
            if follows and frame.tick < glide.start + glide.ticks
        }
        hopped = {event.entity for event in events if event.cue == HOP}
        returned = {event.entity for event in events if event.cue in (HURT, HOME)}
        piped = {event.entity for event in events if event.cue == PIPE}
        slid = {event.entity for event in events if event.cue == SLIDE}
        for thing in (*frame.things, *frame.scenery):
            self._places[thing.id] = (thing.x, thing.y)
            x, y = before.get(thing.id, (thing.x, thing.y))
            dx, dy = x - thing.x, y - thing.y
            if not (dx or dy):
                continue
            is_back = thing.id in returned and abs(dy) >= CELL_PIXELS
            if abs(dx) + abs(dy) > _TELEPORT or is_back or thing.id in piped:
                self._glides.pop(thing.id, None)
            elif thing.id in slid:
                self._glides[thing.id] = Glide(dx, dy, frame.tick, TICKS_A_CELL)
            elif ticks := self._glide_ticks(thing, dx, thing.id in hopped, thing.id in moved):
                self._glides[thing.id] = Glide(dx, dy, frame.tick, ticks)
            else:
                self._moves[thing.id] = (dx, dy)

    def offset(self, entity: int, part: float) -> tuple[float, float]:
        """From its true place, `part` of the way through the latest tick."""
        dx, dy = self._moves.get(entity, (0, 0))
        dx, dy = dx * (1 - part), dy * (1 - part)
        if glide := self._glides.get(entity):
            left = max(0, 1 - (self._tick + part - glide.start) / glide.ticks)
            left = left if glide.ticks in (STRIDE_TICKS, TICKS_A_CELL) else left * left
            dx, dy = dx + glide.dx * left, dy + glide.dy * left
        return dx, dy

    def hop_progress(self, entity: int, part: float) -> float:
        glide = self._glides.get(entity)
        if not glide or glide.ticks != HOP_TICKS:
            return 0
        return min(1, (self._tick + part - glide.start) / glide.ticks)

    def _glide_ticks(self, thing: Thing, dx: float, hopped: bool, was_moving: bool) -> int:
        if hopped:
            return HOP_TICKS
        if thing.look.lane and abs(dx) >= CELL_PIXELS - 0.01:
            return STEP_TICKS
        strode = thing.label and not was_moving and float(dx).is_integer()
        return STRIDE_TICKS if strode else 0
