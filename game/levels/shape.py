"""Checks a level's values against its model, and words the faults for a designer."""

import json
import math
from collections.abc import Collection
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.levels.models import base, pack
from game.levels.models.base import LevelSpec
from game.levels.problems import FieldPath, Finding
from game.levels.recovery import folded_copy, repair
from game.levels.ruleset import Ruleset, Rulesets
from game.levels.schema import PACK_FORM, Form, Schema, allowed, schema_at
from game.levels.syntax.parsed import fold
from game.wording import closest, counted, did_you_mean, listed

Spec = TypeVar("Spec")

MOST_FINDINGS = 100
_REPAIR_ROUNDS = 6
_LONGEST_SHOWN = 40


class Shape(NamedTuple, Generic[Spec]):
    spec: Spec | None
    """With stand-ins for what was wrong, so that the rest can still be validated."""
    findings: list[Finding]
    doubtful: list[FieldPath]
    """Where the stand-ins are."""


def check_shape(games: Rulesets, data: object) -> Shape[LevelSpec]:
    top, findings = _top_level(data, "level", base.FORMAT)
    if findings:
        return Shape(None, findings, [])
    if "levels" in top and "game" not in top:
        return Shape(None, [Finding((), "this describes a pack, not a level")], [])
    game, findings = _choose_game(games, top)
    if not game:
        return Shape(None, findings, [])
    return _validate_and_repair(games, game, top | {"game": game.name}, findings)


def check_pack_shape(data: object) -> Shape[pack.PackSpec]:
    top, findings = _top_level(data, "pack", pack.FORMAT)
    return Shape(None, findings, []) if findings else _validate_and_repair({}, PACK_FORM, top, [])


def _top_level(data: object, noun: str, newest: int) -> tuple[dict[str, Any], list[Finding]]:
    """The outermost keys, or why there is no reading further."""
    if not isinstance(data, dict):
        return {}, [Finding((), f"a {noun} is keys and values in {{ }}")]
    top = {fold(key): value for key, value in data.items()}
    with suppress(TypeError, ValueError, OverflowError):
        if newest + 1 <= float(written := top.get("format", newest)) < math.inf:
            message = f"this {noun} is in format {written}, which is newer than format {newest}"
            return top, [Finding(("format",), f"{message}; upgrade Tricade to open it")]
    return top, []


def _validate_and_repair(
    games: Rulesets, form: Form, top: Any, findings: list[Finding]
) -> Shape[Any]:
    doubtful: list[FieldPath] = []
    for attempt in range(_REPAIR_ROUNDS):
        try:
            return Shape(form.model.model_validate(top), findings, doubtful)
        except ValidationError as error:
            # A key that seems to be missing may only be misspelt, so those come last.
            faults = sorted(error.errors(include_url=False), key=lambda f: f["type"] == "missing")
        if attempt == 0:
            findings += _findings(games, form, faults[:MOST_FINDINGS])
            top = folded_copy(top)
        if len(faults) > MOST_FINDINGS:
            break
        doubtful += [repair(form, top, _path(form, fault), fault["type"]) for fault in faults]
    return Shape(None, findings, doubtful)


def _choose_game(games: Rulesets, top: dict[str, Any]) -> tuple[Ruleset[Any] | None, list[Finding]]:
    written = fold(str(top.get("game", "")))
    if written in games:
        return games[written], []
    choices = allowed({"enum": list(games)})
    if "game" in top:
        message = f"{_shown(top['game'])} is not a game; use {choices}"
        message += did_you_mean(written, games)
    else:
        message = f"`game` is missing; use {choices}"
    likely = _game_with(games, top)
    if likely and "game" not in top and closest("game", top.keys() - likely.model.model_fields):
        return likely, []  # The misspelt key is reported with the rest.
    return likely, [Finding(("game",), message)]


def _game_with(games: Rulesets, keys: Collection[str]) -> Ruleset[Any] | None:
    """The game whose main list is among these keys."""
    return next((game for game in games.values() if game.main_list in keys), None)


