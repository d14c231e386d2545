"""Which of a pack's prefabs a level uses."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass

from game.ecs.components import Sprite
from game.ecs.world import Snapshot
from game.levels.prefabs import Library, references
from game.mechanics.looks import Image, Label

_LOOKS = (Sprite, Image, Label)


def used(shared: Library, resolved: Library, rules: object, opening: Snapshot) -> Library:
    """Those that its rules name or its opening state holds, and all that these lead to.

    A level does not name every prefab that it has: a road brings cars, and a goal lane goals.
    """
    return named_in([rules, opening.entities, opening.resources], shared, resolved)


def named_in(value: object, shared: Library, resolved: Library) -> Library:
    """Those that any word in the value names, and all that these lead to."""
    reached: set[str] = set()
    waiting = list(_words_in(value))
    while waiting:
        if (name := waiting.pop()) in resolved and name not in reached:
            reached.add(name)
            waiting += [each.prefab for each in references(resolved[name])]
            waiting.append(shared.get(name, {}).get("extends") or "")
    return {name: each for name, each in shared.items() if name in reached}


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from _words_in(list(value.values()))
    elif is_dataclass(value) and not isinstance(value, type):
        yield from _words_in([getattr(value, each.name) for each in fields(value)])
    # A frozen component is its class, and then its values.
    elif isinstance(value, list | tuple | frozenset) and next(iter(value), None) not in _LOOKS:
        for each in value:
            yield from _words_in(each)
