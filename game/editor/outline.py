"""A level's parts as a list: its lanes, waves and columns, horses, and prefabs."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.editor.document import Document
from game.levels.models.frogger import USUAL
from game.levels.problems import FieldPath
from game.levels.source import fold

LISTS = {"frogger": "lanes", "shooter": "waves", "race": "horses"}
_ARROWS = {"left": "←", "right": "→"}


class Part(NamedTuple):
    path: FieldPath
    label: str
    detail: str = ""
    prefab: str = ""
    """What to show a picture of."""

    @property
    def is_nested(self) -> bool:
        return len(self.path) > 2


def outline(document: Document, game: str) -> list[Part]:
    parts = [Part((), "Level settings")]
    for path in _items(document, (LISTS[game],)):
        parts.append(_part(document, path))
        parts += (_part(document, inner) for inner in _items(document, (*path, "columns")))
    prefabs = document.get(("prefabs",))
    for name in prefabs if isinstance(prefabs, dict) else ():
        parts.append(Part(("prefabs", fold(name)), name, "prefab", fold(name)))
    return parts


def count_of(document: Document, path: FieldPath) -> int:
    node = document.source.find(path)
    return len(node.data) if node and isinstance(node.data, list) else 0


def _items(document: Document, path: FieldPath) -> Iterator[FieldPath]:
    return ((*path, index) for index in range(count_of(document, path)))


def _part(document: Document, path: FieldPath) -> Part:
    def value(key: str, usual: Any = "") -> str:
        return str(document.get((*path, key), usual))

    number = int(path[-1]) + 1
    match path[-2]:
        case "lanes":
            kind = fold(value("type"))
            is_bare = kind == "grass" and not (value("pattern") or value("gap"))
            usual = USUAL[kind].spawn if kind in USUAL and not is_bare else ""
            flow = f"{_ARROWS.get(fold(value('direction')), '')} {value('speed')}".strip()
            return Part(path, f"{number}  {kind.title()}", flow, fold(value("spawn", usual)))
        case "waves":
            return Part(path, f"Wave {number}", "bonus" * (fold(value("bonus")) == "true"))
        case "columns":
            return Part(path, f"{value('count')} × {value('spawn')}", "", fold(value("spawn")))
        case _:
            return Part(
                path, f"{number}  {value('name')}", "you" * (fold(value("player")) == "true")
            )
