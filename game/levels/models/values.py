"""Values as designers type them: any letter case, stray spaces, and "3" or 3.0 for 3."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from game.levels.source import fold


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
        coerce_numbers_to_str=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: object) -> object:
        data = folded_keys(data)
        return (
            {key: _trimmed(value) for key, value in data.items()}
            if isinstance(data, dict)
            else data
        )


def _trimmed(value: object) -> object:
    return value.strip() if isinstance(value, str) else value
