"""The value that is in force where a level writes none."""

from collections.abc import Sequence
from typing import Any

from game.levels.level import Level
from game.levels.models.frogger import FroggerSpec, LaneSpec
from game.levels.models.shooter import ShooterSpec
from game.levels.problems import FieldPath
from game.setups.shooter import SIDEARM


def usual_at(level: Level, path: FieldPath) -> Any:
    """None unless it depends on the rest of the level. The schema has the plain defaults."""
    spec = level.spec
    match path:
        case ("prefabs", str(name), *rest) if name in spec.prefabs:
            parent = level.data["prefabs"][name].get("extends") or name
            return _dig((level.library if parent == name else level.definitions).get(parent), rest)
        case ("lanes", int(index), *rest) if isinstance(spec, FroggerSpec):
            return _dig([_lane(lane) for lane in spec.lanes[index : index + 1]], [0, *rest])
        case ("waves", int(wave), "columns", int(index), *rest) if isinstance(spec, ShooterSpec):
            column = _dig([each.columns for each in spec.waves], [wave, index])
            enemy = level.definitions[column.spawn] if column else {}
            usuals = {
                "lives": _dig(enemy, ["lives", "count"]),
                "fire": enemy.get("weapon", SIDEARM),
            }
            # A column's `fire` changes a weapon, and cannot take it away.
            return None if rest == ["fire"] else _dig(usuals, rest)
    return None


def _lane(lane: LaneSpec) -> dict[str, Any]:
    if not lane.prefab:
        return {}
    gap = None if lane.pattern else list(lane.gaps)
    return {"spawn": lane.prefab, "speed": lane.cells_a_second or None, "gap": gap}


def _dig(data: Any, path: Sequence[str | int]) -> Any:
    for part in path:
        try:
            data = data[part]
        except (LookupError, TypeError):
            return None
    return data
