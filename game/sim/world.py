"""Entities and their components, kept in esper.

esper's state is global, its ids cannot be restored, and the order of its queries depends on
history. A `World` gives each simulation a context of its own, stable ids, and queries in id order.
"""

import itertools
import threading
import weakref
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar, overload

import esper

from game import limits
from game.sim.action import Intent
from game.sim.components.core import Position
from game.sim.events import Event
from game.sim.plans import Bundle
from game.sim.prefabs import freeze, thaw
from game.sim.space import Space
from game.sim.state import State
from game.sim.units import PIXEL

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
Row = tuple[int, tuple[Any, ...]]

_lock = threading.RLock()
_numbers = itertools.count(1)
_abandoned: list[str] = []


@dataclass(frozen=True, slots=True)
class Snapshot:
    state: State
    entities: tuple[tuple[int, str, Bundle], ...]


class _View:
    """One query's answer, kept up to date: esper drops all of its own at any change."""

    __slots__ = ("kinds", "listed", "rows")

    def __init__(self, kinds: tuple[type, ...], rows: Iterable[Row]) -> None:
        self.kinds = kinds
        self.rows = {row[0]: row for row in sorted(rows)}
        self.listed: list[Row] | None = None

    def drop(self, entity: int) -> None:
        if self.rows.pop(entity, None):
            self.listed = None


class World:
    def __init__(self, state: State, prefabs: Mapping[str, Bundle]) -> None:
        self.state = state
        self.prefabs = prefabs
        self.intent = Intent()
        self.events: list[Event] = []
        self.space = Space()
        self.kinds: dict[int, str] = {}
        self._handles: dict[int, int] = {}
        self._views: dict[tuple[type, ...], _View] = {}
        self._views_by_shape: dict[tuple[type, ...], list[_View]] = {}
        self._context = _Context()

    def close(self) -> None:
        self._context.close()
        self._views.clear()
        self._views_by_shape.clear()

    @property
    def crowded(self) -> bool:
        return len(self.kinds) >= limits.ENTITIES

    def spawn(self, prefab: str, x: int, y: int, *overrides: object) -> int:
        """Make an entity from a prefab. Returns 0, which is no entity, if the world is full."""
        if self.crowded:
            return 0
        return self.create(prefab, Position(x, y), *thaw(self.prefabs[prefab]), *overrides)

    def create(self, kind: str, *components: object) -> int:
        """Make an entity. Of two components of one class, the later counts."""
        self.state.last_id += 1
        with self._context:
            self._insert(self.state.last_id, kind, components)
        return self.state.last_id

    def despawn(self, entity: int) -> None:
        if self.kinds.pop(entity, None) is None:
            return
        handle = self._handles.pop(entity)
        with self._context:
            for view in self._views_of(_components_of(handle)):
                view.drop(entity)
            esper.delete_entity(handle, immediate=True)

    def add(self, entity: int, *components: object) -> None:
        if entity not in self.kinds:
            return
        handle = self._handles[entity]
        with self._context:
            for component in components:
                esper.add_component(handle, component)
            self._list(entity, _components_of(handle))

    def remove(self, entity: int, kind: type) -> None:
        if self.has(entity, kind):
            with self._context:
                esper.remove_component(self._handles[entity], kind)
            for view in self._views.values():
                if kind in view.kinds:
                    view.drop(entity)

    def get(self, entity: int, kind: type[A]) -> A | None:
        row = (self._views.get((kind,)) or self._view((kind,))).rows.get(entity)
        return row[1][0] if row else None

    def has(self, entity: int, kind: type) -> bool:
        return self.get(entity, kind) is not None

    @overload
    def query(self, a: type[A], /) -> Sequence[tuple[int, tuple[A]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> Sequence[tuple[int, tuple[A, B]]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], /
    ) -> Sequence[tuple[int, tuple[A, B, C]]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], d: type[D], /
    ) -> Sequence[tuple[int, tuple[A, B, C, D]]]: ...
    def query(self, *kinds: type) -> Sequence[Row]:
        """The entities with all of these, oldest first.

        The list never changes, so it is safe to spawn and despawn while going through it. The
        same list comes back until the answer is different.
        """
        view = self._views.get(kinds) or self._view(kinds)
        if view.listed is None:
            view.listed = sorted(view.rows.values())
        return view.listed

    def emit(self, cue: str, entity: int = 0, detail: str = "", points: int = 0) -> None:
        place = self.get(entity, Position) or Position()
        x, y = place.x / PIXEL, (place.y - self.state.top) / PIXEL
        self.events.append(Event(self.state.tick, cue, entity, x, y, detail, points))

    def snapshot(self) -> Snapshot:
        with self._context:
            entities = [
                (entity, self.kinds[entity], freeze(_components_of(handle).values()))
                for entity, handle in self._handles.items()
            ]
        return Snapshot(replace(self.state), tuple(entities))

    def restore(self, snapshot: Snapshot) -> None:
        self.state = replace(snapshot.state)
        self.space = Space()
        for index in (self.kinds, self._handles, self._views, self._views_by_shape):
            index.clear()
        with self._context:
            esper.clear_database()
            for entity, kind, bundle in snapshot.entities:
                self._insert(entity, kind, thaw(bundle))

    def _insert(self, entity: int, kind: str, components: Iterable[object]) -> None:
        held = {type(component): component for component in components}
        self.kinds[entity] = kind
        self._handles[entity] = esper.create_entity(_Id(entity), *held.values())
        if self._views:
            self._list(entity, held)

    def _view(self, kinds: tuple[type, ...]) -> _View:
        with self._context:
            found: Any = esper.get_components(*(_Id, *kinds))
            view = _View(kinds, ((parts[0].number, parts[1:]) for _, parts in found))
        self._views[kinds] = view
        self._views_by_shape.clear()
        return view

    def _views_of(self, held: Mapping[type, object]) -> list[_View]:
        """Those that an entity with these components is in. Entities come in few shapes."""
        shape = tuple(held)
        if shape not in self._views_by_shape:
            fitting = [view for view in self._views.values() if held.keys() >= set(view.kinds)]
            self._views_by_shape[shape] = fitting
        return self._views_by_shape[shape]

    def _list(self, entity: int, held: Mapping[type, object]) -> None:
        for view in self._views_of(held):
            view.rows[entity] = (entity, tuple(map(held.__getitem__, view.kinds)))
            view.listed = None


class _Context:
    """One world's share of esper, which is current inside `with`."""

    def __init__(self) -> None:
        self._name = f"tricade-{next(_numbers)}"
        self._outer: list[str] = []
        # The collector may run in the middle of another world's turn, so it only leaves a note.
        self._abandon = weakref.finalize(self, _abandoned.append, self._name)
        _delete_abandoned()

    def __enter__(self) -> None:
        if not self._abandon.alive:
            raise ValueError("this simulation is closed")
        _lock.acquire()
        self._outer.append(esper.current_world)
        esper.switch_world(self._name)

    def __exit__(self, *_: object) -> None:
        esper.switch_world(self._outer.pop())
        _lock.release()

    def close(self) -> None:
        self._abandon()
        _delete_abandoned()


@dataclass(slots=True)
class _Id:
    number: int


def _components_of(handle: int) -> dict[type, object]:
    components: tuple[object, ...] = esper.components_for_entity(handle)
    held: dict[type, object] = {type(each): each for each in components}
    del held[_Id]
    return held


def _delete_abandoned() -> None:
    with _lock:
        while _abandoned:
            context = _abandoned.pop()
            if context in esper.list_worlds():
                esper.delete_world(context)
