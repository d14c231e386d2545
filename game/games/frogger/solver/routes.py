"""Solving Frogger: crossings one after another, and what their failure proves."""

from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from math import inf

from game import garbage
from game.ecs.components import Collider, Position
from game.ecs.units import CELL, TICKS_A_SECOND, seconds
from game.ecs.world import World
from game.games.frogger.model import FroggerSpec
from game.games.frogger.scouting.chart import Chart, chart_of
from game.games.frogger.scouting.rehearsal import Cell, Place, Timers, cell_of, stands_still
from game.games.frogger.scouting.sketch import sketch
from game.games.frogger.solver.guide import LOST, Guide
from game.games.frogger.solver.premises import Assumptions
from game.games.frogger.solver.proofs import blocked_lane, board_period, lane_periods
from game.games.frogger.solver.search import Found, Hop, Node, SearchOptions, Seen, cross, wait
from game.games.frogger.solver.tape import Tape
from game.levels.level import Level
from game.mechanics.checkpoints import CHECKPOINT
from game.mechanics.coins import COIN_TAG
from game.mechanics.damage import Respawn
from game.mechanics.deadlines import Deadline
from game.mechanics.goals import Home
from game.mechanics.hopping import Hopper
from game.mechanics.objectives import Objective
from game.mechanics.players import Player
from game.mechanics.riding import Rider
from game.playtest.report import Budget, OutOfBudgetError, Report
from game.playtest.solve import Effort
from game.simulation import OpenSimulation

QUICK = SearchOptions(stride=4, greed=2, most_probes=150_000)
# On a way of more hops than this, it does not look far back for a quicker one when it has to wait.
LONG_WAY, LONG_WAY_GREED = 60, 5
FORGIVING = SearchOptions(greed=3)
FORGIVING_PROBES_A_HOP = 800
# Lateness to try allowing each hop, in ticks, most first.
SLACKS = (29, 17, 11, 8, 5, 3, 2, 1)

Search = Callable[[Node, Guide, float], Found]


@dataclass
class Chain:
    hops: list[Hop]
    last: Found
    crossings: int


# The tape lasts as long as the search and holds no cycles. Scanning it took a quarter of the time.
@garbage.paused()
def find_route(sim: OpenSimulation, effort: Effort, budget: Budget) -> Report | None:
    if not sim.world.query(Player, Hopper):
        return None
    with closing(RouteSolver(sim.level, sim.world, budget, is_greedy=effort.greedy)) as solver:
        report = solver.solve()
        if report and report.verdict == "winnable" and effort.window:
            with suppress(OutOfBudgetError):
                window, lane = solver.widest_window()
                return replace(report, window=window, window_lane=lane)
    return report


