"""Trying a tick of one frog in the game's own interact systems, with little else in the world."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from game.ecs.components import Collider, Lane, Lives, Position, Velocity
from game.ecs.prefabs import Bundle, freeze, thaw
from game.ecs.space import Body, Space
from game.ecs.units import CELL
from game.ecs.world import Snapshot, World
from game.mechanics.attachments import Attached
from game.mechanics.crossing import Crossing
from game.mechanics.hopping import Hopper
from game.mechanics.input import Action, Intent
from game.mechanics.movement import Stepper
from game.mechanics.riding import Rider
from game.mechanics.weapons import Weapon
from game.schedule import INTERACT, MECHANICS, new_world

FIXTURES: list[type[object]] = list(MECHANICS.premises.fixtures)
LASTING: list[type[object]] = list(MECHANICS.premises.lasting)
FLEETING: list[type[object]] = list(MECHANICS.premises.fleeting)
CHANGES = set(MECHANICS.premises.changes)

Cell = tuple[int, int]
"""A column and a row."""
Marks = frozenset[tuple[Cell | None, Bundle]]
"""What play has made of the board: each lasting component, by its cell, or None for the frog's."""
Timers = tuple[tuple[int, Bundle], ...]
Scenery = Callable[[int], Sequence[Body]]
"""The bodies in a row, less those that the rehearsal holds itself."""


class Place(NamedTuple):
    """All that bears on what can happen to the frog next."""

    x: int
    y: int
    carrier: int = 0
    offset: int = 0
    goal: int = 0
    """The goal that it has just reached."""
    board: int = 0
    """Which of the rehearsal's `boards` it has brought about."""
    is_held: bool = False
    """It cannot hop, as on a slide."""
    timers: Timers = ()

    @property
    def cell(self) -> Cell:
        return self.x // CELL, self.y // CELL


class Board(NamedTuple):
    marks: Marks
    prizes: frozenset[Cell]
    """Those still to be collected."""


def cell_of(at: Position) -> Cell:
    return at.x // CELL, at.y // CELL


def cell_on_board(world: World, at: Position) -> Cell:
    """A frog may have been carried right up to the edge."""
    return min(max(at.x, 0), world.state.width - 1) // CELL, at.y // CELL


def stands_still(world: World, entity: int) -> bool:
    stepper, velocity = world.get(entity, Stepper), world.get(entity, Velocity)
    moves = (stepper and stepper.speed) or (velocity and velocity.dx) or world.has(entity, Attached)
    return world.has(entity, Lane) and not moves


def having(world: World, kinds: Sequence[type]) -> set[int]:
    """What stands still and has any of these components."""
    return {each for kind in kinds for each, _ in world.query(kind) if stands_still(world, each)}


def marks_of(world: World, frog: int) -> Marks:
    return frozenset(
        (None if entity == frog else cell_of(at), freeze([component]))
        for kind in LASTING
        for entity, (component, at) in world.query(kind, Position)
        if entity == frog or stands_still(world, entity)
    )


def only(snapshot: Snapshot, kept: Collection[int]) -> Snapshot:
    return replace(snapshot, entities=tuple(each for each in snapshot.entities if each[0] in kept))


