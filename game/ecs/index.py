"""A faster `query` and `get`. Nothing depends on it but speed: docs/performance.md has the figure.

esper drops all of its cached answers at any spawn or despawn, which in a shooter is most ticks.
Here esper answers each query once, and the answer is then kept up to date. Every change is still
made in esper, and snapshots are read from it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import itemgetter
from typing import Any, TypeVar

from game.ecs.world import Row, Snapshot, World

T = TypeVar("T")
Kinds = tuple[type, ...]
Components = Mapping[type, Any]


class _Answer:
    """The rows of one query, by entity."""

    __slots__ = ("is_sorted", "kinds", "pick", "rows")

    def __init__(self, kinds: Kinds, rows: Iterable[Row]) -> None:
        self.kinds = kinds
        self.rows = {row[0]: row for row in rows}
        self.is_sorted = True
        self.pick: Callable[[Components], tuple[Any, ...]] = (
            itemgetter(*kinds) if len(kinds) > 1 else lambda held: (held[kinds[0]],)
        )

    def listed(self) -> list[Row]:
        if not self.is_sorted:
            self.rows, self.is_sorted = dict(sorted(self.rows.items())), True
        return list(self.rows.values())


class IndexedWorld(World):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._held: dict[int, dict[type, Any]] = {}
        """Each entity's components, which can be read here with no change of context."""
        self._answers: dict[Kinds, _Answer] = {}
        self._listed: dict[Kinds, Sequence[Row]] = {}
        """The answers that have not changed since they were last asked for."""
        self._by_archetype: dict[Kinds, list[_Answer]] = {}
        """The answers that an entity with these classes of component belongs in."""

    def query(self, *kinds: type) -> Sequence[Any]:
        try:
            return self._listed[kinds]
        except KeyError:
            return self._list(kinds)

    def get(self, entity: int, kind: type[T]) -> T | None:
        held = self._held.get(entity)
        return None if held is None else held.get(kind)

    def components(self, entity: int) -> tuple[object, ...]:
        return tuple(self._held[entity].values())

    def despawn(self, entity: int) -> None:
        super().despawn(entity)
        for answer in self._answers_for(self._held.pop(entity, ())):
            self._drop(answer, entity)

    def add(self, entity: int, *components: object) -> None:
        super().add(entity, *components)
        if (held := self._held.get(entity)) is not None:
            added = {type(each): each for each in components}
            held |= added
            for answer in self._answers_for(held):
                if not added.keys().isdisjoint(answer.kinds):
                    self._put(answer, entity, held, is_last=False)

    def remove(self, entity: int, kind: type) -> None:
        if self.has(entity, kind):
            super().remove(entity, kind)
            for answer in self._answers_for(self._held[entity]):
                if kind in answer.kinds:
                    self._drop(answer, entity)
            del self._held[entity][kind]

    def restore(self, snapshot: Snapshot) -> None:
        self._forget()
        super().restore(snapshot)

    def close(self) -> None:
        self._forget()
        super().close()

    def _insert(self, entity: int, kind: str, components: Sequence[object]) -> None:
        super()._insert(entity, kind, components)
        held = self._held[entity] = {type(each): each for each in components}
        if self._answers:
            for answer in self._answers_for(held):
                self._put(answer, entity, held, is_last=entity == self.state.last_id)

    def _list(self, kinds: Kinds) -> Sequence[Row]:
        if kinds not in self._answers:
            self._answers[kinds] = _Answer(kinds, super().query(*kinds))
            self._by_archetype.clear()
        rows = self._listed[kinds] = self._answers[kinds].listed()
        return rows

    def _put(self, answer: _Answer, entity: int, held: Components, *, is_last: bool) -> None:
        answer.rows[entity] = (entity, answer.pick(held))
        answer.is_sorted &= is_last
        self._listed.pop(answer.kinds, None)

    def _drop(self, answer: _Answer, entity: int) -> None:
        del answer.rows[entity]
        self._listed.pop(answer.kinds, None)

    def _answers_for(self, kinds: Iterable[type]) -> list[_Answer]:
        archetype = tuple(kinds)
        fitting = self._by_archetype.get(archetype)
        if fitting is None:
            held = set(archetype)
            fitting = [each for each in self._answers.values() if held.issuperset(each.kinds)]
            self._by_archetype[archetype] = fitting
        return fitting

    def _forget(self) -> None:
        for table in (self._held, self._answers, self._listed, self._by_archetype):
            table.clear()
