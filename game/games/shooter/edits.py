"""Editing waves and their columns."""

from collections.abc import Callable
from typing import Any

from game.editor.document import Document
from game.editor.game_edits import PLENTY_OF_LIVES, GameEdits, Part, dig
from game.editor.outline import count_of
from game.editor.workbench import Workbench
from game.games.shooter.model import ShooterSpec
from game.games.shooter.setup import SIDEARM
from game.levels.level import Level
from game.levels.problems import FieldPath
from game.levels.syntax.parsed import fold

_DISPLACES = {"points": "path", "path": "points"}


class WaveEdits(GameEdits):
    inner_lists = ("columns",)
    row_keys = ("terrain",)

    def describe(self, path: FieldPath, number: int, written: Callable[[str], str]) -> Part:
        if path[-2] == "waves":
            return Part(path, f"Wave {number}", "bonus" * (fold(written("bonus")) == "true"))
        return Part(path, f"{written('count')} × {written('spawn')}", "", fold(written("spawn")))

    def default_at(self, level: Level, path: FieldPath) -> Any:
        match path:
            # A column's `fire` changes a weapon and cannot take it away, so it is not inherited.
            case ("waves", int(wave), "columns" | "spawns" as key, int(index), *rest) if rest != [
                "fire"
            ]:
                waves = level.spec_as(ShooterSpec).waves
                column = dig([getattr(each, str(key)) for each in waves], [wave, index])
                enemy = level.definitions[column.spawn] if column else {}
                lives, fire = dig(enemy, ["lives", "count"]), enemy.get("weapon", SIDEARM)
                return dig({"lives": lives, "fire": fire}, rest)
        return None

    def displaced_by(self, document: Document, path: FieldPath, value: Any) -> list[FieldPath]:
        return [(*path[:-1], _DISPLACES[str(path[-1])])] if path[-1] in _DISPLACES else []

    def played_from(self, level: Level, index: int) -> Level:
        waves = level.spec_as(ShooterSpec).waves
        return level.varied(waves=waves[index:] or waves)

    def on_show(self, level: Level, index: int) -> Level:
        """That wave alone."""
        waves = level.spec_as(ShooterSpec).waves
        wave = waves[min(index, len(waves) - 1)]
        return level.varied(waves=[wave], lives=PLENTY_OF_LIVES, endless=None)


def add_wave(bench: Workbench) -> None:
    bench.append({"columns": [{"spawn": "scout", "count": 5, "path": "swoop"}]})


def add_column(bench: Workbench, enemy: str, count: int) -> None:
    columns = ("waves", bench.index or 0, "columns")
    if not count_of(bench.document, ("waves",)):
        add_wave(bench)
    column = {"spawn": enemy, "count": count, "path": "straight"}
    bench.insert(columns, count_of(bench.document, columns), column)
