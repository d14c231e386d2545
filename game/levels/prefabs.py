"""The bundled prefabs, and how a prefab's written values become components."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from game.levels.models import GAMES
from game.levels.models.prefab import declared, in_full, item_kind
from game.paths import RESOURCES
from game.sim.components import PARTS
from game.sim.components.settings import Measure, PrefabName
from game.sim.plans import Bundle
from game.sim.prefabs import freeze

Definition = Mapping[str, Any]
"""A prefab's values by component, in designers' units."""
Library = Mapping[str, Definition]

# Everything can be touched and drawn, so no prefab is without these.
ALWAYS_PRESENT = ("collider", "sprite")


class ChainError(Exception):
    """Following `extends` leads to an unknown prefab, or round in a circle."""

    def __init__(self, chain: list[str]) -> None:
        super().__init__(chain)
        self.chain = chain

    @property
    def is_circle(self) -> bool:
        return self.chain[-1] in self.chain[:-1]


@cache
def bundled_for(game: str) -> Library:
    """The bundled prefabs that were made for a game, as they are written."""
    written: Library = json.loads((RESOURCES / "prefabs" / f"{game}.json").read_bytes())
    return written


@cache
def bundled_library() -> Library:
    written = {name: each for game in sorted(GAMES) for name, each in bundled_for(game).items()}
    return resolve_all(written, {})


def resolve_all(own: Library, library: Library) -> dict[str, Definition]:
    resolved: dict[str, Definition] = {}
    for name in own:
        resolve(name, own, library, resolved)
    return {**library, **resolved}


def resolve(name: str, own: Library, library: Library, resolved: dict[str, Definition]) -> None:
    """Flatten a prefab and its ancestors into `resolved`.

    One that has a library prefab's name starts from that prefab, unless it extends another.
    """
    chain: dict[str, None] = {}
    link, base = name, None
    while base is None:
        if link in chain or (link not in own and link not in library):
            raise ChainError([*chain, link])
        if link in resolved or link not in own:
            base = resolved.get(link) or library[link]
            continue
        chain[link] = None
        parent = own[link].get("extends")
        if not parent or (parent == link and link in library):
            base = library.get(link, {})
        link = parent or link
    for each in reversed(chain):
        base = resolved[each] = overridden(base, own[each])


def overridden(base: Definition, changes: Definition) -> Definition:
    result: dict[str, Any] = {key: {} for key in ALWAYS_PRESENT} | dict(base)
    for key, written in changes.items():
        if key == "extends":
            continue
        values: Any = in_full(key, written)
        if values is not None:
            merged = result.get(key, {}) | values
            result[key] = {name: value for name, value in merged.items() if value is not None}
        elif key not in ALWAYS_PRESENT:
            result.pop(key, None)
    return result


def to_bundle(definition: Definition) -> Bundle:
    return freeze(_component(PARTS[key], values) for key, values in definition.items())


def references(definition: Definition) -> Iterator[tuple[str, str, str]]:
    """The component, field and name of each other prefab that this one brings into play."""
    for key, values in definition.items():
        if key in PARTS and values:
            for field in declared(PARTS[key]):
                if isinstance(field.setting, PrefabName) and values.get(field.name) is not None:
                    yield key, field.name, values[field.name]


def _component(kind: type, values: Mapping[str, Any]) -> object:
    arguments = {}
    for field in declared(kind):
        if (value := values.get(field.name)) is None:
            continue
        if isinstance(field.setting, Measure):
            value = field.setting.convert(value)
        elif item := item_kind(field):
            value = tuple(_component(item, each) for each in value)
        arguments[field.name] = value
    return kind(**arguments)
