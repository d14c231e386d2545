"""Solving Frogger: crossings one after another, and what their failure proves."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import inf

from game.ecs.components import Position
from game.ecs.units import CELL, TICKS_A_SECOND, seconds
from game.ecs.world import World
from game.games.frogger.model import FroggerSpec
from game.games.frogger.solver.premises import Assumptions
from game.games.frogger.solver.proofs import blocked_lane, board_period, lane_periods
from game.games.frogger.solver.search import Found, Hop, Node, SearchOptions, Seen, cross, wait
from game.games.frogger.solver.tape import Place, Tape
from game.levels.level import Level
from game.mechanics.crossing import Deadline, Home
from game.mechanics.damage import Respawn
from game.mechanics.hopping import Hopper
from game.mechanics.objectives import Objective
from game.mechanics.players import Player
from game.mechanics.riding import Rider
from game.playtest.report import Budget, OutOfBudgetError, Report
from game.playtest.solve import Effort
from game.simulation import OpenSimulation

QUICK = SearchOptions(stride=4, greed=1.5, most_probes=150_000)
FORGIVING = SearchOptions(greed=3, most_probes=15_000)
# Lateness to try allowing each hop, in ticks, most first.
SLACKS = (29, 17, 11, 8, 5, 3, 2, 1)

Search = Callable[[Node, dict[int, int], float], Found]


@dataclass
class Chain:
    hops: list[Hop]
    last: Found
    crossings: int


def find_route(sim: OpenSimulation, effort: Effort, budget: Budget) -> Report | None:
    if not sim.world.query(Player, Hopper):
        return None
    solver = RouteSolver(sim.level.spec_as(FroggerSpec), sim.level, sim.world, budget)
    report = solver.solve()
    if report and report.verdict == "winnable" and effort.window:
        with suppress(OutOfBudgetError):
            window, lane = solver.widest_window()
            return replace(report, window=window, window_lane=lane)
    return report


class RouteSolver:
    """Solves a world from the state that it is in."""

    def __init__(self, spec: FroggerSpec, level: Level, world: World, budget: Budget) -> None:
        self._spec, self._world = spec, world
        self._tape = Tape(world, budget)
        self._assumptions = Assumptions(spec, level)
        self._periods = lane_periods(world)
        self._period = board_period(self._periods)
        self._goals = {goal: at.x for goal, (_, at) in world.query(Objective, Position)}
        _, (_, start) = world.query(Player, Respawn)[0]
        self._start = Place(start.x, start.y)

    def solve(self) -> Report | None:
        """A route, or why there is none. None if there may be a way that is not just hopping."""
        world, seed = self._world, self._world.state.seed
        is_provable = world.state.tick == 0 and self._assumptions.tape_tells_all
        on_cells = is_provable and self._assumptions.rests_on_cells
        if on_cells and (lane := blocked_lane(world, self._tape, self._periods)):
            reason = f"{self._name(lane)} can never be stood on"
            return Report("unwinnable", seed, reason, lane=lane)

        chain = self._chain(self._thoroughly)
        if chain.last.end:
            last_tick, _ = chain.last.end
            inputs = bytearray(last_tick - self._tape.first_tick)
            for tick, action in chain.hops:
                inputs[tick - self._tape.first_tick - 1] = action.value
            return Report("winnable", seed, "a route wins without losing a life", bytes(inputs))
        if not is_provable:
            return None
        if chain.crossings:
            reason = f"a route filled {chain.crossings} of the homes, but none was found onwards"
            return Report("unknown", seed, reason)
        highest = self._highest_on_later_lives(chain.last.highest)
        if highest is None:
            reason = "no route wins on the first life, but one may on a later life"
            return Report("unknown", seed, reason)
        return self._unwinnable(max(1, highest // CELL))

    def widest_window(self) -> tuple[int, int | None]:
        """The most ticks that every hop of some route can be given, and the lane that limits it."""
        lane = None
        for slack in SLACKS:
            options = replace(
                FORGIVING, stride=max(4, slack // 2), slack=slack, period=self._period
            )
            found = self._chain(partial(cross, self._tape, options=options)).last
            if found.end:
                return slack + 1, lane
            lane = max(1, found.highest // CELL)
        return 1, lane

    def _highest_on_later_lives(self, highest: int) -> int | None:
        """A later life meets other traffic. None unless it is certain to fail as well."""
        spec, tape = self._spec, self._tape
        if spec.lives == 1:
            return highest
        if not spec.time_limit:
            # A frog that can wait at the start meets all the traffic on its first life.
            return highest if self._period and wait(tape, (0, self._start), self._period) else None
        allowed = seconds(spec.time_limit)
        last_start = min((spec.lives - 1) * allowed, self._period or inf)
        # Latest first: whatever a later start has reached, it had more time left there.
        seen: Seen = {}
        for tick in range(int(last_start), 0, -1):
            start = (tick, self._start)
            found = cross(tape, start, self._goals, tick + allowed, SearchOptions(), seen)
            if found.end:
                return None
            highest = min(highest, found.highest)
        return highest

    def _unwinnable(self, lane: int) -> Report:
        limit = self._spec.time_limit
        when = f"within the time limit of {limit:g} s" if limit else "at any moment of the traffic"
        if not limit and self._period:
            when += f", which repeats every {self._period / TICKS_A_SECOND:.4g} s"
        reason = f"{self._name(lane)} stops the frog: no route gets past it unhurt {when}"
        return Report("unwinnable", self._world.state.seed, reason, lane=lane)

    def _thoroughly(self, start: Node, goals: dict[int, int], last_tick: float) -> Found:
        quick = cross(self._tape, start, goals, last_tick, replace(QUICK, period=self._period))
        if quick.end:
            return quick
        return cross(self._tape, start, goals, last_tick, SearchOptions(period=self._period))

    def _chain(self, search: Search) -> Chain:
        world, tape = self._world, self._tape
        frog, (_, position, hopper) = world.query(Player, Position, Hopper)[0]
        rider, deadline = world.get(frog, Rider) or Rider(), world.get(frog, Deadline)
        goals = dict(self._goals)
        began = tape.first_tick - (deadline.spent if deadline else 0)
        here = Place(position.x, position.y, rider.carrier, rider.offset)
        start = wait(tape, (tape.first_tick, here), hopper.ready_in - 1)

        chain = Chain([], Found(highest=position.y), 0)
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
            start = wait(tape, (began, self._start), tape.cooldown - 1)
        return chain

    def _name(self, number: int) -> str:
        return f"lane {number} ({self._spec.lanes[number - 1].type}, `lanes[{number - 1}]`)"
