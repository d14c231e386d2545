"""The editable values of one part of a level, as the level models describe them."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from game.ecs.parts import PARTS, Measure
from game.editor.document import Document
from game.editor.game_edits import Editable
from game.errors import UserError
from game.levels.models.prefab import declared, item_kind
from game.levels.models.values import SWITCHES
from game.levels.problems import FieldPath
from game.levels.ruleset import Ruleset
from game.levels.schema import Schema, allowed, schema_at
from game.levels.syntax.parsed import LEGEND, fold

Kind = Literal[
    "switch",
    "choice",
    "prefab",
    "sprite",
    "number",
    "text",
    "image",
    "list",
    "group",
    "items",
    "stray",
]

_FIXED = ("sprites", "sounds", "$schema", "format", "game", "prefabs")
_SELDOM_FIRST = ("notes", "medals", "stars", "contest", "music", "boss_music")
"""These come after the game's own settings."""
_IMAGE_KEYS = ("image", "file")
_SPRITE_KEYS = ("ground", "backdrop")
_FRACTIONAL_STEP = 0.25
_LINES = " ¶ "


@dataclass(frozen=True)
class Field:
    path: FieldPath
    schema: Schema
    value: Any
    """As it is written, or None if it is not."""
    default: Any
    """What holds if nothing is written."""
    is_required: bool
    depth: int = 0

    @property
    def label(self) -> str:
        key = self.path[-1]
        if self.path[:-1] == (LEGEND,):
            return str(key)
        return f"Number {key + 1}" if isinstance(key, int) else key.replace("_", " ").capitalize()

    @property
    def kind(self) -> Kind:
        schema = self.schema
        if not schema or "$ref" in schema.get("items", {}):
            return "items" if schema else "stray"
        if "enum" in schema or schema.get("x-prefab"):
            return "choice" if "enum" in schema else "prefab"
        if self.path[-1] in _SPRITE_KEYS or self.path[-2:] == ("sprite", "name"):
            return "sprite"
        kinds: dict[str, Kind] = {"boolean": "switch", "array": "list", "object": "group"}
        kinds |= {"integer": "number", "number": "number"}
        return kinds.get(
            schema.get("type", ""), "image" if self.path[-1] in _IMAGE_KEYS else "text"
        )

    @property
    def is_component(self) -> bool:
        return self.path[0] == "prefabs" and len(self.path) == 3 and self.path[2] in PARTS

    @property
    def help(self) -> str:
        words = str(self.schema.get("description", "No level has this key. × removes it."))
        if self.kind == "number":
            words += f" It is {allowed(self.schema)}."
        elif self.has_lines:
            words += " ¶ or Shift+Enter starts a new line."
        elif self.kind == "list" and (examples := self.schema.get("examples")):
            words += f" For example: {as_text(examples[0])}"
        return words.replace("`", "")

    @property
    def text(self) -> str:
        is_split = self.has_lines and isinstance(self.value, list)
        return _LINES.join(map(str, self.value)) if is_split else as_text(self.value)

    @property
    def has_lines(self) -> bool:
        item = self.schema.get("items", {})
        has_rows = item.get("type") == "string" and not (item.get("x-prefab") or "enum" in item)
        return has_rows or self.path == ("notes",)

    @property
    def is_on(self) -> bool:
        value = self.default if self.value is None else self.value
        return value is not None and fold(str(value)) not in ("false", "0", "no", "off")

    @property
    def is_inherited(self) -> bool:
        return self.default is not None and isinstance(self.path[-1], str)

    @property
    def toggled(self) -> bool | None:
        """What to write to turn a switch the other way: nothing, if that is its usual way."""
        return None if bool(self.default) is not self.is_on else not self.is_on

    @property
    def keyword(self) -> str:
        return fold(as_text(self.value) or as_text(self.default))

    def next_choice(self, way: int) -> str:
        choices: list[str] = self.schema["enum"]
        index = choices.index(self.keyword) + way if self.keyword in choices else 0
        return choices[index % len(choices)]

    def typed(self, text: str) -> Any:
        """The value that some text stands for. No text stands for none."""
        if self.has_lines and text.strip():
            lines = [line.strip() for line in text.split(_LINES.strip())]
            return lines if len(lines) > 1 or self.kind == "list" else lines[0]
        return _parse(text.strip(), self.schema, self.label) if text.strip() else None

    def stepped(self, way: int) -> float:
        schema, now = self.schema, self.default if self.value is None else self.value
        step = 1 if schema["type"] == "integer" else _FRACTIONAL_STEP
        least = schema.get("minimum", step)
        try:
            now = _parse(str(now), schema, self.label) + way * step
        except UserError:
            now = schema.get("examples", [max(least, 1)])[0]
        return _tidy(round(min(max(now, least), schema["maximum"]), 6))

    def blank_group(self, game: Ruleset[Any]) -> dict[str, Any]:
        """The least that can be written for a group, or for an item of a list."""
        path = (*self.path, 0) if self.kind == "items" else self.path
        keys = schema_at(game, path).get("required", [])
        return {key: schema_at(game, (*path, key))["examples"][0] for key in keys}


