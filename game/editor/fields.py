"""The editable values of one part of a level, as the level models describe them."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from game.editor.document import Document
from game.errors import UserError
from game.levels.problems import FieldPath
from game.levels.schema import Schema, allowed, schema_at
from game.levels.source import fold

Kind = Literal["switch", "choice", "prefab", "number", "text", "image", "list", "group"]

_FIXED = ("$schema", "format", "game")
_IMAGE_KEYS = ("image", "file")
_FRACTIONAL_STEP = 0.25


@dataclass(frozen=True)
class Field:
    path: FieldPath
    schema: Schema
    value: Any
    """As it is written, or None if it is not."""
    is_required: bool
    depth: int = 0

    @property
    def label(self) -> str:
        return str(self.path[-1]).replace("_", " ").capitalize()

    @property
    def kind(self) -> Kind:
        schema = self.schema
        if "enum" in schema or schema.get("x-prefab"):
            return "choice" if "enum" in schema else "prefab"
        kinds: dict[str, Kind] = {"boolean": "switch", "array": "list", "object": "group"}
        kinds |= {"integer": "number", "number": "number"}
        return kinds.get(
            schema.get("type", ""), "image" if self.path[-1] in _IMAGE_KEYS else "text"
        )

    @property
    def help(self) -> str:
        words = str(self.schema.get("description", ""))
        if self.kind == "number":
            words += f" It is {allowed(self.schema)}."
        elif self.kind == "list" and (examples := self.schema.get("examples")):
            words += f" For example: {as_text(examples[0])}"
        return words.replace("`", "")

    @property
    def usual(self) -> Any:
        """What holds if nothing is written."""
        return self.schema.get("default")

    @property
    def is_on(self) -> bool:
        value = self.usual if self.value is None else self.value
        return value is not None and fold(str(value)) not in ("false", "0", "no", "off")

    @property
    def keyword(self) -> str:
        return fold(as_text(self.value) or as_text(self.usual))

    def next_choice(self, way: int) -> str:
        choices: list[str] = self.schema["enum"]
        index = choices.index(self.keyword) + way if self.keyword in choices else 0
        return choices[index % len(choices)]

    def typed(self, text: str) -> Any:
        """The value that some text stands for. No text stands for none."""
        return _parse(text.strip(), self.schema, self.label) if text.strip() else None

    def stepped(self, way: int) -> float:
        schema, now = self.schema, self.usual if self.value is None else self.value
        step = 1 if schema["type"] == "integer" else _FRACTIONAL_STEP
        least = schema.get("minimum", step)
        if isinstance(now, int | float):
            now += way * step
        else:
            now = schema.get("examples", [max(least, 1)])[0]
        return _tidy(round(min(max(now, least), schema["maximum"]), 6))

    def blank_group(self, game: str) -> dict[str, Any]:
        """The least that can be written for a group."""
        keys = self.schema.get("required", [])
        return {key: schema_at(game, (*self.path, key))["examples"][0] for key in keys}


def fields_at(document: Document, game: str, path: FieldPath, depth: int = 0) -> Iterator[Field]:
    """Lists of objects, and prefabs, are left to the outline."""
    schema = schema_at(game, path)
    for key in schema.get("properties", {}):
        inner, at = schema_at(game, (*path, key)), (*path, key)
        is_collection = "properties" in schema_at(game, (*at, 0 if "items" in inner else "any"))
        if is_collection or (not path and key in _FIXED):
            continue
        field = Field(at, inner, document.get(at), key in schema.get("required", ()), depth)
        yield field
        if field.kind == "group" and field.is_on:
            yield from fields_at(document, game, at, depth + 1)


def as_text(value: Any) -> str:
    if isinstance(value, list):
        return ("; " if any(isinstance(each, list) for each in value) else ", ").join(
            map(as_text, value)
        )
    return "" if value is None else str(value)


def _parse(text: str, schema: Schema, label: str) -> Any:
    if schema.get("type") == "array":
        item = schema.get("items") or schema["prefixItems"][0]
        between = ";" if item.get("type") == "array" else r"[,;\s]+|(?<=\d)[-–]"
        parts = [part.strip(" []") for part in re.split(between, text.strip("[] ")) if part.strip()]
        # One number for a pair means the same at both ends.
        parts *= 2 if len(parts) == 1 and "prefixItems" in schema else 1
        return [_parse(part, item, label) for part in parts]
    if schema.get("type") not in ("integer", "number"):
        return text
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise UserError(f"{label} takes {allowed(schema)}, and “{text[:40]}” is not one.")
    return _tidy(number)


def _tidy(number: float) -> float:
    return int(number) if number == int(number) and abs(number) < 1e15 else number
