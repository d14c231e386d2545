"""Judging a place to hop to, on the guess that everything keeps its speed."""

from dataclasses import dataclass
from typing import NamedTuple

from game.ecs.components import NO_TAG, Collider, Sprite
from game.ecs.mechanic import Mechanics
from game.ecs.space import Body
from game.ecs.units import CELL, cell_centre
from game.ecs.world import World
from game.mechanics.collision import SOLID
from game.mechanics.crossing import arrive
from game.mechanics.damage import threats
from game.mechanics.looks import WARNING
from game.mechanics.movement import Stepper
from game.mechanics.players import PLAYER
from game.mechanics.riding import ride, stand
from game.mechanics.signals import Signal
from game.playtest.bots import drift

LOOK_AHEAD = 90
# Ticks that a sinking turtle, or a track whose signal shows, is trusted for.
AFTER_A_WARNING = 10
IMPOSSIBLE = -1


class Tags(NamedTuple):
    """What the contact table does to a player who lands on each tag."""

    floats: set[str]
    goals: set[str]
    grounds: set[str]
    threats: set[str]


def tags_from(mechanics: Mechanics) -> Tags:
    floats, goals, firm = (mechanics.tags_causing(each, PLAYER) for each in (ride, arrive, stand))
    return Tags(floats, goals, firm - goals, threats(mechanics))


@dataclass(frozen=True)
class Lookout:
    world: World
    tags: Tags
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
        raft, _ = next((body for body in row if self._bears(body, x)), (0, None))
        if raft:
            flow = drift(self.world, raft)
            lasts = AFTER_A_WARNING if self._warns(raft) else self._until_the_edge(x, flow)
        elif any(box.tag in self.tags.grounds for _, (_, box) in row):
            x, flow, lasts = cell_centre(x // CELL), 0, LOOK_AHEAD
        else:
            return 0
        return min(lasts, *(self._until_hit(body, x, flow) for body in row))

    def _blocks(self, body: Body, x: int) -> bool:
        _, (_, box) = body
        return box.tag == SOLID and 2 * abs(self._offset(body, x)) <= box.width + self.frog.width

    def _bears(self, body: Body, x: int) -> bool:
        _, (_, box) = body
        if box.tag not in self.tags.floats and box.tag not in self.tags.goals:
            return False
        return 2 * (abs(self._offset(body, x)) + min(self._blur(body), CELL // 3)) < box.width

    def _until_the_edge(self, x: int, flow: int) -> int:
        room = self.world.state.width - x if flow > 0 else x
        return min(LOOK_AHEAD, room // abs(flow)) if flow else LOOK_AHEAD

    def _until_hit(self, body: Body, x: int, flow: int) -> int:
        entity, (_, box) = body
        if self.world.has(entity, Signal):
            return AFTER_A_WARNING if self._warns(entity) else LOOK_AHEAD
        if not (box.tag in self.tags.threats or (box.tag == NO_TAG and self._warns(entity))):
            return LOOK_AHEAD
        offset, speed = self._offset(body, x), drift(self.world, entity) - flow
        # Landing on a float settles the frog on its nearest cell.
        reach = (box.width + self.frog.width) // 2 + self._blur(body) + (CELL // 4 if flow else 0)
        if abs(offset) <= reach:
            return 0
        return (abs(offset) - reach) // abs(speed) if offset * speed < 0 else LOOK_AHEAD

    def _offset(self, body: Body, x: int) -> int:
        entity, (place, _) = body
        return place.x + drift(self.world, entity) * self.when - x

    def _blur(self, body: Body) -> int:
        entity, _ = body
        jumpy = CELL // 2 if self.world.has(entity, Stepper) else 0
        return abs(drift(self.world, entity) - self.carried) * self.doubt + jumpy

    def _warns(self, entity: int) -> bool:
        sprite = self.world.get(entity, Sprite)
        return sprite is not None and sprite.state == WARNING
