"""Judging a place to hop to, on the guess that everything keeps its speed."""

from dataclasses import dataclass

from game.sim.components.core import Collider, Sprite
from game.sim.components.crossing import Signal
from game.sim.components.motion import Stepper
from game.sim.space import Body
from game.sim.units import CELL, cell_centre
from game.sim.world import World
from game.solver.bots.base import drift

LOOK_AHEAD = 90
# Ticks that a sinking turtle, or a track whose signal shows, is trusted for.
AFTER_A_WARNING = 10
IMPOSSIBLE = -1


@dataclass(frozen=True)
class Lookout:
    world: World
    frog: Collider
    carried: int
    """The frog's own drift until it hops."""
    when: int
    """Ticks until it lands."""
    doubt: int
    """Ticks by which that may be out."""

    def safe_for(self, x: int, y: int) -> int:
        """Ticks that the frog would last there."""
        state = self.world.state
        if not (0 < x < state.width and state.top < y < state.top + state.height - 1):
            return IMPOSSIBLE
        row = self.world.space.in_row(y)
        if any(self._blocks(body, x) for body in row):
            return IMPOSSIBLE
        if raft := next((body for body in row if self._bears(body, x)), None):
            flow = drift(self.world, raft[0])
            lasts = AFTER_A_WARNING if self._warns(raft[0]) else self._until_the_edge(x, flow)
        elif any(box.tag == "ground" for _, (_, box) in row):
            x, flow, lasts = cell_centre(x // CELL), 0, LOOK_AHEAD
        else:
            return 0
        return min(lasts, *(self._until_hit(body, x, flow) for body in row))

    def _blocks(self, body: Body, x: int) -> bool:
        box = body[1][1]
        return box.tag == "solid" and 2 * abs(self._offset(body, x)) <= box.width + self.frog.width

    def _bears(self, body: Body, x: int) -> bool:
        box = body[1][1]
        if box.tag not in ("float", "goal"):
            return False
        return 2 * (abs(self._offset(body, x)) + min(self._blur(body), CELL // 3)) < box.width

    def _until_the_edge(self, x: int, flow: int) -> int:
        room = self.world.state.width - x if flow > 0 else x
        return min(LOOK_AHEAD, room // abs(flow)) if flow else LOOK_AHEAD

    def _until_hit(self, body: Body, x: int, flow: int) -> int:
        entity, (_, box) = body
        if self.world.has(entity, Signal):
            return AFTER_A_WARNING if self._warns(entity) else LOOK_AHEAD
        if not (box.tag in ("hazard", "enemy") or (box.tag == "none" and self._warns(entity))):
            return LOOK_AHEAD
        offset, speed = self._offset(body, x), drift(self.world, entity) - flow
        # Landing on a float settles the frog on its nearest cell.
        reach = (box.width + self.frog.width) // 2 + self._blur(body) + (CELL // 4 if flow else 0)
        if abs(offset) <= reach:
            return 0
        return (abs(offset) - reach) // abs(speed) if offset * speed < 0 else LOOK_AHEAD

    def _offset(self, body: Body, x: int) -> int:
        return body[1][0].x + drift(self.world, body[0]) * self.when - x

    def _blur(self, body: Body) -> int:
        jumpy = CELL // 2 if self.world.has(body[0], Stepper) else 0
        return abs(drift(self.world, body[0]) - self.carried) * self.doubt + jumpy

    def _warns(self, entity: int) -> bool:
        sprite = self.world.get(entity, Sprite)
        return sprite is not None and sprite.state == "warning"
