"""Puts stand-ins in place of wrong values, so that validation can run in the same reading."""

from copy import deepcopy
from typing import Any

from game.levels.problems import FieldPath
from game.levels.schema import Form, schema_at
from game.levels.syntax.parsed import LEGEND, fold
from game.wording import closest


def folded_copy(data: Any) -> Any:
    """A copy to repair, with its keys folded."""
    if isinstance(data, dict):
        return {
            fold(key): deepcopy(value) if fold(key) == LEGEND else folded_copy(value)
            for key, value in data.items()
        }
    return [folded_copy(each) for each in data] if isinstance(data, list) else data


def repair(game: Form, draft: dict[str, Any], path: FieldPath, kind: str) -> FieldPath:
    """Repair one of pydantic's faults. Returns the part of the level that is now in doubt."""
    while isinstance(path[-1], int) and "properties" not in schema_at(game, path):
        path = path[:-1]
    holder, reached = _holder(draft, path)
    key, schema = reached[-1], schema_at(game, reached)
    if reached != path:
        # It is written in shorthand, or another fault has taken it away already.
        holder[key] = None if isinstance(key, str) else {}
    elif kind == "extra_forbidden":
        value = holder.pop(key, None)
        if meant := closest(str(key), schema_at(game, path[:-1])["properties"]):
            holder.setdefault(meant, value)
            return (*path[:-1], meant)
    elif kind == "missing":
        if holder.get(key) is None:
            holder[key] = deepcopy(schema.get("examples", [None])[0])
            return path[:-1] or path
    elif "properties" in schema:
        turned_off = isinstance(key, str) and holder.get(key) is False
        holder[key] = None if turned_off else {}
    else:
        holder[key] = closest(str(holder.get(key)), schema.get("enum", ())) or None
    return reached


def _holder(draft: dict[str, Any], path: FieldPath) -> tuple[Any, FieldPath]:
    """The list or object in which the path ends, and as much of the path as leads there."""
    holder: Any = draft
    for depth, part in enumerate(path[:-1]):
        inner = _child(holder, part)
        if not isinstance(inner, list if isinstance(path[depth + 1], int) else dict):
            return holder, path[: depth + 1]
        holder = inner
    return holder, path


def _child(holder: Any, part: str | int) -> object:
    return holder.get(part) if isinstance(holder, dict) else holder[part]
