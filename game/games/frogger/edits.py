"""Editing lanes."""

from collections.abc import Callable, Sequence
from typing import Any

from game.ecs.components import NO_TAG
from game.editor.document import Document
from game.editor.game_edits import PLENTY_OF_LIVES, GameEdits, Part, dig
from game.editor.outline import count_of
from game.editor.workbench import Workbench
from game.games.frogger.lane_seeds import keep_traffic, seed_of, with_seed
from game.games.frogger.layout import barred_columns
from game.games.frogger.model import LANE_DEFAULTS, FroggerSpec, LaneSpec, lane_prefab
from game.levels.level import Level
from game.levels.models.legend import EMPTY
from game.levels.prefabs import ALWAYS_PRESENT, Definition, box_of
from game.levels.problems import FieldPath
from game.levels.syntax.parsed import fold

# What a new lane is given, besides its type's own prefab and speed.
NEW_LANES: dict[str, dict[str, Any]] = {
    "grass": {},
    "road": {"direction": "right", "gap": [3, 5]},
    "river": {"direction": "left", "length": 3, "gap": [2, 3]},
    "pond": {"type": "river", "place": EMPTY},
    "rail": {"direction": "right"},
    "ice": {},
    "belt": {"direction": "left"},
}
# Setting one of these takes away the keys that it would leave with nothing to do.
_DISPLACES = {
    "pattern": ("gap", "length"),
    "gap": ("pattern",),
    "length": ("pattern",),
    "type": ("spawn", "gap", "length", "pattern", "swap", "carry", "homes"),
}
_TRAFFIC_TAGS = {"hazard", "float", "lily", "solid", "coin"}
_PASSENGER_TAGS = {"friend", "coin", "key"}
# A base for others to extend, a crocodile's head, and what sits in a filled home.
_NEVER_ALONE = {"vehicle", "jaws", "tenant"}
_STANDING_STILL = [kind for kind, defaults in LANE_DEFAULTS.items() if not defaults.speed]
# As dark as the canvas gets, so that there is light to work by.
_DUSK = 30
# No legend is likely to use this character.
_START = "\ue000"
_ARROWS = {"left": "←", "right": "→"}


class LaneEdits(GameEdits):
    row_keys = ("place",)

    def describe(self, path: FieldPath, number: int, written: Callable[[str], str]) -> Part:
        kind = fold(written("type"))
        flow = f"{_ARROWS.get(fold(written('direction')), '')} {written('speed')}".strip()
        prefab = lane_prefab(kind, fold(written("spawn")), written)
        return Part(path, f"{number}  {kind.title()}", flow, prefab)

    def default_at(self, level: Level, path: FieldPath) -> Any:
        lane = (
            dig(level.spec_as(FroggerSpec).lanes, path[1:2])
            if path[0] == "lanes" and path[1:]
            else None
        )
        if not (lane and lane.prefab):
            return None
        gap = None if lane.pattern else list(lane.gaps)
        defaults = {"spawn": lane.prefab, "speed": lane.cells_a_second or None, "gap": gap}
        return dig(defaults, path[2:])

    def is_offered(self, document: Document, path: FieldPath) -> bool:
        match path:
            case ("lanes", _, "homes"):
                return document.keyword((*path[:-1], "type")) == "goal"
            case ("lanes", _, "later"):
                return document.get(("rounds",)) is not None
        return path != ("boss_music",)

    def suits(self, path: FieldPath, name: str, prefab: Definition) -> bool:
        tag = box_of(prefab).tag
        is_chaser = tag == NO_TAG and prefab.keys() <= set(ALWAYS_PRESENT)
        match path:
            case ("chaser", "spawn"):
                return is_chaser
            case _ if is_chaser or name in _NEVER_ALONE:
                return False
            case (*_, "carry", "spawn"):
                return "pacer" in prefab or tag in _PASSENGER_TAGS
            case (*_, "spawn"):
                return tag in _TRAFFIC_TAGS and "wired" not in prefab
        return super().suits(path, name, prefab)

    def displaced_by(self, document: Document, path: FieldPath, value: Any) -> list[FieldPath]:
        keys = _DISPLACES.get(str(path[-1]), ())
        stands_still = path[-1] == "type" and value in _STANDING_STILL
        return [(*path[:-1], key) for key in keys + ("speed", "direction") * stands_still]

    def new_index(self, document: Document, selected: int | None, count: int) -> int:
        """Above the selected lane, or above the start, but never above the goal."""
        return max(max(0, count - 1) if selected is None else selected, int(_has_goal(document)))

    def keep_play(self, document: Document, origins: Sequence[int | None]) -> None:
        keep_traffic(document, origins)

    def portable(self, document: Document, path: FieldPath) -> Any:
        lane, index = document.get(path), int(path[-1])
        if not isinstance(lane, dict):
            return lane
        default = self.describe(path, index, lambda key: str(document.get((*path, key), ""))).prefab
        if document.source.find(("prefabs", default)) and not document.get((*path, "spawn")):
            lane["spawn"] = default
        return with_seed(lane, seed) if (seed := seed_of(lane, index)) else lane

    def played_from(self, level: Level, index: int) -> Level:
        """Lanes keep their numbers, and so their traffic."""
        spec = level.spec_as(FroggerSpec)
        if index >= len(spec.lanes) - 1 or spec.endless:
            return level
        if spec.legend and (started := _started_from(level, spec, index)):
            return started
        bank = [] if spec.lanes[index].is_haven else [LaneSpec.model_validate({"type": "grass"})]
        return level.varied(lanes=spec.lanes[: index + 1] + bank)

    def on_show(self, level: Level, index: int) -> Level:
        """All the lanes, as they are written."""
        spec = level.spec_as(FroggerSpec)
        # With no goal to reach, an endless level's lanes would be won at once.
        goal = [LaneSpec.model_validate({"type": "goal"})] * bool(spec.endless)
        lanes = [
            lane.model_copy(update={"darkness": min(spec.darkness_of(lane), _DUSK)})
            for lane in (*goal, *spec.lanes)
        ]
        return level.varied(lanes=lanes, lives=PLENTY_OF_LIVES, time_limit=None, endless=None)


