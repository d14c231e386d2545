"""Keeping to a way on the chart, and drawing a new chart when the board is no longer on it."""

from math import inf

from game.ecs.components import Collider, Position, Sprite
from game.ecs.units import CELL
from game.ecs.world import World
from game.games.frogger.scouting.chart import Chart, Move, Spot, Way, chart_of
from game.games.frogger.scouting.rehearsal import (
    CHANGES,
    Cell,
    cell_of,
    cell_on_board,
    marks_of,
    stands_still,
)
from game.games.frogger.scouting.sketch import sketch
from game.mechanics.checkpoints import CHECKPOINT, FLAG, RAISED
from game.mechanics.coins import COIN, COIN_TAG
from game.mechanics.contests import Contest
from game.mechanics.crossing import HOME
from game.mechanics.cycles import Cycle
from game.mechanics.damage import HURT
from game.mechanics.input import Action
from game.mechanics.objectives import Objective
from game.mechanics.pickups import collect
from game.mechanics.players import PLAYER
from game.mechanics.restocking import RESTOCK
from game.mechanics.rounds import ROUND
from game.mechanics.scoring import BONUS
from game.schedule import MECHANICS

# On a treadmill, rows that may come into view before it looks at the whole board again.
ROWS_A_CHART = 3
LONGEST_DETOUR = 5
_PRIZES = {COIN_TAG, *MECHANICS.tags_causing(collect, PLAYER)}
_NEWS = {*CHANGES, BONUS, COIN, FLAG, HOME, HURT, RESTOCK}


class Navigator:
    def __init__(self, world: World, *, unseen: frozenset[str], is_greedy: bool) -> None:
        """`unseen` are tags that it takes for plain ground."""
        self._world, self._unseen = world, unseen
        self._wanted = {CHECKPOINT, *(_PRIZES if is_greedy else ())}
        self._chart: Chart | None = None
        self._earlier: list[Chart] = []
        self._way: Way | None = None
        self._top = self._board = 0

    @property
    def has_a_stop(self) -> bool:
        return bool(self._way and self._way.stop)

    def notice(self) -> None:
        """Take in the last tick's events."""
        for event in self._world.events:
            if event.cue == ROUND:
                self._chart, self._earlier = None, []
            elif event.cue in _NEWS:
                self._way = None

    def options(self, frog: int, at: Position, x: int) -> tuple[list[Action], dict[Action, Move]]:
        """From `x`: the hops that lead on, best first, and every hop that is possible."""
        way = self._way_for(frog, at)
        spot = (x // CELL, at.y // CELL, self._board)
        moves, here = way.chart.moves.get(spot, {}), way.costs.get(spot, inf)
        costs = {hop: way.beyond(move) for hop, move in moves.items()}
        onwards = [hop for hop in moves if costs[hop] < here]
        return sorted(onwards, key=lambda hop: costs[hop] + moves[hop].cost), moves

    def _way_for(self, frog: int, at: Position) -> Way:
        world, chart = self._world, self._chart
        if chart and not self._way:
            self._board = chart.board(marks_of(world, frog))
        cell = cell_on_board(world, at)
        has_scrolled = self._top - world.state.top >= ROWS_A_CHART * CELL
        if not chart or has_scrolled or (*cell, self._board) not in chart.moves:
            chart, self._board = self._chart_with(frog, cell)
            self._chart, self._way, self._top = chart, None, world.state.top
        spot = (*cell, self._board)
        if not self._way or (self._way.stop and spot not in self._way.costs):
            self._way = self._plan(chart, spot)
        return self._way

    def _chart_with(self, frog: int, cell: Cell) -> tuple[Chart, int]:
        """A chart with this cell, and its board. Contests reuse charts, as rivals flip switches."""
        world = self._world
        for chart in self._earlier:
            if (*cell, board := chart.board(marks_of(world, frog))) in chart.moves:
                return chart, board
        chart = chart_of(sketch(world, frog, self._unseen))
        if world.query(Contest) and not world.state.top:
            self._earlier.append(chart)
        return chart, 0

    def _plan(self, chart: Chart, spot: Spot) -> Way:
        world = self._world
        goals = frozenset(cell_of(at) for _, (_, at) in world.query(Objective, Position))
        foot = world.state.top + world.state.height - CELL
        stops = {
            cell_of(at)
            for entity, (at, box, sprite) in world.query(Position, Collider, Sprite)
            if box.tag in self._wanted
            and sprite.state != RAISED
            and at.y < (foot if world.state.top else inf)
            and (box.tag != CHECKPOINT or at.y // CELL <= spot[1])
            and stands_still(world, entity)
            and not world.has(entity, Cycle)
        }
        if world.query(Contest):
            stops = _on_the_way(stops, spot)
        # It gives up on a stop that there is no way back to.
        while (way := chart.way(goals, stops)).stop and spot not in way.costs:
            stops.remove(way.stop)
        return way


def _on_the_way(stops: set[Cell], spot: Spot) -> set[Cell]:
    """In a contest prizes come back, so one who went for them all would never get home."""
    column, row, _ = spot
    ahead = sorted((abs(x - column) + row - y, (x, y)) for x, y in stops if y <= row)
    return {cell for hops, cell in ahead[:1] if hops <= LONGEST_DETOUR}
