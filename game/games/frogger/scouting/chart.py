"""Where each hop leads if there is no traffic, through every state of the gates and switches."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from game.ecs.components import NO_TAG, Collider, Lane, Position
from game.ecs.prefabs import thaw
from game.ecs.state import State
from game.ecs.units import CELL, cell_centre
from game.games.frogger.scouting.rehearsal import Cell, Marks, Place, Rehearsal, cell_of
from game.games.frogger.scouting.sketch import Sketch
from game.mechanics.input import DIRECTIONS, Action
from game.mechanics.riding import GROUND
from game.schedule import new_world

HOPS = (Action.UP, Action.LEFT, Action.RIGHT, Action.DOWN)

# What a hop costs. The extras keep a way out of the traffic where it can be.
HOP_COST, BUSY_COST, ALONG_TRAFFIC_COST, UPSTREAM_COST = 2, 1, 2, 12
# Past these the rest is guessed at, as the states double with each key and switch.
MOST_SPOTS, MOST_BOARDS = 40_000, 300
STOPS_PLANNED = 4

Spot = tuple[int, int, int]
"""A column, a row and a board."""
Costs = dict[Spot, int]


class Move(NamedTuple):
    to: Spot
    cost: int
    path: tuple[tuple[Cell, int], ...]
    """Each cell that it lands on, with the ticks after the hop."""

    def passes(self, cell: Cell) -> bool:
        return any(each == cell for each, _ in self.path)


class Chart:
    def __init__(self, sketch: Sketch) -> None:
        survey = _Survey(sketch)
        self.moves = survey.explore()
        self._boards = {board.marks: n for n, board in enumerate(survey.rehearsal.boards)}
        self._goals, self._unexplored = survey.goals, survey.unexplored
        self._top = sketch.top // CELL
        survey.rehearsal.close()
        self._into: dict[Spot, list[tuple[Spot, int]]] = defaultdict(list)
        self._through: dict[Cell, list[tuple[Spot, Move]]] = defaultdict(list)
        for spot, moves in self.moves.items():
            for move in moves.values():
                self._into[move.to].append((spot, move.cost))
                for cell, _ in move.path:
                    self._through[cell].append((spot, move))
        self._costs: dict[tuple[frozenset[Cell], tuple[Cell, ...]], Costs] = {}

    def board(self, marks: Marks) -> int:
        """The number of the board that has these marks, or -1 if none has."""
        return self._boards.get(marks, -1)

    def way(self, goals: frozenset[Cell], stops: Collection[Cell] = ()) -> "Way":
        """To one of the goals, by those of the stops that lead on to it, furthest first."""
        direct = self._costs_by(goals, ())
        left = {
            stop: min((direct.get(move.to, inf) for _, move in self._through[stop]), default=inf)
            for stop in sorted(stops)
        }
        order = sorted((stop for stop in left if left[stop] < inf), key=lambda stop: -left[stop])
        planned = tuple(order[:STOPS_PLANNED])
        after = self._costs_by(goals, planned[1:])
        return Way(self, self._costs_by(goals, planned), planned[0] if planned else None, after)

    def _costs_by(self, goals: frozenset[Cell], stops: tuple[Cell, ...]) -> Costs:
        if (goals, stops) not in self._costs:
            if stops:
                after, passing = self._costs_by(goals, stops[1:]), self._through[stops[0]]
                ends = [(m.cost + after[m.to], spot) for spot, m in passing if m.to in after]
            else:
                ends = self._ends(goals)
            self._costs[goals, stops] = self._spread(ends)
        return self._costs[goals, stops]

    def _ends(self, goals: frozenset[Cell]) -> list[tuple[int, Spot]]:
        """With no goal in reach, as in an endless level, it makes for the highest row that is."""
        if ends := [(0, spot) for spot in self._goals if spot[:2] in goals]:
            return ends
        if self._unexplored:
            return [((spot[1] - self._top) * HOP_COST, spot) for spot in self._unexplored]
        highest = min(row for _, row, _ in self.moves)
        return [(0, spot) for spot in self.moves if spot[1] == highest]

    def _spread(self, frontier: list[tuple[int, Spot]]) -> Costs:
        """Dijkstra's search, backwards."""
        costs: Costs = {}
        heapq.heapify(frontier)
        while frontier:
            cost, spot = heapq.heappop(frontier)
            if spot not in costs:
                costs[spot] = cost
                for before, step in self._into.get(spot, ()):
                    if before not in costs:
                        heapq.heappush(frontier, (cost + step, before))
        return costs


class Way(NamedTuple):
    chart: Chart
    costs: Costs
    """From each spot to the end."""
    stop: Cell | None
    """The next stop to make, if any is left."""
    after_stop: Costs

    def beyond(self, move: Move) -> float:
        """The cost of the rest of the way, once this move is made."""
        makes_the_stop = self.stop and move.passes(self.stop)
        return (self.after_stop if makes_the_stop else self.costs).get(move.to, inf)


