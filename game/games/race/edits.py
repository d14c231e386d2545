"""Editing the field of horses and the course."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from game.editor.document import Document
from game.editor.game_edits import GameEdits, Part
from game.editor.outline import count_of
from game.editor.workbench import Workbench
from game.games.race.course import features
from game.games.race.model import RaceSpec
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


def new_feature(spec: RaceSpec, key: str) -> object:
    """An item for that list, in the middle of the longest clear stretch."""
    laid = [each for each in features(spec) if each.length or key == "carrots"]
    marks = {0, *spec.hurdles, spec.length}
    marks |= {end for each in laid for end in (each.at, each.at + each.length)}

    def room(gap: tuple[int, int]) -> tuple[bool, int]:
        return not any(each.at <= gap[0] < each.at + each.length for each in laid), gap[1] - gap[0]

    start, end = max(pairwise(sorted(marks)), key=room)
    middle, lanes = (start + end) // 2, len(spec.horses)
    length = max(100, min(400, (end - start) // 2))
    stretch = {"at": max(1, middle - length // 2), "length": length}
    climbs = sum(1 if each.slope == "up" else -1 for each in spec.hills)
    return {
        "hurdles": middle,
        "mud": stretch | {"lanes": list(range(1, max(1, lanes // 2) + 1))},
        "water": {"at": max(1, middle - 35), "length": 70},
        "hills": stretch | {"slope": "down" if climbs > 0 else "up"},
        "carrots": {"at": middle, "lane": len(spec.carrots) % lanes + 1},
    }[key]


def add_horse(bench: Workbench) -> None:
    bench.append({"name": f"Horse {count_of(bench.document, ('horses',)) + 1}"})
