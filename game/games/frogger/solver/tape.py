"""Traffic does not depend on the frog, so it is run once and played back to every search."""

from collections.abc import Collection, Sequence
from functools import partial

from game.ecs.components import Collider, Position, Sprite
from game.ecs.prefabs import Bundle, freeze
from game.ecs.space import Body
from game.ecs.world import World
from game.games.frogger.scouting.rehearsal import Cell, Place, Rehearsal, only
from game.mechanics.input import Action
from game.mechanics.lilies import Sinker
from game.mechanics.players import Player
from game.playtest.report import Budget, OutOfBudgetError
from game.schedule import ADVANCE, RESOLVE, new_world

# Recorded bodies and remembered moves, which bounds memory at a few hundred megabytes.
MOST_RECORDS = 2_000_000
# A board is a snapshot of the rehearsal, which counts for this many records a thing.
RECORDS_A_FIXTURE = 5


class _Row:
    """Plain values are quick to record. Bodies are made only for rows that a frog comes near."""

    __slots__ = ("bodies", "values")

    def __init__(self, values: list[tuple[int, int, int, int, int, str]]) -> None:
        self.values = values
        self.bodies: list[Body] | None = None


class _Recording:
    """Apart from the tape, because esper holds a world's systems until the world is let go."""

    def __init__(self) -> None:
        self.ticks: list[dict[int, _Row]] = [{}]
        self.size = 0
        self.lilies: dict[int, Bundle] = {}
        """The recording says where each is, and the rehearsal whether it has sunk."""

    def record(self, world: World) -> None:
        before, rows = self.ticks[-1], {}
        for row, bodies in world.space.rows.items():
            values = [(e, at.x, at.y, box.width, box.height, box.tag) for e, (at, box) in bodies]
            if row in before and before[row].values == values:
                rows[row] = before[row]
            else:
                rows[row] = _Row(values)
                self.size += len(values) // 2
        self.size += len(rows)
        self.ticks.append(rows)
        for entity, parts in world.query(Sinker, Sprite):
            if entity not in self.lilies:
                self.lilies[entity] = freeze(parts)


class Tape:
    """Answers "what if the frog were here, and did this?" with the game's own interact systems."""

    def __init__(self, world: World, budget: Budget, prizes: Collection[int] = ()) -> None:
        """`prizes` are things of which the search should know whether they have been collected."""
        (frog, _), *_ = world.query(Player)
        self.budget = budget
        self._recording = _Recording()
        self.rehearsal = Rehearsal(world, frog, prizes, self._recording.lilies)
        self.cooldown = self.rehearsal.cooldown
        self.first_tick = world.state.tick
        self.probes = 0
        self.touched: set[Cell] = set()
        """Every cell that a frog has been in, if only to die there."""
        self._outcomes: dict[tuple[int, Place, Action], Place | None] = {}
        start = only(world.snapshot(), world.kinds.keys() - {frog} - self.rehearsal.live)
        systems = (*ADVANCE, self._recording.record, *RESOLVE)
        self._traffic = new_world(start.state, world.prefabs, systems)
        self._traffic.restore(start)

    def close(self) -> None:
        self._traffic.close()
        self.rehearsal.close()

    def after(self, tick: int, place: Place, action: Action = Action.NONE) -> Place | None:
        """Where a frog that is ready to hop is at the end of that tick, or None if it is hurt."""
        key = (tick, place, action)
        try:
            return self._outcomes[key]
        except KeyError:
            self.probes += 1
            if self.probes % 256 == 0:
                self._check_budget()
            result = self._outcomes[key] = self.rehearsal.step(
                place, action, partial(self.row, tick)
            )
            self.touched.add(self.rehearsal.last_cell)
            return result

    def row(self, tick: int, row: int) -> Sequence[Body]:
        while tick - self.first_tick >= len(self._recording.ticks):
            self._traffic.tick()
            self._check_budget()
        recorded = self._recording.ticks[tick - self.first_tick].get(row)
        if not recorded:
            return ()
        if recorded.bodies is None:
            self._recording.size += len(recorded.values)
            recorded.bodies = [
                (entity, (Position(x, y), Collider(width, height, tag)))
                for entity, x, y, width, height, tag in recorded.values
            ]
        return recorded.bodies

    def _check_budget(self) -> None:
        self.budget.check()
        boards = len(self.rehearsal.boards) * self.rehearsal.size * RECORDS_A_FIXTURE
        if self._recording.size + self.probes + boards > MOST_RECORDS:
            raise OutOfBudgetError
