"""A fingerprint of how a level plays. Scores are filed under it."""

import json
from hashlib import blake2b
from typing import Any

from pydantic import BaseModel

from game.levels.models.base import LevelSpec
from game.levels.models.values import LOOK
from game.levels.prefabs import Definition, Library, own_prefabs

# These change how a level is presented, not how it plays.
_PRESENTATION = {"schema_file", "name", "hint", "notes", "medals", "stars"}


def fingerprint(rules: list[Any], shared: Library) -> str:
    """`shared` are the prefabs of its pack that it uses."""
    parts = [*rules, *filter(None, [_without_looks(shared)])]
    return blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=16).hexdigest()


def rules_of(spec: LevelSpec, *, is_in_pack: bool) -> list[Any]:
    """As JSON values: its fields, and then its own prefabs."""
    left_out = _looks_in(spec) | dict.fromkeys([*_PRESENTATION, "prefabs"], True)
    rules = spec.model_dump(mode="json", exclude=left_out, exclude_defaults=True)
    own = own_prefabs(spec)
    # Outside a pack a prefab's look has always counted, and stored scores depend on that.
    return [rules, _without_looks(own) if is_in_pack else own]


def _looks_in(value: object) -> dict[Any, Any]:
    """Where the fields marked `LOOK` are, in the form that pydantic's `exclude` takes."""
    if isinstance(value, list):
        return {n: found for n, each in enumerate(value) if (found := _looks_in(each))}
    if not isinstance(value, BaseModel):
        return {}
    return {
        name: marked
        for name, field in type(value).model_fields.items()
        if (marked := LOOK in field.metadata or _looks_in(getattr(value, name)))
    }


def _without_looks(prefabs: Library) -> Library:
    return {name: rest for name, each in prefabs.items() if (rest := _without_look(each))}


def _without_look(prefab: Definition) -> Definition:
    """The way that a sprite faces is also the way that its weapon fires."""
    rest = {key: value for key, value in prefab.items() if key not in ("sprite", "image")}
    facing = (prefab.get("sprite") or {}).get("facing")
    return rest if facing is None else rest | {"sprite": {"facing": facing}}
