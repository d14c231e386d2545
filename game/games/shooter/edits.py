"""Editing waves, and their columns and spawns."""

from collections.abc import Callable
from typing import Any

from game.ecs.components import NO_TAG
from game.ecs.units import CELL, cells_a_second, seconds
from game.editor.document import Document
from game.editor.game_edits import PLENTY_OF_LIVES, GameEdits, Part, dig
from game.editor.outline import count_of
from game.editor.workbench import Workbench
from game.games.shooter.model import ShooterSpec, WaveSpec
from game.games.shooter.paths import spawn_times
from game.games.shooter.setup import SIDEARM
from game.levels.level import Level
from game.levels.models.legend import EMPTY
from game.levels.models.prefab import prefab_model
from game.levels.prefabs import Definition, box_of
from game.levels.problems import FieldPath
from game.levels.syntax.parsed import fold
from game.mechanics.beams import BEAM
from game.mechanics.bullets import FLAK

_DISPLACES = {"points": "path", "path": "points"}
_FIRED = {"shot", "bullet", FLAK, BEAM}
_ONLOOKER = "(onlooker)"
_ROUND_TIME = seconds(10)


class WaveEdits(GameEdits):
    inner_lists = ("columns", "spawns")
    row_keys = ("terrain",)

    def describe(self, path: FieldPath, number: int, written: Callable[[str], str]) -> Part:
        if path[-2] == "waves":
            return Part(path, f"Wave {number}", "bonus" * (fold(written("bonus")) == "true"))
        when = f"{written('at') or 0} s" if path[-2] == "spawns" else ""
        label = f"{written('count') or 1} × {written('spawn')}"
        return Part(path, label, when, fold(written("spawn")))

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

    def suits(self, path: FieldPath, name: str, prefab: Definition) -> bool:
        tag = box_of(prefab).tag
        if path[-1] == "shot":
            return tag in _FIRED
        return tag not in {*_FIRED, NO_TAG} and super().suits(path, name, prefab)

    def displaced_by(self, document: Document, path: FieldPath, value: Any) -> list[FieldPath]:
        return [(*path[:-1], _DISPLACES[str(path[-1])])] if path[-1] in _DISPLACES else []

    def played_from(self, level: Level, index: int) -> Level:
        waves = level.spec_as(ShooterSpec).waves
        return level.varied(waves=waves[index:] or waves, skip=0)

    def on_show(self, level: Level, index: int) -> Level:
        """That wave alone."""
        spec = level.spec_as(ShooterSpec)
        wave = spec.waves[min(index, len(spec.waves) - 1)]
        shown = level.varied(waves=[wave], lives=PLENTY_OF_LIVES, endless=None, skip=0)
        if not is_timed(wave):
            return shown
        # Empty terrain keeps it running past its end, where more may be added.
        length = ticks_on_show(spec, wave) * cells_a_second(spec.scroll) // CELL + 1
        first, *rest = wave.terrain or [""] * spec.height
        longer = wave.model_copy(update={"terrain": [first.ljust(length, EMPTY), *rest]})
        # A ship that was hit would clear the very bullets that the designer wants to see.
        prefabs = {**spec.prefabs, _ONLOOKER: prefab_model()(extends=spec.player, sensor=False)}
        return shown.varied(waves=[longer], prefabs=prefabs, player=_ONLOOKER)


def is_timed(wave: WaveSpec) -> bool:
    return bool(wave.spawns or wave.terrain)


def ticks_on_show(spec: ShooterSpec, wave: WaveSpec) -> int:
    """All of the wave and a little more, in round numbers, so that an edit seldom changes it."""
    columns = max(map(len, wave.terrain), default=0) + spec.width
    ends = [spawn_times(each)[-1] + seconds(each.flight_time) for each in wave.spawns]
    last = max([columns * CELL // cells_a_second(spec.scroll), *ends])
    return max(2, last // _ROUND_TIME + 1) * _ROUND_TIME


def add_wave(bench: Workbench) -> None:
    """Of the kind that the level's first is."""
    if count_of(bench.document, ("waves", 0, "spawns")):
        bench.append({"spawns": [{"at": 1, "spawn": "dart", "count": 5, "path": "swoop"}]})
    else:
        bench.append({"columns": [{"spawn": "scout", "count": 5, "path": "swoop"}]})


def add_spawn(bench: Workbench, wave: int, prefab: str, count: int, at: float) -> None:
    spawn = {"at": round(at, 1) if round(at, 1) % 1 else round(at), "spawn": prefab}
    _add(bench, wave, "spawns", spawn | ({"count": count} if count > 1 else {}))


def add_column(bench: Workbench, wave: int, enemy: str, count: int) -> None:
    _add(bench, wave, "columns", {"spawn": enemy, "count": count, "path": "straight"})


def _add(bench: Workbench, wave: int, key: str, item: dict[str, Any]) -> None:
    holder = ("waves", wave, key)
    if not count_of(bench.document, ("waves",)):
        add_wave(bench)
    bench.insert(holder, count_of(bench.document, holder), item)
