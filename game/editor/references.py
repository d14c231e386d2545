"""Where a level's data names prefabs, as the level models say."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from game.editor.game_edits import dig
from game.levels.models.values import SWITCHES
from game.levels.prefabs import Library, references
from game.levels.problems import FieldPath
from game.levels.schema import Form, schema_at
from game.levels.syntax.parsed import fold


def mentions(game: Form, at: FieldPath, data: Any) -> Iterator[tuple[FieldPath, str]]:
    """Each prefab that is named in the data, which belongs at `at`, with its path in the data."""
    schema = schema_at(game, at)
    first_key = next(iter(schema.get("properties", ())), None)
    if schema.get("x-prefab"):
        if isinstance(data, str):
            yield (), fold(data)
    elif first_key and not isinstance(data, dict):
        # In shorthand, a bare value is the first key's.
        if fold(str(data)) not in SWITCHES:
            yield from mentions(game, (*at, first_key), data)
    elif schema and isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            inner = (*at, fold(key) if isinstance(key, str) else key)
            yield from (((key, *path), name) for path, name in mentions(game, inner, value))


def parts_and_phases(prefabs: Library) -> set[str]:
    """Those that are a part or a later phase of another, and so are seldom wanted alone."""
    found = (reference for each in prefabs.values() for reference in references(each))
    return {each.prefab for each in found if each.component in ("morph", "parts")}


def renamed(game: Form, at: FieldPath, data: Any, names: Mapping[str, str]) -> Any:
    """A copy of an object or a list, with each mention of an old name changed to the new."""
    copy = deepcopy(data)
    for path, name in mentions(game, at, data):
        if names.get(name, name) != name:
            dig(copy, path[:-1])[path[-1]] = names[name]
    return copy
