"""Solving Frogger: crossings one after another, and what their failure proves."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import inf

from game.levels.level import Level
from game.levels.models.frogger import FroggerSpec
from game.sim.components.core import Objective, Player, Position
from game.sim.components.crossing import Deadline, Home, Homing, Hopper, Rider
from game.sim.units import CELL, TICKS_A_SECOND
from game.sim.world import World
from game.solver.premises import tape_tells_all
from game.solver.proofs import blocked_lane, board_period, lane_periods
from game.solver.report import Budget, Report
from game.solver.search import Crossing, Hop, Manner, Node, cross, wait
from game.solver.tape import Place, Tape

QUICK = Manner(stride=4, greed=1.5, most_probes=150_000)
FORGIVING = Manner(greed=3, most_probes=15_000)
# Lateness to try allowing each hop, in ticks, most first.
SLACKS = (29, 17, 11, 8, 5, 3, 2, 1)

Search = Callable[[Node, dict[int, int], float], Crossing]


@dataclass
class Chain:
    hops: list[Hop]
    last: Crossing
    crossings: int


class Board:
    """A Frogger world, to be solved from the state that it is in."""

    def __init__(self, spec: FroggerSpec, level: Level, world: World, budget: Budget) -> None:
        self._spec, self._world = spec, world
        self._tape = Tape(world, budget)
        self.provable = tape_tells_all(spec, level) and world.state.tick == 0
        self._periods = lane_periods(world)
        self._period = board_period(self._periods)

    def solve(self) -> Report:
        """A route that has yet to be confirmed, or why there is none."""
        seed = self._world.state.seed
        if self.provable and (lane := blocked_lane(self._world, self._tape, self._periods)):
            return Report(
                "unwinnable", seed, f"{self._name(lane)} can never be stood on", lane=lane
            )

        chain = self._chain(self._thoroughly)
        if chain.last.end:
            inputs = bytearray(chain.last.end[0] - self._tape.first_tick)
            for tick, action in chain.hops:
                inputs[tick - self._tape.first_tick - 1] = action.value
            return Report("winnable", seed, "a route wins without losing a life", bytes(inputs))
        if chain.crossings:
            reason = f"a route filled {chain.crossings} of the homes, but none was found onwards"
            return Report("unknown", seed, reason)
        lane = max(1, chain.last.highest // CELL)
        if not self.provable:
            return Report("unknown", seed, f"hopping alone does not get past {self._name(lane)}")
        limit = self._spec.time_limit
        when = f"within the time limit of {limit:g} s" if limit else "at any moment of the traffic"
        if not limit and self._period:
            when += f", which repeats every {self._period / TICKS_A_SECOND:.4g} s"
        reason = f"{self._name(lane)} stops the frog: no route gets past it unhurt {when}"
        return Report("unwinnable", seed, reason, lane=lane)

    def widest_window(self) -> int:
        """The most ticks that every hop of some route can be given to happen in."""
        for slack in SLACKS:
            how = replace(FORGIVING, stride=max(4, slack // 2), slack=slack, period=self._period)
            if self._chain(partial(cross, self._tape, how=how)).last.end:
                return slack + 1
        return 1

    def _thoroughly(self, start: Node, goals: dict[int, int], last_tick: float) -> Crossing:
        quick = cross(self._tape, start, goals, last_tick, replace(QUICK, period=self._period))
        if quick.end:
            return quick
        return cross(self._tape, start, goals, last_tick, Manner(period=self._period))

    def _chain(self, search: Search) -> Chain:
        world, tape = self._world, self._tape
        frog, (_, position, trip, hopper) = world.query(Player, Position, Homing, Hopper)[0]
        rider, deadline = world.get(frog, Rider) or Rider(), world.get(frog, Deadline)
        goals = {goal: at.x for goal, (_, at) in world.query(Objective, Position)}
        began = tape.first_tick - (deadline.spent if deadline else 0)
        here = Place(position.x, position.y, rider.carrier, rider.seat)
        start = wait(tape, (tape.first_tick, here), hopper.ready_in - 1)

        chain = Chain([], Crossing(highest=position.y), 0)
        while start and goals:
            chain.last = search(start, goals, began + deadline.allowed if deadline else inf)
            if not chain.last.end:
                break
            chain.hops += chain.last.hops
            chain.crossings += 1
            began, arrival = chain.last.end
            del goals[arrival.goal]
            if not world.has(arrival.goal, Home):
                break
            start = wait(tape, (began, Place(trip.start_x, trip.start_y)), tape.cooldown - 1)
        return chain

    def _name(self, number: int) -> str:
        return f"lane {number} ({self._spec.lanes[number - 1].type}, `lanes[{number - 1}]`)"