class RouteSolver:
    """Solves a world from the state that it is in."""

    def __init__(
        self, level: Level, world: World, budget: Budget, *, is_greedy: bool = False
    ) -> None:
        """If it is greedy, its route takes every coin that stands still."""
        self._spec, self._world = level.spec_as(FroggerSpec), world
        self._coins = _standing(world, COIN_TAG) if is_greedy else {}
        self._tape = Tape(world, budget, self._coins.keys())
        self._assumptions = Assumptions(self._spec, level)
        self._periods = lane_periods(world)
        self._period = board_period(self._periods)
        goals = world.query(Objective, Position)
        self._goals = {goal: cell_of(at) for goal, (_, at) in goals}
        self._frog, (_, start) = world.query(Player, Respawn)[0]
        self._start = Place(start.x, start.y)

    def close(self) -> None:
        self._tape.close()

    def solve(self) -> Report | None:
        """A route, or why there is none. None if there may be a way that is not just hopping."""
        world, seed, assumptions = self._world, self._world.state.seed, self._assumptions
        is_provable = world.state.tick == 0 and not self._coins and assumptions.tape_tells_all
        lanes = assumptions.lanes_to_stand_in(self._start.y // CELL + 1) if is_provable else ()
        if lane := blocked_lane(world, self._tape, self._periods, lanes):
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
            found = self.forgiving(slack)
            if found.end:
                return slack + 1, lane
            lane = max(1, found.highest // CELL)
        return 1, lane

    def forgiving(self, slack: int) -> Found:
        """The last crossing of a route that works though each hop is up to that many ticks late."""

        def search(start: Node, guide: Guide, last_tick: float) -> Found:
            hops = min(max(guide.hops_left(start[1]), 20), 500)
            options = replace(FORGIVING, stride=max(4, slack // 2), slack=slack)
            options = replace(
                options, period=self._period, most_probes=hops * FORGIVING_PROBES_A_HOP
            )
            return cross(self._tape, start, guide, last_tick, options)

        return self._chain(search).last

    def _guide(self, goals: Mapping[int, Cell]) -> Guide:
        return Guide(self._chart, self._tape.rehearsal, dict(goals))

    @cached_property
    def _chart(self) -> Chart:
        return chart_of(sketch(self._world, self._frog))

    def _highest_on_later_lives(self, highest: int) -> int | None:
        """A later life meets other traffic, and may start from a flag or with a key in hand.

        None unless it is certain to fail as well.
        """
        spec, tape = self._spec, self._tape
        if spec.lives == 1:
            return highest
        if spec.chaser or not (spec.time_limit or self._period):
            return None
        starts = self._later_starts()
        # A frog that can wait at the start meets all the traffic on its first life.
        if len(starts) == 1 and not spec.time_limit and wait(tape, (0, self._start), self._period):
            return highest
        allowed = seconds(spec.time_limit) if spec.time_limit else inf
        last_start = int(min((spec.lives - 1) * allowed, self._period or inf))
        options = SearchOptions(period=0 if spec.time_limit else self._period)
        guide = self._guide(self._goals)
        while True:
            # Latest first: whatever a later start has reached, it had more time left there.
            seen: Seen = {}
            for tick, start in product(range(last_start, 0, -1), starts):
                found = cross(tape, (tick, start), guide, tick + allowed, options, seen)
                if found.end:
                    return None
                highest = min(highest, found.highest)
            tried, starts = starts, self._later_starts()
            if starts == tried:
                return highest

    def _later_starts(self) -> list[Place]:
        """The start and each flag that was touched, on every board that was brought about."""
        flags = _standing(self._world, CHECKPOINT).values()
        near = [flag for flag in flags if flag.cell in self._tape.touched]
        boards = range(len(self._tape.rehearsal.boards))
        return [start._replace(board=board) for start in (self._start, *near) for board in boards]

    def _unwinnable(self, lane: int) -> Report:
        limit = self._spec.time_limit
        when = f"within the time limit of {limit:g} s" if limit else "at any moment of the traffic"
        if not limit and self._period:
            when += f", which repeats every {self._period / TICKS_A_SECOND:.4g} s"
        reason = f"{self._name(lane)} stops the frog: no route gets past it unhurt {when}"
        return Report("unwinnable", self._world.state.seed, reason, lane=lane)

    def _thoroughly(self, start: Node, guide: Guide, last_tick: float) -> Found:
        greed = LONG_WAY_GREED if LONG_WAY < guide.hops_left(start[1]) < LOST else QUICK.greed
        options = replace(QUICK, greed=greed, period=self._period)
        quick = cross(self._tape, start, guide, last_tick, options)
        if quick.end:
            return quick
        return cross(self._tape, start, guide, last_tick, SearchOptions(period=self._period))

    def _chain(self, search: Search) -> Chain:
        world, tape = self._world, self._tape
        frog, (_, position, hopper) = world.query(Player, Position, Hopper)[0]
        rider, deadline = world.get(frog, Rider) or Rider(), world.get(frog, Deadline)
        goals = dict(self._goals)
        began = tape.first_tick - (deadline.spent if deadline else 0)
        timers = tape.rehearsal.first_timers
        here = Place(position.x, position.y, rider.carrier, rider.offset, timers=timers)
        start = wait(tape, (tape.first_tick, here), hopper.ready_in - 1)

        chain = Chain([], Found(highest=position.y), 0)
        while start and goals:
            last_tick = began + deadline.allowed if deadline else inf
            chain.last = search(start, self._guide(goals), last_tick)
            if not chain.last.end:
                break
            chain.hops += chain.last.hops
            chain.crossings += 1
            began, arrival = chain.last.end
            del goals[arrival.goal]
            if not world.has(arrival.goal, Home):
                break
            again = self._start._replace(board=arrival.board, timers=self._between(arrival))
            start = wait(tape, (began, again), tape.cooldown - 1)
        return chain

    def _between(self, arrival: Place) -> Timers:
        """For the next crossing, lilies go on sinking but a chaser falls back."""
        afresh = dict(self._tape.rehearsal.first_timers) if self._spec.chaser else {}
        kept = [(each, afresh.get(each, part)) for each, part in arrival.timers]
        return tuple([(each, part) for each, part in kept if each != self._frog])

    def _name(self, number: int) -> str:
        return f"lane {number} ({self._spec.lanes[number - 1].type}, `lanes[{number - 1}]`)"


def _standing(world: World, tag: str) -> dict[int, Place]:
    return {
        entity: Place(at.x, at.y)
        for entity, (at, box) in world.query(Position, Collider)
        if box.tag == tag and stands_still(world, entity)
    }
