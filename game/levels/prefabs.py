"""How a prefab's written values become components."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel

from game.ecs.components import NO_TAG, Collider
from game.ecs.parts import PARTS, REQUIRED, Measure, PrefabName, TagName
from game.ecs.prefabs import Bundle, freeze
from game.ecs.units import cells
from game.levels.models.prefab import declared, in_full, item_kind

Definition = Mapping[str, Any]
"""A prefab's values by component, in designers' units."""
Library = Mapping[str, Definition]
Lookup = Callable[[str], Definition | None]
"""Finds a prefab by name, unless it is unknown or has a fault."""

# Everything can be touched and drawn, so no prefab is without these.
ALWAYS_PRESENT = ("collider", "sprite")

# A prefab that is given one of these names extends the bundled one without saying so. The list must
# never grow: a designer's own `coin` would change on the day that a bundled one was added.
_EXTENDED_BY_NAME = frozenset(
    """
    ally brute bullet burster bush car crocodile diver diving_turtle drone finish fly friend frog
    goal grass gunner hedge hero hive hive_angry hive_furious home horse hurdle jaws leviathan
    leviathan_angry leviathan_furious life log lurker mite post racer rail rapid river road rock
    scout shield shot signal sky snake splitter sprayer spread stand tenant track train truck
    turtle vehicle void warden warden_angry warden_furious wingman
    """.split()  # noqa: SIM905
)


class Reference(NamedTuple):
    component: str
    field: tuple[str | int, ...]
    """The path to it inside the component."""
    prefab: str
    repeats: bool


class ChainError(Exception):
    """Following `extends` leads to an unknown prefab, or round in a circle."""

    def __init__(self, chain: list[str]) -> None:
        super().__init__(chain)
        self.chain = chain

    @property
    def is_circle(self) -> bool:
        return self.chain[-1] in self.chain[:-1]


def own_prefabs(spec: BaseModel) -> dict[str, Definition]:
    """A level's or a pack's, as they are written."""
    written = spec.model_dump(mode="json", include={"prefabs"}, exclude_unset=True)
    return dict(written.get("prefabs", {}))


def resolve_all(own: Library, library: Library) -> dict[str, Definition]:
    resolved: dict[str, Definition] = {}
    for name in own:
        resolve(name, own, library, resolved)
    return {**library, **resolved}


def resolve(name: str, own: Library, library: Library, resolved: dict[str, Definition]) -> None:
    """Flatten a prefab and its ancestors into `resolved`.

    One that extends its own name starts from the library's prefab of that name.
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
        parent = parent_of(link, own[link], library)
        if not parent or (parent == link and link in library):
            base = library[link] if parent else {}
        link = parent or link
    for each in reversed(chain):
        base = resolved[each] = overridden(base, own[each])


def parent_of(name: str, written: Definition, library: Library) -> str:
    """The prefab that it starts from, or nothing."""
    is_implied = name in _EXTENDED_BY_NAME and name in library
    return written.get("extends") or (name if is_implied else "")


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
    parts = [_component(PARTS[key], values) for key, values in definition.items()]
    missing = {kind for each in parts for kind in REQUIRED[type(each)]} - set(map(type, parts))
    return freeze([*parts, *(kind() for kind in missing)])


def box_of(definition: Definition) -> Collider:
    written = definition["collider"]
    width, height = cells(written.get("width", 1)), cells(written.get("height", 1))
    return Collider(width, height, written.get("tag", NO_TAG))


def tags_of(definition: Definition) -> set[str]:
    """Every tag that its components can give it."""
    return {tag for key, values in definition.items() for tag in _tags_in(PARTS[key], values)}


def references(definition: Definition) -> Iterator[Reference]:
    """Each other prefab that this one brings into play."""
    for key, values in definition.items():
        if key in PARTS and values:
            yield from _references_in(key, (), PARTS[key], values)


def with_references(names: Iterable[str], library: Library) -> list[str]:
    """These prefabs, and then all that they bring into play, directly or not."""
    found = list(dict.fromkeys(names))
    seen = set(found)
    for name in found:
        more = {each.prefab for each in references(library[name])} - seen
        found += sorted(more)
        seen |= more
    return found


def _references_in(
    key: str, at: tuple[str | int, ...], kind: type, values: Mapping[str, Any]
) -> Iterator[Reference]:
    for field in declared(kind):
        if (value := values.get(field.name)) is None:
            continue
        if isinstance(field.setting, PrefabName):
            yield Reference(key, (*at, field.name), value, field.setting.repeats)
        elif item := item_kind(field):
            for index, each in enumerate(value):
                yield from _references_in(key, (*at, field.name, index), item, each)


def _tags_in(kind: type, values: Mapping[str, Any]) -> Iterator[str]:
    for field in declared(kind):
        if isinstance(field.setting, TagName):
            yield values.get(field.name) or field.default
        elif item := item_kind(field):
            for each in values.get(field.name) or [{}]:
                yield from _tags_in(item, each)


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
