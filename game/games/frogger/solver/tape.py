"""Traffic does not depend on the frog, so it is run once and played back to every search."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.ecs.components import Lives, Position
from game.ecs.space import Body, Space
from game.ecs.world import Snapshot, System, World
from game.mechanics.crossing import Crossing
from game.mechanics.hopping import Hopper
from game.mechanics.input import Action, Intent
from game.mechanics.players import Player
from game.mechanics.riding import Rider
from game.mechanics.weapons import Weapon
from game.playtest.report import Budget, OutOfBudgetError
from game.schedule import ADVANCE, INTERACT, RESOLVE, new_world

# Recorded bodies and remembered moves, which bounds memory at a few hundred megabytes.
MOST_RECORDS = 2_000_000


class Place(NamedTuple):
    """All of the frog's state that bears on what can happen to it next."""

    x: int
    y: int
    carrier: int = 0
    offset: int = 0
    goal: int = 0
    """The goal that it has just reached."""


class Tape:
    """Answers "what if the frog were here, and did this?" with the game's own interact systems."""

    def __init__(self, world: World, budget: Budget) -> None:
        start = world.snapshot()
        (frog, _), *_ = world.query(Player)
        self.budget = budget
        self.first_tick = start.state.tick
        self.probes = 0
        self._records = 0
        self._spaces = [Space()]
        self._last_seen: dict[int, Body] = {}
        self._outcomes: dict[tuple[int, Place, Action], Place | None] = {}

        others = world.kinds.keys() - {frog}
        self._traffic = _copy(world, start, others, (*ADVANCE, self._record, *RESOLVE))
        self._alone = _copy(world, start, {frog}, INTERACT)
        # Shots fired here would never move or leave.
        self._alone.remove(frog, Weapon)
        self._position = self._alone.get(frog, Position) or Position()
        self._rider = self._alone.get(frog, Rider) or Rider()
        self._hopper = self._alone.get(frog, Hopper) or Hopper()
        self._lives = self._alone.get(frog, Lives) or Lives()
        self._intent = self._alone.get(frog, Intent) or Intent()
        self._crossing = self._alone.get(frog, Crossing) or Crossing()
        self.cooldown = self._hopper.cooldown

    def after(self, tick: int, place: Place, action: Action = Action.NONE) -> Place | None:
        """Where a frog that is ready to hop is at the end of that tick, or None if it is hurt."""
        key = (tick, place, action)
        try:
            return self._outcomes[key]
        except KeyError:
            result = self._outcomes[key] = self._probe(tick, place, action)
            return result

    def row(self, tick: int, y: int) -> Sequence[Body]:
        return self._space(tick).in_row(y)

    def _space(self, tick: int) -> Space:
        while tick - self.first_tick >= len(self._spaces):
            self._traffic.tick()
            self._check_budget()
        return self._spaces[tick - self.first_tick]

    def _probe(self, tick: int, place: Place, action: Action) -> Place | None:
        self.probes += 1
        if self.probes % 256 == 0:
            self._check_budget()
        position, rider = self._position, self._rider
        position.x, position.y, rider.carrier, rider.offset, _ = place
        self._lives.wounds = self._lives.safe_for = 0
        self._hopper.ready_in = self._crossing.reached = 0
        self._alone.space = self._space(tick)
        self._intent.press(action)
        self._alone.tick()
        if self._lives.wounds or (action and not self._hopper.ready_in):
            return None
        return Place(position.x, position.y, rider.carrier, rider.offset, self._crossing.reached)

    def _check_budget(self) -> None:
        self.budget.check()
        if self._records + self.probes > MOST_RECORDS:
            raise OutOfBudgetError

    def _record(self, world: World) -> None:
        space = Space()
        for row, bodies in world.space.rows.items():
            space.rows[row] = [self._frozen(body) for body in bodies]
        self._records += len(space.rows)
        self._spaces.append(space)

    def _frozen(self, body: Body) -> Body:
        entity, (position, collider) = body
        box = None
        if last := self._last_seen.get(entity):
            _, (place, box) = last
            if place == position and box.tag == collider.tag:
                return last
        if box is None or box.tag != collider.tag:
            box = replace(collider)
        self._records += 1
        frozen = self._last_seen[entity] = (entity, (Position(position.x, position.y), box))
        return frozen


def _copy(world: World, start: Snapshot, kept: Collection[int], systems: Sequence[System]) -> World:
    copy = new_world(start.state, world.prefabs, systems)
    copy.restore(replace(start, entities=tuple(each for each in start.entities if each[0] in kept)))
    return copy
