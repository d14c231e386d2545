"""The prefab format, built from what each component declares."""

from collections.abc import Iterator
from dataclasses import MISSING, fields
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    GetJsonSchemaHandler,
    GetPydanticSchema,
    create_model,
)
from pydantic_core.core_schema import dict_schema

from game import limits
from game.ecs.components import NO_TAG
from game.ecs.parts import PARTS, Count, FileName, Measure, PrefabName, Setting, TagName, Text
from game.levels.models.values import (
    SWITCHES,
    Changes,
    ImagePath,
    Keyword,
    Model,
    PrefabRef,
    number,
)
from game.schedule import MECHANICS

MOST_PHASES = 20


class Declared(NamedTuple):
    """A field of a component that prefabs may set."""

    name: str
    kind: Any
    setting: Setting
    default: Any


@cache
def declared(component: Any) -> tuple[Declared, ...]:
    def each() -> Iterator[Declared]:
        for field in fields(component):
            if get_origin(field.type) is Annotated and field.default is not MISSING:
                yield Declared(field.name, *get_args(field.type), field.default)  # type: ignore[call-arg]

    return tuple(each())


def item_kind(field: Declared) -> Any:
    """The record that a list holds, or None if the field is no list."""
    return get_args(field.kind)[0] if get_origin(field.kind) is tuple else None


def in_full(key: str, value: object) -> object:
    """`true` adds a component, `false` or `null` removes it, a bare value sets its first field."""
    if isinstance(value, str):
        value = SWITCHES.get(value.strip().casefold(), value)
    if isinstance(value, bool):
        return {} if value else None
    settings = declared(PARTS[key])
    if value is None or isinstance(value, dict) or not settings:
        return value
    return {settings[0].name: value}


@cache
def model_of(component: type) -> type[Model]:
    settings: dict[str, Any] = {
        field.name: (
            _annotation(field) | None,
            Field(None, description=field.setting.help),
        )
        for field in declared(component)
    }
    return create_model(component.__name__, __base__=Changes, __doc__=component.__doc__, **settings)


def _annotation(field: Declared) -> Any:
    setting = field.setting
    if isinstance(setting, Count):
        return number(float if isinstance(setting, Measure) else int, setting.least, setting.most)
    if isinstance(setting, PrefabName):
        return PrefabRef
    if item := item_kind(field):
        return Annotated[list[model_of(item)], Field(min_length=1, max_length=MOST_PHASES)]  # type: ignore[misc]
    if isinstance(setting, FileName):
        return ImagePath
    if isinstance(setting, Text):
        return Annotated[str, Field(max_length=limits.NAME_LENGTH)]
    if isinstance(setting, TagName):
        return Annotated[Literal[NO_TAG, *MECHANICS.tags], Keyword]
    if field.kind is str or get_origin(field.kind) is Literal:
        return Annotated[field.kind, Keyword]
    return field.kind


def _part_field(key: str, component: type) -> Any:
    expanded = BeforeValidator(lambda value: in_full(key, value))
    return Annotated[model_of(component) | None, expanded], Field(
        None, description=component.__doc__
    )


@cache
def prefab_model() -> Any:
    """Made when it is first wanted: it is slow to make, and many levels have no prefabs."""
    extends = Field(None, description="The prefab whose values it starts from.")
    return create_model(
        "Prefab",
        __base__=Changes,
        __doc__="A bundle of components.",
        extends=(PrefabRef | None, extends),
        **{key: _part_field(key, component) for key, component in sorted(PARTS.items())},
    )


def _json_schema(_: object, handler: GetJsonSchemaHandler) -> Any:
    return handler(dict_schema(values_schema=prefab_model().__pydantic_core_schema__))


_Prefab = Annotated[Any, AfterValidator(lambda value: prefab_model().model_validate(value))]
Prefabs = Annotated[dict[str, _Prefab], GetPydanticSchema(get_pydantic_json_schema=_json_schema)]
"""Instances of `prefab_model()`, by name."""
