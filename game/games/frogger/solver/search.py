"""Searching a tape for one crossing."""

import heapq
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import inf

from game.ecs.units import CELL
from game.games.frogger.solver.tape import Place, Tape
from game.mechanics.input import Action

HOPS = (Action.UP, Action.LEFT, Action.RIGHT, Action.DOWN)

Node = tuple[int, Place]
"""A frog at the end of a tick, ready to hop on the next."""
Hop = tuple[int, Action]
Seen = dict[tuple[int, int, int], int]
"""The earliest tick at which the frog stood at each moment of the period, x and y."""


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


@dataclass
class Found:
    hops: list[Hop] = field(default_factory=list)
    end: Node | None = None
    highest: int = 0
    """The least y at which the frog got to stand."""


def cross(
    tape: Tape,
    start: Node,
    goals: Mapping[int, int],
    last_tick: float,
    options: SearchOptions,
    seen: Seen | None = None,
) -> Found:
    """Best first, from `start` to any of the goals, which are given as ids and their x.

    It skips what is in `seen`, and adds to that.
    """
    came_from: dict[Node, tuple[Node, Action]] = {}
    earliest = {} if seen is None else seen
    frontier: list[tuple[float, int, Node]] = [(0, 0, start)]
    _, first = start
    result = Found(highest=first.y)
    stop_at = tape.probes + options.most_probes
    columns = sorted(goals.values())

    while frontier and tape.probes < stop_at:
        *_, node = heapq.heappop(frontier)
        _, here = node
        if here.goal:
            return Found(_hops_to(node, came_from), node)
        result.highest = min(result.highest, here.y)
        for action, (tick, place) in _moves(tape, node, options):
            key = (tick % options.period if options.period else tick, place.x, place.y)
            if tick > last_tick or earliest.get(key, inf) <= tick:
                continue
            if place.goal and place.goal not in goals:
                continue
            earliest[key] = tick
            came_from[tick, place] = (node, action)
            away = (place.y // CELL) + min(abs(place.x - x) for x in columns) // CELL
            cost = tick + away * options.greed * (tape.cooldown + options.slack)
            heapq.heappush(frontier, (cost, away, (tick, place)))
    return result


def wait(tape: Tape, node: Node, ticks: int) -> Node | None:
    tick, place = node
    for _ in range(ticks):
        if place.goal:
            break
        tick += 1
        survivor = tape.after(tick, place)
        if survivor is None:
            return None
        place = survivor
    return tick, place


def _moves(tape: Tape, node: Node, options: SearchOptions) -> Iterator[tuple[Action, Node]]:
    if later := wait(tape, node, options.stride):
        yield Action.NONE, later
    for action in HOPS:
        if landed := _hop(tape, node, action, options.slack):
            yield action, landed


def _hop(tape: Tape, node: Node, action: Action, slack: int) -> Node | None:
    """Where the frog is when it can next hop, if that is the same however late this hop is."""
    tick, waiting = node
    # Frogs that hopped at different moments soon share a place, and are then followed as one.
    landed: list[Place] = []
    for lateness in range(slack + 1):
        if lateness:
            if (stayed := tape.after(tick, waiting)) is None:
                return None
            waiting = stayed
        tick += 1
        places = [tape.after(tick, waiting, action)]
        places += [each if each.goal else tape.after(tick, each) for each in landed]
        if None in places:
            return None
        landed = [each for each in dict.fromkeys(places) if each]
    latest, *earlier = (wait(tape, (tick, each), tape.cooldown - 1) for each in landed)
    return latest if latest and all(each and each[1] == latest[1] for each in earlier) else None


def _hops_to(node: Node, came_from: Mapping[Node, tuple[Node, Action]]) -> list[Hop]:
    hops = []
    while node in came_from:
        node, action = came_from[node]
        if action:
            hops.append((node[0] + 1, action))
    return hops[::-1]
