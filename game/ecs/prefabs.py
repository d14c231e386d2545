"""Freezing components into bundles, and thawing fresh ones from them."""

from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")

Bundle = tuple[tuple[type, tuple[object, ...]], ...]
"""Components as classes and their field values: what prefabs and snapshots are made of."""
_Reader = Callable[[object], tuple[object, ...]]


def freeze(components: Iterable[Any]) -> Bundle:
    """Equal components give equal bundles, in whatever order they come."""
    held = tuple(components)
    return tuple([(kind, read(held[n])) for n, kind, read in _in_order(*map(type, held))])


def thaw(bundle: Bundle) -> list[object]:
    return [kind(*values) for kind, values in bundle]


def part_of(bundle: Bundle, kind: type[T]) -> T | None:
    for each, values in bundle:
        if each is kind:
            return kind(*values)
    return None


def required_part(bundle: Bundle, kind: type[T]) -> T:
    """A collider or a sprite, which every prefab has."""
    return kind(*dict(bundle)[kind])


@cache
def _in_order(*kinds: type) -> list[tuple[int, type, _Reader]]:
    """Each with its place among those given."""
    ordered = sorted(enumerate(kinds), key=lambda each: each[1].__name__)
    return [(n, kind, _reader(kind)) for n, kind in ordered]


def _reader(kind: Any) -> _Reader:
    names = kind.__slots__
    if len(names) > 1:
        return attrgetter(*names)
    if names:
        read = attrgetter(*names)
        return lambda component: (read(component),)
    return lambda _: ()
