"""Telling the search which hops to try first. It rules none out."""

from collections.abc import Mapping
from math import inf

from game.games.frogger.scouting.chart import HOP_COST, STOPS_PLANNED, Chart, Move, Spot, Way
from game.games.frogger.scouting.rehearsal import Cell, Place, Rehearsal
from game.mechanics.input import DIRECTIONS, Action

# In hops. The chart knows nothing of currents, so a hop that it lacks may yet be good.
UNCHARTED_HOP = 2
LOST = 1_000
LATER_PRIZE = 50


class Guide:
    def __init__(self, chart: Chart, rehearsal: Rehearsal, goals: Mapping[int, Cell]) -> None:
        self._chart, self._rehearsal, self._goals = chart, rehearsal, goals
        self._cells = frozenset(goals.values())
        self._ways: dict[int, tuple[Way, int, int]] = {}

    def wins(self, place: Place) -> bool:
        """Whether the goal that it has reached is one that is wanted, with every prize taken."""
        return place.goal in self._goals and not self._rehearsal.boards[place.board].prizes

    def hops_left(self, place: Place, action: Action = Action.NONE) -> float:
        """A guess, for after that action."""
        way, board, later = self._way(place.board)
        spot: Spot = (*place.cell, board)
        here = way.costs.get(spot, inf)
        if here == inf:
            return LOST + later + spot[1] + DIRECTIONS[action][1]
        if move := self._chart.moves.get(spot, {}).get(action):
            return later + min(way.beyond(move) / HOP_COST, LOST + move.to[1])
        return later + here / HOP_COST + (UNCHARTED_HOP if action else 0)

    def plain_move(self, place: Place, action: Action) -> Move | None:
        """That hop on the chart, if it goes one cell and changes nothing."""
        board = self._way(place.board)[1]
        move = self._chart.moves.get((*place.cell, board), {}).get(action)
        return move if move and len(move.path) == 1 and move.to[2] == board else None

    def _way(self, number: int) -> tuple[Way, int, int]:
        if number not in self._ways:
            marks, prizes = self._rehearsal.boards[number]
            later = LATER_PRIZE * max(0, len(prizes) - STOPS_PLANNED)
            self._ways[number] = (
                self._chart.way(self._cells, prizes),
                self._chart.board(marks),
                later,
            )
        return self._ways[number]