@lru_cache(maxsize=8)
def chart_of(sketch: Sketch) -> Chart:
    return Chart(sketch)


class _Survey:
    """Tries the hops, in a world made from the sketch."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch = sketch
        world = new_world(State(0, sketch.width, sketch.height, sketch.top), {}, ())
        frog = world.create("", *thaw(sketch.frog))
        for thing in sketch.things:
            world.create("", *thaw(thing))
        self.rehearsal = Rehearsal(world, frog)
        self.goals: list[Spot] = []
        self.unexplored: list[Spot] = []
        self._start = world.get(frog, Position) or Position()
        laned, live = world.query(Lane, Position, Collider), self.rehearsal.live
        world.space.refresh((), [each for each in laned if each[0] not in live])
        self._rows = world.space.rows
        self._live = {
            cell for each, (_, at, box) in laned if each in live for cell in _under(at, box)
        }
        by_plainness: dict[bool, set[Cell]] = {True: set(), False: set()}
        for _, (_, at, box) in laned:
            if box.tag != NO_TAG:
                by_plainness[box.tag == GROUND].update(_under(at, box))
        self._plain = by_plainness[True] - by_plainness[False] - self._live
        self._tried: dict[tuple[Cell, Action], tuple[Move, bool] | None] = {}
        """Hops that come out the same on every board, and whether each is to a goal."""
        world.close()

    def explore(self) -> dict[Spot, dict[Action, Move]]:
        """A board at a time, as changing boards is slow, and the newest first, to get far."""
        first = (*cell_of(self._start), 0)
        moves: dict[Spot, dict[Action, Move]] = {}
        waiting, seen = [(0, first)], {first}
        most = MOST_SPOTS + len(self._plain)
        while waiting and len(moves) < most and len(self.rehearsal.boards) < MOST_BOARDS:
            _, spot = heapq.heappop(waiting)
            moves[spot] = {}
            for action, (move, is_goal) in self._moves_from(spot):
                moves[spot][action] = move
                if move.to not in seen:
                    seen.add(move.to)
                    if is_goal:
                        self.goals.append(move.to)
                    else:
                        heapq.heappush(waiting, (-move.to[2], move.to))
        self.unexplored = [spot for _, spot in waiting]
        return moves

    def _moves_from(self, spot: Spot) -> Iterator[tuple[Action, tuple[Move, bool]]]:
        column, row, board = spot
        for action in HOPS:
            key = (column, row), action
            if key not in self._tried:
                result, is_general = self._try(spot, action)
                if is_general:
                    self._tried[key] = result
            elif result := self._tried[key]:
                move, is_goal = result
                result = Move((move.to[0], move.to[1], board), move.cost, move.path), is_goal
            if result:
                yield action, result

    def _try(self, spot: Spot, action: Action) -> tuple[tuple[Move, bool] | None, bool]:
        """The move, and whether it met nothing that differs from board to board."""
        (column, row, board), (dx, dy) = spot, DIRECTIONS[action]
        target = column + dx, row + dy
        if target in self._plain and cell_centre(row + dy) <= self._foot:
            return (self._move((*target, board), [(target, 0)], dx), False), True
        step, scenery = self.rehearsal.step, lambda each: self._rows.get(each, ())
        place = step(Place(cell_centre(column), cell_centre(row), board=board), action, scenery)
        path, ticks = [(target, 0)], 0
        while place:
            if place.cell != path[-1][0]:
                path.append((place.cell, ticks))
            # Only a tick with no hop shows whether it is held.
            if place.goal or (ticks and not place.is_held):
                break
            place, ticks = step(place, Action.NONE, scenery), ticks + 1
        last_column, last_row = path[-1][0]
        met = {cell for cell, _ in path} | {(last_column + dx, last_row + dy)}
        is_general = self._live.isdisjoint(met) and (not place or place.board == board)
        if not place:
            return None, is_general
        return (self._move((*place.cell, place.board), path, dx), bool(place.goal)), is_general

    @property
    def _foot(self) -> int:
        return self._sketch.top + self._sketch.height

    def _move(self, to: Spot, path: list[tuple[Cell, int]], dx: int) -> Move:
        rows, cells = self._sketch.busy_rows, self._sketch.busy_cells
        in_traffic = BUSY_COST + (ALONG_TRAFFIC_COST if dx else 0)
        extra = sum(in_traffic * (at[1] in rows) + BUSY_COST * (at in cells) for at, _ in path)
        extra += UPSTREAM_COST * ((to[1], -dx) in self._sketch.currents)
        return Move(to, HOP_COST + len(path) - 1 + extra, tuple(path))


def _under(at: Position, box: Collider) -> Iterator[Cell]:
    left, right = at.x - box.width // 2, at.x + box.width // 2 - 1
    top, foot = at.y - box.height // 2, at.y + box.height // 2 - 1
    for row in range(top // CELL, foot // CELL + 1):
        yield from ((column, row) for column in range(left // CELL, right // CELL + 1))
