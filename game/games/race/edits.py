"""Editing the field of horses."""

from collections.abc import Callable
from typing import Any

from game.editor.document import Document
from game.editor.game_edits import GameEdits, Part
from game.editor.outline import count_of
from game.editor.workbench import Workbench
from game.levels.problems import FieldPath
from game.levels.syntax.parsed import fold


class HorseEdits(GameEdits):
    def describe(self, path: FieldPath, number: int, written: Callable[[str], str]) -> Part:
        is_ridden = fold(written("player")) == "true"
        return Part(path, f"{number}  {written('name')}", "you" * is_ridden)

    def displaced_by(self, document: Document, path: FieldPath, value: Any) -> list[FieldPath]:
        """Only one horse is the player's."""
        if (path[0], path[-1]) != ("horses", "player"):
            return []
        horses = range(count_of(document, ("horses",)))
        return [("horses", index, "player") for index in horses if index != path[1]]


def add_horse(bench: Workbench) -> None:
    bench.append({"name": f"Horse {count_of(bench.document, ('horses',)) + 1}"})
