"""A level's parts as a list: its settings, the items of its main list, and its prefabs."""

from collections.abc import Iterator
from typing import Any

from game.editor.document import Document
from game.editor.game_edits import Editable, Part
from game.levels.problems import FieldPath
from game.levels.syntax.parsed import fold


def outline(document: Document, game: Editable[Any]) -> list[Part]:
    def describe(path: FieldPath) -> Part:
        number = int(path[-1]) + 1
        return game.edits.describe(path, number, lambda key: str(document.get((*path, key), "")))

    parts = [Part((), "Level settings")]
    for path in _items(document, (game.main_list,)) if game.main_list else ():
        parts.append(describe(path))
        for key in game.edits.inner_lists:
            parts += map(describe, _items(document, (*path, key)))
    prefabs = document.get(("prefabs",))
    for name in prefabs if isinstance(prefabs, dict) else ():
        parts.append(Part(("prefabs", fold(name)), name, "prefab", fold(name)))
    return parts


def count_of(document: Document, path: FieldPath) -> int:
    node = document.source.find(path)
    return len(node.data) if node and isinstance(node.data, list) else 0


def _items(document: Document, path: FieldPath) -> Iterator[FieldPath]:
    return ((*path, index) for index in range(count_of(document, path)))
