"""Where and when a wave's `spawns` fly. The checks, the setup and the editor all need this."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.ecs.geometry import Point, along_curve
from game.ecs.units import CELL, seconds
from game.games.shooter.model import PATHS, ShooterSpec, SpawnSpec
from game.mechanics.timeline import Marker

Place = tuple[float, float]
"""Percentages of the field's width and height."""

INCOMING = "incoming"
"""The prefab that marks where something is about to come in."""
_OUTSIDE = -10
_SHORTEST_LEG = 15
_TICKS_A_SAMPLE = 3


def spawn_times(spawn: SpawnSpec) -> range:
    first, every = seconds(spawn.at), seconds(spawn.every)
    return range(first, first + spawn.count * every, every)


def written_path(spawn: SpawnSpec) -> list[Place]:
    """Its own points, or those of its named path, after `mirror` and `y`."""
    points = spawn.points or PATHS[spawn.path]
    turned = [(x, 100 - y if spawn.mirror else y) for x, y in points]
    shift = 0 if spawn.y is None else spawn.y - turned[0][1]
    return [(x, y + shift) for x, y in turned]


def spawn_path(spawn: SpawnSpec) -> list[Place]:
    return with_way_out(written_path(spawn))


def with_way_out(points: list[Place]) -> list[Place]:
    """A path that would end in sight goes on to the left, at about the same speed."""
    x, y = points[-1]
    if not _is_inside(x, y):
        return points
    across = sum(abs(b[0] - a[0]) + abs(b[1] - a[1]) / 2 for a, b in pairwise(points))
    legs = math.ceil((x - _OUTSIDE) / max(_SHORTEST_LEG, across / max(1, len(points) - 1)))
    return [*points, *((x + (_OUTSIDE - x) * leg / legs, y) for leg in range(1, legs + 1))]


def is_ever_seen(spawn: SpawnSpec) -> bool:
    path = [(round(x), round(y)) for x, y in spawn_path(spawn)]
    samples = 10 * len(path)
    reach = spawn.scatter + abs(spawn.step) * (spawn.count - 1)
    places = (along_curve(path, each, samples) for each in range(samples))
    return any(0 <= x <= 100 and -reach <= y <= 100 + reach for x, y in places)


def marker_for(path: Sequence[Point], flight_time: int, spec: ShooterSpec) -> Marker | None:
    """None for what comes in from the right, where the player is looking anyway."""
    width, height, inset = spec.width * CELL, spec.height * CELL, CELL // 2
    for tick in range(0, flight_time, _TICKS_A_SAMPLE):
        x, y = along_curve(path, tick, flight_time)
        if 0 <= x <= width and 0 <= y <= height:
            _, facing = min((x, 0), (y, 90), (width - x, 180), (height - y, 270))
            if facing == 180 and tick:
                return None
            x, y = min(max(x, inset), width - inset), min(max(y, inset), height - inset)
            return Marker(INCOMING, x, y, facing, tick)
    return None


def _is_inside(x: float, y: float) -> bool:
    return 0 <= x <= 100 and 0 <= y <= 100
