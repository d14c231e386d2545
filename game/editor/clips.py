"""Copied parts of a level. A clip is written as a level is, with only what the parts need."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.editor.document import Document
from game.editor.game_edits import Editable
from game.editor.legends import symbols_in
from game.editor.references import mentions
from game.errors import UserError
from game.levels.level import Level
from game.levels.models.base import FORMAT
from game.levels.models.values import folded_keys
from game.levels.prefabs import Library
from game.levels.problems import FieldPath, LevelError
from game.levels.schema import schema_at
from game.levels.syntax.parsed import LEGEND, fold
from game.levels.syntax.parser import parse
from game.limits import TEXT_BYTES
from game.wording import megabytes

PREFABS = "prefabs"
# A byte-order mark, and the fences that a chat or a forum puts round code.
_WRAPPING = re.compile(r"^\ufeff|^```\w*", re.MULTILINE)
_CHOSEN = "copied"
"""Lists the prefabs that were copied for their own sake."""


@dataclass(frozen=True)
class Clip:
    key: str
    """The list that its items are from, such as `lanes`, or else `prefabs`."""
    items: list[Any]
    """The list's items, or the prefabs' names."""
    shared: dict[str, dict[str, Any]]
    """What the items need of the level, by its key: `prefabs`, `sprites` and `legend`."""
    folder: Path | None = None
    """What the names of its pictures are relative to, if that is known."""

    def as_text(self, game: str) -> str:
        items = _CHOSEN if self.key == PREFABS else self.key
        members = [f'"format": {FORMAT}', f'"game": {_json(game)}']
        for key, table in self.shared.items():
            members.append(_block(key, "{}", [f"{_json(k)}: {_json(v)}" for k, v in table.items()]))
        members.append(_block(items, "[]", list(map(_json, self.items))))
        return "{\n  " + ",\n  ".join(members) + "\n}\n"


def copy(
    document: Document,
    game: Editable[Any],
    level: Level,
    bundled: Library,
    paths: Sequence[FieldPath],
) -> Clip:
    """`paths` are of one list's items, or of prefabs."""
    holder = paths[0][:-1]
    shared: dict[str, dict[str, Any]] = {}
    if holder == (PREFABS,):
        items = wanted = [str(path[-1]) for path in paths]
    else:
        items = [game.edits.portable(document, path) for path in paths]
        shared[LEGEND] = symbols_in(items, game.edits.row_keys, document)
        wanted = [name for _, name in mentions(game, holder, items)]
        wanted += [fold(str(name)) for name in shared[LEGEND].values()]
    shared[PREFABS] = _prefabs_for(wanted, document, game, level, bundled)
    shared["sprites"] = _sprites_for([items, shared[PREFABS]], level, bundled)
    tables = {key: table for key, table in shared.items() if table}
    return Clip(str(holder[-1]), items, tables, document.path.parent)


def read(text: str, game: Editable[Any], beside: FieldPath) -> Clip:
    """A clip, a whole level, or bare items as a text editor copies them for the list `beside`."""
    refusal = f"The clipboard holds no {game.main_list} or prefabs to paste"
    if len(text) > TEXT_BYTES:
        raise UserError(f"The clipboard is over the limit of {megabytes(TEXT_BYTES)}.")
    try:
        source = parse(f"[{_WRAPPING.sub('', text)}\n]", "the clipboard")
        faults = [each for each in source.problems if each.severity == "error"]
    except LevelError as error:
        faults = list(error.problems)
    if faults:
        why = f": line {faults[0].line}: {faults[0].message}" if "{" in text else ""
        raise UserError(f"{refusal}{why}.")
    values = source.data[0] if list(map(type, source.data)) == [list] else source.data
    if not values or not all(isinstance(each, dict) and each for each in values):
        raise UserError(f"{refusal}.")
    top: Any = folded_keys(values[0])
    if "game" in top:
        clip = _from_level(top, game)
    else:
        keys = schema_at(game, (*beside, 0)).get("properties", {})
        fits = all(fold(key) in keys for each in values for key in each)
        clip = Clip(str(beside[-1]), values if fits else [], {})
    if not clip.items:
        raise UserError(f"{refusal}.")
    return clip


def _from_level(top: dict[str, Any], game: Editable[Any]) -> Clip:
    if isinstance(written := top.get("format"), int | float) and written > FORMAT:
        raise UserError("That was copied from a newer Tricade; upgrade this one to paste it.")
    shared = {key: table for key, table in top.items() if isinstance(table, dict)}
    prefabs: Any = folded_keys(shared.get(PREFABS, {}))
    shared[PREFABS] = prefabs
    if isinstance(chosen := top.get(_CHOSEN), list):
        return Clip(
            PREFABS, [name for name in map(fold, map(str, chosen)) if name in prefabs], shared
        )
    if fold(str(top["game"])) != game.name:
        other = _json(top["game"])[:30]
        raise UserError(f"That is for the game {other}, and this level is for {game.name}.")
    keys = [str(game.main_list), *game.edits.inner_lists]
    key = next((key for key in keys if isinstance(top.get(key), list)), keys[0])
    items = top[key] if isinstance(top.get(key), list) else []
    return Clip(key, [each for each in items if isinstance(each, dict)], shared)


def _prefabs_for(
    names: Sequence[str], document: Document, game: Editable[Any], level: Level, bundled: Library
) -> dict[str, Any]:
    """Those of the level and its pack, each after the ones that it names."""
    found: dict[str, Any] = {}
    shared = level.pack.prefabs if level.pack else {}

    def written(name: str) -> Any:
        # One that changes another of its name is written in full, as that one may be missing.
        if name in shared or (name in bundled and name in level.spec.prefabs):
            return dict(level.definitions[name])
        return document.get((PREFABS, name))

    waiting = [(name, False) for name in reversed(names)]
    seen = set()
    while waiting:
        name, is_ready = waiting.pop()
        if is_ready:
            found[name] = written(name)
        elif name not in seen and (data := written(name)) is not None:
            seen.add(name)
            needed = [(each, False) for _, each in mentions(game, (PREFABS, name), data)]
            waiting += [(name, True), *needed]
    return found


def _sprites_for(data: Any, level: Level, bundled: Library) -> dict[str, Any]:
    """The new sprites of the level and its pack that the data names, with their states."""
    words = set(map(fold, _texts(data))) - {each["sprite"].get("name") for each in bundled.values()}
    here, found = level.folder or Path(), {}
    shared = [(level.pack.data, level.pack.folder)] if level.pack else []
    for owner, folder in [*shared, (level.data, here)]:
        for key, sprite in owner.get("sprites", {}).items():
            if key.partition(".")[0] in words:
                files = [Path(os.path.relpath(folder / file, here)) for file in sprite["images"]]
                found[key] = sprite | {"images": [file.as_posix() for file in files]}
    return found


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts(each)
    elif isinstance(data, str):
        yield data


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _block(key: str, brackets: str, lines: list[str]) -> str:
    return f'"{key}": {brackets[0]}\n    ' + ",\n    ".join(lines) + f"\n  {brackets[1]}"
