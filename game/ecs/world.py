"""Entities, their components and the systems that run on them, all kept in esper.

esper's ids cannot be restored from a snapshot, and the order of its queries depends on history.
A `World` adds stable ids, and gives each query's answer in id order.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar, overload

import esper

from game import limits
from game.ecs.components import Position
from game.ecs.context import Context
from game.ecs.events import Cue, Event
from game.ecs.prefabs import Bundle, freeze, thaw
from game.ecs.space import Space
from game.ecs.state import State
from game.ecs.systems import Scheduler
from game.ecs.units import PIXEL

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
Row = tuple[int, tuple[Any, ...]]
Entities = tuple[tuple[int, str, Bundle], ...]
"""The id, the prefab and the components of each."""
System = Callable[["World"], None]


@dataclass(frozen=True, slots=True)
class Snapshot:
    state: State
    resources: Bundle
    entities: Entities


class World:
    def __init__(
        self,
        state: State,
        prefabs: Mapping[str, Bundle],
        systems: Iterable[System],
        tables: Iterable[object] = (),
        resources: Iterable[object] = (),
    ) -> None:
        """`tables` and `resources` are objects of which a world has one each, found by class.

        Resources change, and are part of a snapshot. Tables, such as the contact table, do not.
        """
        self.state = state
        self.prefabs = prefabs
        self.events: list[Event] = []
        """Those of the latest tick."""
        self.space = Space()
        self.kinds: dict[int, str] = {}
        """The prefab that each entity was made from."""
        self._resources = list(resources)
        self._singles: dict[type, Any] = {type(each): each for each in (*tables, *self._resources)}
        self._handles: dict[int, int] = {}
        """esper's id for each of ours. `_ids` goes the other way."""
        self._ids: dict[int, int] = {}
        self._derived: dict[object, tuple[object, Any]] = {}
        self.context = Context()
        """Each call enters this for itself. Running many calls within it only saves time."""
        self._scheduler = Scheduler(systems)
        self.context.run(esper.add_processor, self._scheduler)

    def close(self) -> None:
        self.context.close()

    def tick(self) -> list[Event]:
        """Run every system once, in order."""
        self.state.tick += 1
        self.events = []
        self.context.run(esper.process, self)
        return self.events

    def the(self, kind: type[A]) -> A:
        """The table or resource of this class."""
        single: A = self._singles[kind]
        return single

    def spawn(self, prefab: str, x: int, y: int, *overrides: object) -> int:
        """Make an entity from a prefab. Returns 0, which is no entity, if the world is full."""
        if len(self.kinds) >= limits.ENTITIES:
            return 0
        return self.create(prefab, Position(x, y), *thaw(self.prefabs[prefab]), *overrides)

    def create(self, kind: str, *components: object) -> int:
        """Make an entity. Of two components of one class, the later counts."""
        self.state.last_id = entity = self.state.last_id + 1
        self._insert(entity, kind, components)
        return entity

    def create_as(self, entity: int, kind: str, *components: object) -> None:
        """Make an entity with the id that it has in another world. No later one gets that id."""
        if entity in self.kinds:
            raise ValueError(f"there is an entity {entity} already")
        self.state.last_id = max(self.state.last_id, entity)
        self._insert(entity, kind, components)

    def despawn(self, entity: int) -> None:
        if self.kinds.pop(entity, None) is not None:
            handle = self._handles.pop(entity)
            del self._ids[handle]
            self.context.run(_delete_now, handle)

    def add(self, entity: int, *components: object) -> None:
        if entity in self.kinds:
            for component in components:
                self.context.run(esper.add_component, self._handles[entity], component)
            self._scheduler.wake(map(type, components))

    def remove(self, entity: int, kind: type) -> None:
        if self.has(entity, kind):
            self.context.run(esper.remove_component, self._handles[entity], kind)

    def get(self, entity: int, kind: type[A]) -> A | None:
        handle = self._handles.get(entity)
        if handle is None:
            return None
        # During a tick the context is current already, and entering it would cost the most.
        if esper.current_world == self.context.name:
            return esper.try_component(handle, kind)
        return self.context.run(esper.try_component, handle, kind)

    def has(self, entity: int, kind: type) -> bool:
        return self.get(entity, kind) is not None

    def components(self, entity: int) -> tuple[object, ...]:
        return self.context.run(esper.components_for_entity, self._handles[entity])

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

        The list never changes, so it is safe to spawn and despawn while going through it.
        """
        found: Any = self.context.run(lambda: esper.get_components(*kinds))
        return sorted([(self._ids[handle], components) for handle, components in found])

    def cached(self, derive: Callable[[A], B], rows: A) -> B:
        """What `derive` makes of a query's rows, worked out again only when they are others.

        So it may read only those fields that never change.
        """
        kept = self._derived.get(derive)
        if kept is None or kept[0] is not rows:
            kept = self._derived[derive] = rows, derive(rows)
        derived: B = kept[1]
        return derived

    def emit(
        self, cue: Cue, entity: int = 0, detail: str = "", points: int = 0, by: int = 0
    ) -> None:
        place = self.get(entity, Position) or Position()
        x, y = place.x / PIXEL, (place.y - self.state.top) / PIXEL
        self.events.append(Event(self.state.tick, cue, entity, x, y, detail, points, by))
        self._scheduler.notify(cue)

    def cued(self, cue: Cue) -> Sequence[int]:
        """The entities that have had this cue so far on this tick."""
        return [each.entity for each in self.events if each.cue == cue] if self.events else ()

    def snapshot(self) -> Snapshot:
        return Snapshot(
            replace(self.state), freeze(self._resources), self.context.run(self._frozen)
        )

    def restore(self, snapshot: Snapshot) -> None:
        self.state = replace(snapshot.state)
        self.space = Space()
        self._resources = thaw(snapshot.resources)
        self._singles |= {type(each): each for each in self._resources}
        self.context.run(self._replace_entities, snapshot.entities)

    def _frozen(self) -> Entities:
        return tuple(
            [
                (entity, self.kinds[entity], freeze(esper.components_for_entity(handle)))
                for entity, handle in self._handles.items()
            ]
        )

    def _replace_entities(self, entities: Entities) -> None:
        for ids in (self.kinds, self._handles, self._ids):
            ids.clear()
        esper.clear_database()
        for entity, kind, bundle in entities:
            self._insert(entity, kind, thaw(bundle))

    def _insert(self, entity: int, kind: str, components: Sequence[object]) -> None:
        handle = self.context.run(esper.create_entity, *components)
        self.kinds[entity], self._handles[entity], self._ids[handle] = kind, handle, entity
        self._scheduler.wake(map(type, components))


def _delete_now(handle: int) -> None:
    esper.delete_entity(handle, immediate=True)
