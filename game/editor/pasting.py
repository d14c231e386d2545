"""Giving a level what a clip's items need, without changing anything that it has."""

from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.editor.clips import PREFABS, Clip
from game.editor.document import Document
from game.editor.game_edits import Editable
from game.editor.legends import adopt_symbols
from game.editor.references import renamed
from game.errors import UserError
from game.levels.level import Level
from game.levels.models.prefab import prefab_model
from game.levels.prefabs import ChainError, Definition, resolve_all
from game.levels.problems import FieldPath
from game.levels.syntax.parsed import LEGEND
from game.limits import IMAGE_SUFFIXES

_PICTURE_KEYS = ("image", "file", "images")


def adopt(
    clip: Clip, holder: FieldPath, document: Document, game: Editable[Any], level: Level
) -> list[Any]:
    """Add the prefabs and sprites, and return the items as they must be written here.

    A prefab whose name is taken by a different one gets a number.
    """
    known = dict(level.definitions)
    names: dict[str, str] = {}
    added = {}
    for name, data in clip.shared.get(PREFABS, {}).items():
        for new in _numbered(name):
            names[name] = new
            written = renamed(game, (PREFABS, name), data, names)
            is_copy = clip.key == PREFABS and name in clip.items
            if new not in known and not document.source.find((PREFABS, new)):
                added[new], known[new] = data, _resolved(written, known)
            elif is_copy or _resolved(written, known) != known.get(new):
                continue
            break
    items = [] if clip.key == PREFABS else renamed(game, holder, clip.items, names)
    legend = renamed(game, (LEGEND,), clip.shared.get(LEGEND, {}), names)
    adopt_symbols(items, game.edits.row_keys, legend, document)
    for name, data in renamed(game, (PREFABS,), added, names).items():
        document.set((PREFABS, name), data)
    for key, sprite in clip.shared.get("sprites", {}).items():
        if not any(key in sheet for sheet in level.media.sheets):
            document.set(("sprites", key), sprite)
    return [names[name] for name in clip.items] if clip.key == PREFABS else items


def with_pictures(clip: Clip, bring: Callable[[Path], str]) -> Clip:
    """`bring` puts a picture where the level can use it, and gives the name to use."""

    def moved(data: Any, key: str = "") -> Any:
        if isinstance(data, dict):
            return {name: moved(each, name) for name, each in data.items()}
        if isinstance(data, list):
            return [moved(each, key) for each in data]
        is_picture = key in _PICTURE_KEYS and str(data).lower().endswith(IMAGE_SUFFIXES)
        return bring(clip.folder / data) if is_picture and clip.folder else data

    return Clip(clip.key, moved(clip.items), moved(clip.shared))


def _numbered(name: str) -> Iterator[str]:
    yield name
    stem = name.rstrip("0123456789").removesuffix("_") or name
    yield from (f"{stem}_{number}" for number in count(2))


def _resolved(data: Any, known: dict[str, Definition]) -> Definition:
    try:
        tidy = prefab_model().model_validate(data).model_dump(mode="json", exclude_unset=True)
        return resolve_all({"": tidy}, known)[""]
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))
        raise UserError(f"A prefab on the clipboard has a fault in `{where}`.") from None
    except ChainError:
        # Its parent is yet to come, or is missing, which the level's own checks will say.
        return {}
