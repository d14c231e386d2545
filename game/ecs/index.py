"""A faster `query`. Nothing depends on it but speed: docs/performance.md has the figure.

esper drops all of its cached answers at any spawn or despawn, which in a shooter is most ticks.
Here esper answers each query once, and the answer is then kept up to date.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any

from game.ecs.world import Row, Snapshot, World

_ENTITY = itemgetter(0)


class _Answer:
    __slots__ = ("kinds", "listed", "rows")

    def __init__(self, kinds: tuple[type, ...], rows: Sequence[Row]) -> None:
        self.kinds = kinds
        self.rows = {row[0]: row for row in rows}
        self.listed: Sequence[Row] | None = rows
        """In order, or None if the rows have changed since they were last listed."""

    def put(self, entity: int, components: Mapping[type, object]) -> None:
        self.rows[entity] = (entity, tuple(map(components.__getitem__, self.kinds)))
        self.listed = None

    def drop(self, entity: int) -> None:
        if self.rows.pop(entity, None):
            self.listed = None


class IndexedWorld(World):
    @cached_property
    def _answers(self) -> dict[tuple[type, ...], _Answer]:
        return {}

    @cached_property
    def _by_archetype(self) -> dict[tuple[type, ...], list[_Answer]]:
        """The answers that an entity with these classes of component belongs in."""
        return {}

    def query(self, *kinds: type) -> Sequence[Any]:
        answer = self._answers.get(kinds)
        if answer is None:
            answer = self._answers[kinds] = _Answer(kinds, super().query(*kinds))
            self._by_archetype.clear()
        if answer.listed is None:
            answer.listed = sorted(answer.rows.values(), key=_ENTITY)
        return answer.listed

    def despawn(self, entity: int) -> None:
        if entity in self.kinds:
            for answer in self._answers_for(map(type, self.components(entity))):
                answer.drop(entity)
        super().despawn(entity)

    def add(self, entity: int, *components: object) -> None:
        super().add(entity, *components)
        if entity in self.kinds:
            held = {type(each): each for each in self.components(entity)}
            added = set(map(type, components))
            for answer in self._answers_for(held):
                if not added.isdisjoint(answer.kinds):
                    answer.put(entity, held)

    def remove(self, entity: int, kind: type) -> None:
        super().remove(entity, kind)
        for answer in self._answers.values():
            if kind in answer.kinds:
                answer.drop(entity)

    def restore(self, snapshot: Snapshot) -> None:
        self._forget()
        super().restore(snapshot)

    def close(self) -> None:
        self._forget()
        super().close()

    def _insert(self, entity: int, kind: str, components: Mapping[type, object]) -> None:
        super()._insert(entity, kind, components)
        for answer in self._answers_for(components):
            answer.put(entity, components)

    def _answers_for(self, kinds: Iterable[type]) -> list[_Answer]:
        archetype = tuple(kinds)
        if archetype not in self._by_archetype:
            held = set(archetype)
            fitting = [each for each in self._answers.values() if held.issuperset(each.kinds)]
            self._by_archetype[archetype] = fitting
        return self._by_archetype[archetype]

    def _forget(self) -> None:
        self._answers.clear()
        self._by_archetype.clear()