def _findings(games: Rulesets, form: Form, faults: list[ErrorDetails]) -> list[Finding]:
    found: dict[FieldPath, Finding] = {}
    misspelt = set()
    for fault in faults:
        path = _path(form, fault)
        schema = schema_at(form, path)
        if fault["type"] == "extra_forbidden":
            keys = list(schema_at(form, path[:-1])["properties"])
            misspelt.add((*path[:-1], closest(str(path[-1]), keys)))
            found[path] = Finding(path, _unknown_key(games, form, path, keys), on_key=True)
        elif path not in misspelt:
            found.setdefault(path, Finding(path, _message(fault, path, schema)))
    return list(found.values())


def _unknown_key(games: Rulesets, form: Form, path: FieldPath, keys: list[str]) -> str:
    key = str(path[-1])
    if len(path) == 1 and (meant := _game_with(games, [key])):
        game = next(name for name, each in games.items() if each is form)
        return f"`{key}` is for a {meant.name} level, but `game` is `{game}`"
    hint = did_you_mean(key, keys)
    # A prefab has so many keys that one of them is like almost any word.
    if (not hint or path[0] == "prefabs") and (place := _right_place(form, path, keys)):
        return f"`{key}` is not a key here; it goes {place}"
    hint = hint or f"; the keys here are {listed([f'`{k}`' for k in keys])}"
    return f"{_shown(key)} is not a key{hint}"


def _right_place(form: Form, path: FieldPath, keys: list[str]) -> str:
    """Where a key belongs that was written a step too far out, or too far in."""

    def takes_it(at: FieldPath) -> bool:
        schema = schema_at(form, at)
        inner = schema_at(form, (*at, 0)) if schema.get("type") == "array" else schema
        return path[-1] in inner.get("properties", ())

    if inside := [f"`{key}`" for key in keys if takes_it((*path[:-1], key))]:
        return f"inside {listed(inside, 'or')}"
    noun = "pack" if form is PACK_FORM else "level"
    return f"at the top of the {noun}" if takes_it(()) else ""


def _path(form: Form, fault: ErrorDetails) -> FieldPath:
    """Pydantic's location, less the parts that are not in the file."""
    path: FieldPath = tuple(fault["loc"])
    if fault["type"] == "extra_forbidden":
        return path
    if fault["type"] == "missing" and isinstance(path[-1], int):
        return path[:-1]
    while not schema_at(form, path):
        path = path[:-1]
    return path


def _message(fault: ErrorDetails, path: FieldPath, schema: Schema) -> str:
    kind, value, context = fault["type"], fault["input"], fault.get("ctx", {})
    summary = schema.get("description", "").partition(". ")[0].removesuffix(".")
    about = summary and f". {summary}."
    if kind == "value_error":
        return str(context["error"])
    if kind == "missing" and "prefixItems" not in schema:
        return f"`{path[-1]}` is missing; it takes {allowed(schema)}{about}"
    if kind in ("too_long", "string_too_long") and "prefixItems" not in schema:
        unit = "character" if isinstance(value, str) else "item"
        return f"this is over the limit of {counted(context['max_length'], unit)}"
    if kind in ("too_short", "string_too_short"):
        unit = "character" if isinstance(value, str) else "item"
        return f"this needs at least {counted(context['min_length'], unit)}{about}"
    if kind == "string_pattern_mismatch":
        return f"{_shown(value)} is not allowed; use only `X` for taken and `.` for free"
    if kind == "less_than_equal":
        return f"{_shown(value)} is over the limit; use {allowed(schema)}{about}"
    if "properties" in schema and (advice := _instead_of_object(value, schema)):
        return advice
    if "enum" in schema:
        suggestion = did_you_mean(str(value), schema["enum"])
        return f"{_shown(value)} is not allowed; use {allowed(schema)}{suggestion}"
    return f"{_shown(value)} is not allowed; use {allowed(schema)}{about}"


def _instead_of_object(value: object, schema: Schema) -> str:
    keys = list(schema["properties"])
    if not keys:
        return f"{_shown(value)} is not allowed; use true or false"
    if isinstance(value, str):
        return f"this needs keys and values in {{ }}, like {_shown({keys[0]: value})}"
    if isinstance(value, bool) and "required" not in schema:
        return f"{_shown(value)} is not allowed; write `{{}}` for the usual values, or leave it out"
    return ""


def _shown(value: object) -> str:
    text = value if value and isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return f"`{text[:_LONGEST_SHOWN]}…`" if len(text) > _LONGEST_SHOWN else f"`{text}`"
