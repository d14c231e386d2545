"""Values as designers type them: any letter case, stray spaces, and "3" or 3.0 for 3."""

from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from game.levels.syntax.parsed import fold

SWITCHES = {"true": True, "false": False}


def _keyword(value: object) -> object:
    return fold(value) if isinstance(value, str) else value


def _number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("this must be a number, not true or false")
    if isinstance(value, str) and "," in value:
        raise ValueError("a comma in a number is ambiguous; write 1.5 or 1500")
    return value


def _in_order(pair: tuple[int, int]) -> tuple[int, int]:
    if pair[0] > pair[1]:
        raise ValueError(f"the least comes first: write [{pair[1]}, {pair[0]}]")
    return pair


def folded_keys(data: object) -> object:
    return {fold(key): value for key, value in data.items()} if isinstance(data, dict) else data


LOOK = object()
"""Marks a field that changes how a level looks or sounds but not how it plays, so scores stay."""

Keyword = BeforeValidator(_keyword)
Numeric = BeforeValidator(_number)
InOrder = AfterValidator(_in_order)

PrefabRef = Annotated[str, Field(json_schema_extra={"x-prefab": True}), Keyword]
ImagePath = Annotated[str, AfterValidator(lambda path: path.replace("\\", "/"))]


def number(kind: type, least: float, most: float) -> Any:
    return Annotated[kind, Field(ge=least, le=most), Numeric]


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        str_strip_whitespace=True,
        defer_build=True,
    )

    keeps_null: ClassVar[bool] = False
    """Otherwise `null` is the same as leaving the key out."""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        written = ((fold(key), _switch(value)) for key, value in data.items())
        return {
            key: value
            for key, value in written
            if value is not None or cls.keeps_null or not cls._has_key(key)
        }

    @classmethod
    def _has_key(cls, key: str) -> bool:
        return any(key == (field.alias or name) for name, field in cls.model_fields.items())


class Changes(Model):
    """Values that override inherited ones, where `null` takes the inherited one away."""

    keeps_null = True


def _switch(value: object) -> object:
    """Text that says true or false may have stray spaces, as any keyword may."""
    return value.strip() if isinstance(value, str) and fold(value) in SWITCHES else value