class Rehearsal:
    """Holds the frog, and the things that it can work, change or collect for a prize."""

    _board: int
    """The one that the world is in, or -1 if it has just been changed."""
    _count: int
    _admitted: int
    _timers: Timers
    _rows: dict[int, list[Body]]
    _position: Position
    _rider: Rider
    _hopper: Hopper
    _lives: Lives
    _intent: Intent
    _crossing: Crossing

    def __init__(
        self,
        world: World,
        frog: int,
        prizes: Collection[int] = (),
        drifters: Mapping[int, Bundle] = MappingProxyType({}),
    ) -> None:
        """`drifters` are things in the scenery that react to the frog. More may be added."""
        self._frog, self._prizes, self._drifters = frog, prizes, drifters
        self.live = having(world, LASTING) | set(prizes)
        """Those whose bodies depend on the board, and so are no part of the scenery."""
        roaming = {each for kind in FLEETING for each, _ in world.query(kind)}
        start = only(world.snapshot(), {frog, *self.live, *having(world, FIXTURES), *roaming})
        self._world = new_world(start.state, world.prefabs, INTERACT)
        self._world.restore(start)
        # Shots fired here would never move or leave.
        self._world.remove(frog, Weapon)
        self.size = len(start.entities)
        self.boards: list[Board] = []
        self._saved: list[Snapshot] = []
        self._numbers: dict[Board, int] = {}
        self._space = Space()
        self._load(self._save())
        self.cooldown = self._hopper.cooldown
        self.first_timers = self._timers
        self._reach = 2 + (self._world.get(frog, Collider) or Collider()).height // CELL

    def close(self) -> None:
        self._world.close()

    @property
    def last_cell(self) -> Cell:
        """Where the last step left the frog, hurt or not."""
        return cell_of(self._position)

    def step(self, place: Place, action: Action, scenery: Scenery) -> Place | None:
        """Where a frog that is ready is after a tick. None if it is hurt, or its hop fails."""
        if place.board != self._board:
            self._load(place.board)
        world, position, rider, hopper = self._world, self._position, self._rider, self._hopper
        position.x, position.y, rider.carrier, rider.offset = place[:4]
        self._lives.wounds = self._lives.safe_for = hopper.ready_in = self._crossing.reached = 0
        row, own = place.y // CELL, self._rows
        self._space.rows = {
            each: [*scenery(each), *own[each]] if each in own else scenery(each)  # type: ignore[misc]
            for each in range(row - self._reach + 1, row + self._reach)
        }
        if len(self._drifters) != self._admitted:
            self._admit_drifters()
        if place.timers != self._timers:
            self._wind(place.timers)
        self._intent.press(action)
        events = world.tick()

        self._timers, board = self._read_timers(), place.board
        if len(world.kinds) != self._count or any(each.cue in CHANGES for each in events):
            board, self._board = self._save(), -1
        if self._lives.wounds or (action and not hopper.ready_in):
            return None
        is_held = hopper.ready_in > (self.cooldown if action else 1)
        where = position.x, position.y, rider.carrier, rider.offset
        return Place(*where, self._crossing.reached, board, is_held, self._timers)

    def _save(self) -> int:
        world = self._world
        places = (world.get(each, Position) for each in self._prizes)
        prizes = frozenset(cell_of(at) for at in places if at)
        board = Board(marks_of(world, self._frog), prizes)
        if board not in self._numbers:
            self._numbers[board] = len(self.boards)
            self.boards.append(board)
            self._saved.append(world.snapshot())
        return self._numbers[board]

    def _load(self, board: int) -> None:
        world, frog = self._world, self._frog
        world.restore(self._saved[board])
        world.space, self._admitted = self._space, 0
        self._board, self._count, self._timers = board, len(world.kinds), self._read_timers()
        self._position = world.get(frog, Position) or Position()
        self._rider = world.get(frog, Rider) or Rider()
        self._hopper = world.get(frog, Hopper) or Hopper()
        self._lives = world.get(frog, Lives) or Lives()
        self._intent = world.get(frog, Intent) or Intent()
        self._crossing = world.get(frog, Crossing) or Crossing()
        filed = Space()
        laned = [each for each in world.query(Lane, Position, Collider) if each[0] in self.live]
        filed.refresh((), laned)
        self._rows = filed.rows

    def _admit_drifters(self) -> None:
        """Each gets the id that its body has in the scenery."""
        world = self._world
        for entity in self._drifters.keys() - world.kinds.keys():
            world.create_as(entity, "", *thaw(self._drifters[entity]))
        self._admitted, self._count = len(self._drifters), len(world.kinds)

    def _read_timers(self) -> Timers:
        query = self._world.query
        return tuple([(each, freeze(parts)) for kind in FLEETING for each, parts in query(kind)])

    def _wind(self, timers: Timers) -> None:
        """Adding a component is slow, so one that is there already is only set."""
        world = self._world
        wanted = {(entity, kind): values for entity, ((kind, values),) in timers}
        for entity, ((kind, _),) in self._timers:
            if (entity, kind) not in wanted:
                world.remove(entity, kind)
        for (entity, kind), values in wanted.items():
            component: object = world.get(entity, kind)
            if component is None:
                world.add(entity, kind(*values))
            else:
                kind.__init__(component, *values)  # type: ignore[misc]