def fields_at(
    document: Document, game: Editable[Any], part: FieldPath, default_at: Callable[[FieldPath], Any]
) -> Iterator[Field]:
    """Lists whose items are parts, and prefabs, are left to the outline."""
    elsewhere = game.edits.inner_lists if part else (*_FIXED, game.main_list)

    def within(path: FieldPath, written: Any, depth: int) -> Iterator[Field]:
        schema = schema_at(game, path)
        for key, value in _members(schema, written).items():
            inner, at = schema_at(game, (*path, key)), (*path, key)
            # A prefab's `null` undoes what it inherits.
            is_reset = inner.get("type") == "boolean" and value is None and document.source.find(at)
            default = (
                _default(at, inner) if is_reset or (found := default_at(at)) is None else found
            )
            field = Field(at, inner, value, default, key in schema.get("required", ()), depth)
            # A legend grows as things are placed, so an empty one has nothing to offer.
            if (not depth and key in elsewhere) or (at == (LEGEND,) and not value):
                continue
            if value is None and not game.edits.is_offered(document, at):
                continue
            yield field
            if field.kind == "items" or (field.kind == "group" and field.is_on):
                yield from within(at, value, depth + 1)

    found = within(part, document.get(part), 0)
    return iter(sorted(found, key=lambda field: field.path[0] in _SELDOM_FIRST))


def _default(path: FieldPath, schema: Schema) -> Any:
    """The schema gives none for a prefab's fields, where writing nothing means "inherit"."""
    if path[0] != "prefabs" or len(path) < 4 or not schema:
        return schema.get("default")
    kind, field = PARTS[str(path[2])], None
    for key in path[3:]:
        field = next((each for each in declared(kind) if each.name == key), None) if kind else None
        kind = item_kind(field) if field else kind
    if field is None or field.default in ("", ()):
        return None
    if isinstance(field.setting, Measure):
        return _tidy(round(field.default / field.setting.scale, 2))
    return field.default


def _members(schema: Schema, written: Any) -> dict[str | int, Any]:
    """Every key that the schema allows, and then any others that are written."""
    if "items" in schema:
        return dict(enumerate(written if isinstance(written, list) else ()))
    members: dict[str | int, Any] = dict.fromkeys(schema.get("properties", ()))
    if isinstance(written, dict) and isinstance(schema.get("additionalProperties"), dict):
        return dict(written)
    if isinstance(written, dict):
        return members | {fold(key): value for key, value in reversed(written.items())}
    # In shorthand, a bare value is the first key's.
    is_bare = members and written is not None and fold(str(written)) not in SWITCHES
    return members | {next(iter(members)): written} if is_bare else members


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
