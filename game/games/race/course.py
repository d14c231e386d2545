"""Laying out what lies on a derby's track."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.ecs.components import Lane
from game.ecs.units import PIXEL
from game.ecs.world import World
from game.games.race.model import RaceSpec
from game.levels.prefabs import Library, box_of


class Feature(NamedTuple):
    key: str
    number: int
    """Its index in that list."""
    prefab: str
    at: int
    length: int
    """0 for what is as long as its prefab."""
    lanes: list[int]


def features(spec: RaceSpec) -> Iterator[Feature]:
    """All but the hurdles."""
    every = list(range(1, len(spec.horses) + 1))
    for n, hill in enumerate(spec.hills):
        yield Feature("hills", n, f"{hill.slope}hill", hill.at, hill.length, every)
    for n, mud in enumerate(spec.mud):
        yield Feature("mud", n, "mud", mud.at, mud.length, mud.lanes or every)
    for n, water in enumerate(spec.water):
        yield Feature("water", n, "water_jump", water.at, water.length, water.lanes or every)
    for n, carrot in enumerate(spec.carrots):
        yield Feature("carrots", n, "carrot", carrot.at, 0, [carrot.lane])


def lay_features(
    world: World, spec: RaceSpec, prefabs: Library, lane: int, start: int, y: int
) -> None:
    for each in features(spec):
        if lane in each.lanes:
            box = box_of(prefabs[each.prefab])
            box = replace(box, width=each.length * PIXEL or box.width)
            x = start + each.at * PIXEL + each.length * PIXEL // 2
            world.spawn(each.prefab, x, y, Lane(lane), box)
