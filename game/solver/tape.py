"""Traffic does not depend on the frog, so it is run once and played back to every search."""

from collections.abc import Sequence
from typing import NamedTuple

from game.sim.action import Action
from game.sim.components.combat import Weapon
from game.sim.components.core import Collider, Lives, Player, Position
from game.sim.components.crossing import Homing, Hopper, Rider
from game.sim.plans import Bundle
from game.sim.schedule import ADVANCE, INTERACT, RESOLVE, run_tick
from game.sim.space import Body, Space
from game.sim.world import Snapshot, World
from game.solver.report import Budget, OutOfBudgetError

# Recorded bodies and remembered moves, which bounds memory at a few hundred megabytes.
MOST_RECORDS = 2_000_000


class Place(NamedTuple):
    """All of the frog's state that bears on what can happen to it next."""

    x: int
    y: int
    carrier: int = 0
    seat: int = 0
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

        self._traffic = _copy(world, start, [each for each in start.entities if each[0] != frog])
        self._alone = _copy(world, start, [each for each in start.entities if each[0] == frog])
        # Shots fired here would never move or leave.
        self._alone.remove(frog, Weapon)
        self._position = self._alone.get(frog, Position) or Position()
        self._rider = self._alone.get(frog, Rider) or Rider()
        self._hopper = self._alone.get(frog, Hopper) or Hopper()
        self._lives = self._alone.get(frog, Lives) or Lives()
        self._trip = self._alone.get(frog, Homing) or Homing()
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
            run_tick(self._traffic, Action.NONE, (*ADVANCE, self._record, *RESOLVE))
            self._check_means()
        return self._spaces[tick - self.first_tick]

    def _probe(self, tick: int, place: Place, action: Action) -> Place | None:
        self.probes += 1
        if self.probes % 256 == 0:
            self._check_means()
        position, rider = self._position, self._rider
        position.x, position.y, rider.carrier, rider.seat, _ = place
        self._hopper.ready_in = self._lives.wounds = self._lives.safe_for = self._trip.reached = 0
        self._alone.space = self._space(tick)
        run_tick(self._alone, action, INTERACT)
        if self._lives.wounds or (action and not self._hopper.ready_in):
            return None
        return Place(position.x, position.y, rider.carrier, rider.seat, self._trip.reached)

    def _check_means(self) -> None:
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
        last = self._last_seen.get(entity)
        if last and last[1][1].tag == collider.tag:
            if last[1][0] == position:
                return last
            box = last[1][1]
        else:
            box = Collider(collider.width, collider.height, collider.tag)
        self._records += 1
        frozen = self._last_seen[entity] = (entity, (Position(position.x, position.y), box))
        return frozen


def _copy(world: World, start: Snapshot, entities: list[tuple[int, str, Bundle]]) -> World:
    copy = World(start.state, world.prefabs)
    copy.restore(Snapshot(start.state, tuple(entities)))
    return copy
