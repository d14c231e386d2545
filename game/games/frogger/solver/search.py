"""Searching a tape for one crossing."""

import heapq
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from math import inf

from game.ecs.units import CELL, cell_centre
from game.games.frogger.scouting.chart import HOP_COST, HOPS
from game.games.frogger.scouting.rehearsal import Cell, Place
from game.games.frogger.solver.guide import Guide
from game.games.frogger.solver.tape import Tape
from game.mechanics.input import Action

Node = tuple[int, Place]
"""A frog at the end of a tick, ready to hop on the next."""
Hop = tuple[int, Action]
Seen = dict[tuple[object, ...], int]
"""The earliest tick at which the frog was in each state, at each moment of the period."""


@dataclass(frozen=True)
class SearchOptions:
    """How to search. The defaults miss nothing."""

    stride: int = 1
    """Ticks between the moments at which a hop is considered."""
    slack: int = 0
    """Each hop must also work if it is up to this many ticks late."""
    greed: float = 1
    period: int = 0
    """Ticks after which the traffic repeats, if it does."""
    most_probes: float = inf

    def key(self, tick: int, place: Place) -> tuple[object, ...]:
        """Of the states with one key, only the earliest is followed."""
        moment = tick % self.period if self.period else tick
        if self.stride == 1:
            return moment, place.x, place.y, place.board, place.timers
        return moment // self.stride, place.x * 4 // CELL, place.y, place.board


@dataclass
class Found:
    hops: list[Hop] = field(default_factory=list)
    end: Node | None = None
    highest: int = 0
    """The least y at which the frog got to stand."""


@dataclass
class _Covered:
    """Hops that a rough search need not try. While it waits for a log, they are most hops."""

    guide: Guide
    options: SearchOptions
    seen: Seen
    hop_ticks: int
    first_visits: dict[tuple[Cell, int], int] = field(default_factory=dict)

    def add(self, node: Node) -> None:
        tick, place = node
        visit = place.cell, place.board
        self.first_visits[visit] = min(tick, self.first_visits.get(visit, tick))

    def includes(self, node: Node, action: Action) -> bool:
        """Whether another frog is where the hop leads, or could be by waiting on a calm cell."""
        tick, place = node
        if not (move := self.guide.plain_move(place, action)):
            return False
        column, row, _ = move.to
        if move.cost == HOP_COST:
            return self.first_visits.get(((column, row), place.board), inf) <= tick
        there = Place(cell_centre(column), cell_centre(row), board=place.board)
        ready = tick + self.hop_ticks
        return self.seen.get(self.options.key(ready, there), inf) <= ready


def cross(
    tape: Tape,
    start: Node,
    guide: Guide,
    last_tick: float,
    options: SearchOptions,
    seen: Seen | None = None,
) -> Found:
    """Best first, from `start` to a goal. It skips what is in `seen`, and adds to that.

    The frontier holds moves that are yet to be tried, as most of them never need to be.
    """
    came_from: dict[Node, tuple[Node, Action]] = {}
    earliest = {} if seen is None else seen
    frontier: list[tuple[float, float, int, Node, Action]] = []
    result = Found(highest=start[1].y)
    stop_at, order = tape.probes + options.most_probes, count()
    hop_ticks = tape.cooldown + options.slack
    covered = _Covered(guide, options, earliest, hop_ticks)

    def reach(node: Node) -> None:
        tick, place = node
        result.highest = min(result.highest, place.y)
        covered.add(node)
        for action in (*HOPS, Action.NONE):
            away = guide.hops_left(place, action)
            cost = tick + (hop_ticks if action else options.stride)
            cost += round(away * options.greed * hop_ticks)
            heapq.heappush(frontier, (cost, away, next(order), node, action))

    reach(start)
    while frontier and tape.probes < stop_at:
        *_, node, action = heapq.heappop(frontier)
        is_needless = options.stride > 1 and covered.includes(node, action)
        if is_needless or not (moved := _move(tape, node, action, options)):
            continue
        tick, place = moved
        key = options.key(tick, place)
        if tick > last_tick or (place.goal and not guide.wins(place)):
            continue
        if place.goal:
            came_from[moved] = node, action
            return Found(_hops_to(moved, came_from), (tick, place))
        if tick < earliest.get(key, inf):
            earliest[key], came_from[moved] = tick, (node, action)
            reach(moved)
    return result


def wait(tape: Tape, node: Node, ticks: int) -> Node | None:
    """For that long, and then for as long as the frog is held."""
    tick, place = node
    end = tick + ticks
    while (tick < end or place.is_held) and not place.goal:
        tick += 1
        survivor = tape.after(tick, place)
        if survivor is None:
            return None
        place = survivor
    return tick, place


def _move(tape: Tape, node: Node, action: Action, options: SearchOptions) -> Node | None:
    return _hop(tape, node, action, options.slack) if action else wait(tape, node, options.stride)


def _hop(tape: Tape, node: Node, action: Action, slack: int) -> Node | None:
    """Where the frog is when it can next hop, if that is much the same however late this hop is."""
    tick, waiting = node[0], list[Place | None]([node[1]])
    # Frogs that hopped at different moments soon share a place, and are then followed as one.
    landed: list[Place | None] = []
    for lateness in range(slack + 1):
        if lateness:
            waiting = [each and tape.after(tick, each) for each in waiting]
        tick += 1
        landed = [each and (each if each.goal else tape.after(tick, each)) for each in landed]
        landed += [each and tape.after(tick, each, action) for each in waiting]
        if None in landed:
            return None
        landed = list(dict.fromkeys(landed))
    return _together(
        tape, [each and wait(tape, (tick, each), tape.cooldown - 1) for each in landed]
    )


def _together(tape: Tape, nodes: list[Node | None]) -> Node | None:
    """The first frog once the last is ready, if all are alive and close by on the same thing."""
    if None in nodes:
        return None
    last = max(each[0] for each in nodes if each)
    caught_up = [each and wait(tape, each, last - each[0]) for each in nodes]
    if None in caught_up:
        return None
    # The earliest comes first, and has been the longest on anything that sinks.
    first, *_ = places = [each[1] for each in caught_up if each]
    if len({(each.y, each.carrier, each.goal, each.board) for each in places}) > 1:
        return None
    # A belt leaves a late frog a little way along. A player sees that, so it does not add up.
    return (last, first) if max(places).x - min(places).x < CELL else None


def _hops_to(node: Node, came_from: Mapping[Node, tuple[Node, Action]]) -> list[Hop]:
    hops = []
    while node in came_from:
        node, action = came_from[node]
        if action:
            hops.append((node[0] + 1, action))
    return hops[::-1]
