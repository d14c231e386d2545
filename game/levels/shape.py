"""Checks a level's values against its model, and words the faults for a designer."""

import json
from copy import deepcopy
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.levels.models import FORMAT, GAMES, Spec
from game.levels.problems import FieldPath, Finding
from game.levels.schema import Schema, allowed, schema_at
from game.levels.source import fold
from game.wording import counted, did_you_mean, listed

MOST_FINDINGS = 100
_MENDING_ROUNDS = 4
_LONGEST_SHOWN = 40
_TELLTALE_KEYS = {"lanes": "frogger", "waves": "shooter", "horses": "race"}


class Shape(NamedTuple):
    spec: Spec | None
    """With stand-ins for what was wrong, so that the rest can still be checked for sense."""
    findings: list[Finding]
    doubtful: list[FieldPath]
    """Where the stand-ins are."""


def check_shape(data: object) -> Shape:
    if not isinstance(data, dict):
        return Shape(None, [Finding((), "a level is keys and values in { }")], [])
    top = {fold(key): value for key, value in data.items()}
    if newer := _newer_format(top.get("format")):
        return Shape(None, [newer], [])
    game, findings = _choose_game(top)
    if not game:
        return Shape(None, findings, [])

    top["game"] = game
    doubtful: list[FieldPath] = []
    for attempt in range(_MENDING_ROUNDS):
        try:
            return Shape(GAMES[game].model_validate(top), findings, doubtful)
        except ValidationError as error:
            faults = error.errors(include_url=False)
        if attempt == 0:
            findings += _findings(game, faults[:MOST_FINDINGS])
            top = deepcopy(top)
        if len(faults) > MOST_FINDINGS:
            break
        doubtful += [_mend(game, top, fault) for fault in faults]
    return Shape(None, findings, doubtful)


def _newer_format(written: Any) -> Finding | None:
    try:
        if float(written) < FORMAT + 1:
            return None
    except (TypeError, ValueError, OverflowError):
        return None
    message = f"this level is in format {written}, which is newer than format {FORMAT}"
    return Finding(("format",), f"{message}; upgrade Tricade to open it")


def _choose_game(top: dict[str, Any]) -> tuple[str, list[Finding]]:
    written = fold(str(top.get("game", "")))
    if written in GAMES:
        return written, []
    choices = allowed({"enum": list(GAMES)})
    if "game" in top:
        message = f"{_shown(top['game'])} is not a game; use {choices}"
        message += did_you_mean(written, GAMES)
    else:
        message = f"`game` is missing; use {choices}"
    likely = next((game for key, game in _TELLTALE_KEYS.items() if key in top), "")
    return likely, [Finding(("game",), message)]


def _findings(game: str, faults: list[ErrorDetails]) -> list[Finding]:
    found: dict[FieldPath, Finding] = {}
    misspelt = set()
    for fault in sorted(faults, key=lambda fault: fault["type"] == "missing"):
        path = _path(game, fault)
        schema = schema_at(game, path)
        if fault["type"] == "extra_forbidden":
            keys = list(schema_at(game, path[:-1])["properties"])
            suggestion = did_you_mean(str(path[-1]), keys)
            misspelt |= {(*path[:-1], key) for key in keys if f"`{key}`" in suggestion}
            hint = suggestion or f"; the keys here are {listed([f'`{key}`' for key in keys])}"
            found[path] = Finding(path, f"{_shown(path[-1])} is not a key{hint}", on_key=True)
        elif path not in misspelt:
            found.setdefault(path, Finding(path, _message(fault, path, schema)))
    return list(found.values())


def _path(game: str, fault: ErrorDetails) -> FieldPath:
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
    about = f". {schema['description']}" if "description" in schema else ""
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
    if "enum" in schema:
        suggestion = did_you_mean(str(value), schema["enum"])
        return f"{_shown(value)} is not allowed; use {allowed(schema)}{suggestion}"
    return f"{_shown(value)} is not allowed; use {allowed(schema)}{about}"


def _shown(value: object) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return f"`{text[:_LONGEST_SHOWN]}…`" if len(text) > _LONGEST_SHOWN else f"`{text}`"


def _mend(game: str, top: dict[str, Any], fault: ErrorDetails) -> FieldPath:
    """Drop a wrong value, or supply a missing one. Returns the part that is now in doubt."""
    path = _path(game, fault)
    if isinstance(path[-1], int) and "properties" not in schema_at(game, path):
        while isinstance(path[-1], int):
            path = path[:-1]
    holder: Any = top
    for depth, part in enumerate(path):
        if isinstance(holder, dict):
            part = next((key for key in holder if fold(key) == part), part)
        inner = _child(holder, part)
        if depth < len(path) - 1 and isinstance(inner, dict | list):
            holder = inner
        elif isinstance(part, int) and isinstance(holder, list):
            holder[part] = {}
            break
        elif fault["type"] == "missing" and part not in holder:
            holder[part] = deepcopy(schema_at(game, path).get("examples", [None])[0])
            return path[:-1] or path
        elif isinstance(holder, dict):
            holder.pop(part, None)
            break
    return path


def _child(holder: Any, part: str | int) -> object:
    try:
        return holder[part]
    except (LookupError, TypeError):
        return None
