"""Checks a level's values against its model, and words the faults for a designer."""

import json
import math
from collections.abc import Collection
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.levels.models.base import FORMAT, LevelSpec
from game.levels.problems import FieldPath, Finding
from game.levels.recovery import folded_copy, repair
from game.levels.ruleset import Ruleset, Rulesets
from game.levels.schema import Schema, allowed, schema_at
from game.levels.syntax.parsed import fold
from game.wording import closest, counted, did_you_mean, listed

MOST_FINDINGS = 100
_REPAIR_ROUNDS = 6
_LONGEST_SHOWN = 40


class Shape(NamedTuple):
    spec: LevelSpec | None
    """With stand-ins for what was wrong, so that the rest can still be validated."""
    findings: list[Finding]
    doubtful: list[FieldPath]
    """Where the stand-ins are."""


def check_shape(games: Rulesets, data: object) -> Shape:
    if not isinstance(data, dict):
        return Shape(None, [Finding((), "a level is keys and values in { }")], [])
    top = {fold(key): value for key, value in data.items()}
    if newer := _newer_format(top.get("format")):
        return Shape(None, [newer], [])
    game, findings = _choose_game(games, top)
    if not game:
        return Shape(None, findings, [])

    top["game"] = game.name
    doubtful: list[FieldPath] = []
    for attempt in range(_REPAIR_ROUNDS):
        try:
            return Shape(game.model.model_validate(top), findings, doubtful)
        except ValidationError as error:
            # A key that seems to be missing may only be misspelt, so those come last.
            faults = sorted(error.errors(include_url=False), key=lambda f: f["type"] == "missing")
        if attempt == 0:
            findings += _findings(games, game, faults[:MOST_FINDINGS])
            top = folded_copy(top)
        if len(faults) > MOST_FINDINGS:
            break
        doubtful += [repair(game, top, _path(game, fault), fault["type"]) for fault in faults]
    return Shape(None, findings, doubtful)


def _newer_format(written: Any) -> Finding | None:
    try:
        if not FORMAT + 1 <= float(written) < math.inf:
            return None
    except (TypeError, ValueError, OverflowError):
        return None
    message = f"this level is in format {written}, which is newer than format {FORMAT}"
    return Finding(("format",), f"{message}; upgrade Tricade to open it")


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


def _findings(games: Rulesets, game: Ruleset[Any], faults: list[ErrorDetails]) -> list[Finding]:
    found: dict[FieldPath, Finding] = {}
    misspelt = set()
    for fault in faults:
        path = _path(game, fault)
        schema = schema_at(game, path)
        if fault["type"] == "extra_forbidden":
            keys = list(schema_at(game, path[:-1])["properties"])
            misspelt.add((*path[:-1], closest(str(path[-1]), keys)))
            found[path] = Finding(path, _unknown_key(games, game, path, keys), on_key=True)
        elif path not in misspelt:
            found.setdefault(path, Finding(path, _message(fault, path, schema)))
    return list(found.values())


def _unknown_key(games: Rulesets, game: Ruleset[Any], path: FieldPath, keys: list[str]) -> str:
    key = str(path[-1])
    if len(path) == 1 and (meant := _game_with(games, [key])):
        return f"`{key}` is for a {meant.name} level, but `game` is `{game.name}`"
    hint = did_you_mean(key, keys)
    if not hint and (place := _right_place(game, path, keys)):
        return f"`{key}` is not a key here; it goes {place}"
    hint = hint or f"; the keys here are {listed([f'`{k}`' for k in keys])}"
    return f"{_shown(key)} is not a key{hint}"


def _right_place(game: Ruleset[Any], path: FieldPath, keys: list[str]) -> str:
    """Where a key belongs that was written a step too far out, or too far in."""

    def takes_it(at: FieldPath) -> bool:
        schema = schema_at(game, at)
        inner = schema_at(game, (*at, 0)) if schema.get("type") == "array" else schema
        return path[-1] in inner.get("properties", ())

    if inside := [f"`{key}`" for key in keys if takes_it((*path[:-1], key))]:
        return f"inside {listed(inside, 'or')}"
    return "at the top of the level" if takes_it(()) else ""


def _path(game: Ruleset[Any], fault: ErrorDetails) -> FieldPath:
    """Pydantic's location, less the parts that are not in the file."""
    path: FieldPath = tuple(fault["loc"])
    if fault["type"] == "extra_forbidden":
        return path
    if fault["type"] == "missing" and isinstance(path[-1], int):
        return path[:-1]
    while not schema_at(game, path):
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