def _started_from(level: Level, spec: FroggerSpec, index: int) -> Level | None:
    """The whole board, as a key may lie below, with its start on the nearest grass at or below."""
    starts = {each for each, name in spec.legend.items() if "start" in level.definitions[name]}
    rows = [
        "".join(EMPTY if each in starts else each for each in lane.place) for lane in spec.lanes
    ]
    for number, lane in list(enumerate(spec.lanes))[index:]:
        cells = rows[number].ljust(spec.columns, EMPTY)
        barred = barred_columns(lane, spec, level.definitions.get)
        free = [n for n in range(spec.columns) if cells[n] == EMPTY and n not in barred]
        if lane.type == "grass" and not lane.prefab and free:
            column = min(free, key=lambda n: abs(n - spec.columns // 2))
            rows[number] = cells[:column] + _START + cells[column + 1 :]
            lanes = [
                a.model_copy(update={"place": b}) for a, b in zip(spec.lanes, rows, strict=True)
            ]
            return level.varied(lanes=lanes, legend=spec.legend | {_START: "start"})
    return None


def has_goal(bench: Workbench) -> bool:
    return _has_goal(bench.document)


def _has_goal(document: Document) -> bool:
    return document.keyword(("lanes", 0, "type")) == "goal"


def add_goal(bench: Workbench) -> None:
    bench.insert(("lanes",), 0, {"type": "goal"})


def add_lane(bench: Workbench, kind: str) -> None:
    """It runs against the lane below it."""
    count = count_of(bench.document, ("lanes",))
    index = bench.game.edits.new_index(bench.document, bench.index, count)
    lane: dict[str, Any] = {"type": kind} | NEW_LANES[kind]
    if way := NEW_LANES[kind].get("direction"):
        if way == bench.document.keyword(("lanes", index, "direction")):
            way = "left" if way == "right" else "right"
        defaults = LANE_DEFAULTS[kind]
        spawn = {} if defaults.is_bare else {"spawn": defaults.spawn}
        lane = {"type": kind, **spawn, "direction": way, "speed": defaults.speed}
        lane |= NEW_LANES[kind] | {"direction": way}
    bench.insert(("lanes",), index, lane)
