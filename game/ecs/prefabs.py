"""Freezing components into bundles, and thawing fresh ones from them."""

from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")

Bundle = tuple[tuple[type, tuple[object, ...]], ...]
"""Components as classes and their field values: what prefabs and snapshots are made of."""


def freeze(components: Iterable[Any]) -> Bundle:
    """Equal components give equal bundles, in whatever order they come."""
    ordered = sorted(components, key=lambda component: type(component).__name__)
    return tuple([(type(each), _values_of(each.__class__)(each)) for each in ordered])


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
def _values_of(kind: Any) -> Callable[[object], tuple[object, ...]]:
    names = kind.__slots__
    if len(names) > 1:
        return attrgetter(*names)
    return lambda component: tuple([getattr(component, name) for name in names])
