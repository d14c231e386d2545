"""A fingerprint of how a level plays. Scores are filed under it."""

import json
from collections.abc import Collection, Iterator, Mapping
from hashlib import blake2b
from typing import Any

from pydantic import BaseModel

from game.levels.models.base import LevelSpec
from game.levels.models.values import LOOK
from game.levels.prefabs import Definition, Library

# These change how a level is presented, not how it plays.
_PRESENTATION = {"schema_file", "name", "hint", "notes", "medals", "stars"}


def fingerprint(spec: LevelSpec, shared: Library | None, bundled: Library) -> str:
    """`shared` are its pack's prefabs, if it has a pack. `bundled` are its own game's."""
    left_out = _looks_in(spec) | dict.fromkeys([*_PRESENTATION, "prefabs"], True)
    rules = spec.model_dump(mode="json", exclude=left_out, exclude_defaults=True)
    own = spec.model_dump(mode="json", include={"prefabs"}, exclude_unset=True).get("prefabs", {})
    # Outside a pack a prefab's look has always counted, and stored scores depend on that.
    parts = [rules, own if shared is None else _without_looks(own)]
    if shared:
        # A lane's type or a mechanic can bring in a bundled prefab that the level never names.
        named = {*_words_in([rules, own]), *bundled}
        parts += filter(None, [_without_looks(_reached(named, shared))])
    return blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=16).hexdigest()


def _looks_in(value: object) -> dict[Any, Any]:
    """Where the fields marked `LOOK` are, in the form that pydantic's `exclude` takes."""
    if isinstance(value, list):
        return {n: found for n, each in enumerate(value) if (found := _looks_in(each))}
    if not isinstance(value, BaseModel):
        return {}
    return {
        name: found
        for name, field in type(value).model_fields.items()
        if (found := LOOK in field.metadata or _looks_in(getattr(value, name)))
    }


def _reached(names: Collection[str], prefabs: Library) -> Library:
    found: dict[str, Definition] = {}
    waiting = list(names)
    while waiting:
        if (name := waiting.pop()) in prefabs and name not in found:
            found[name] = prefabs[name]
            waiting += _words_in(_without_look(found[name]))
    return found


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | Mapping):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _words_in(each)


def _without_looks(prefabs: Library) -> Library:
    return {name: rest for name, each in prefabs.items() if (rest := _without_look(each))}


def _without_look(prefab: Definition) -> Definition:
    """The way that a sprite faces is also the way that its weapon fires."""
    rest = {key: value for key, value in prefab.items() if key not in ("sprite", "image")}
    facing = (prefab.get("sprite") or {}).get("facing")
    return rest if facing is None else rest | {"sprite": {"facing": facing}}
