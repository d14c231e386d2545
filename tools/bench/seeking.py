"""The slowest of many jumps about a ten-minute replay."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game import garbage
from game.ecs.units import seconds
from game.games import level_from_data, load_level
from game.mechanics.input import Action
from game.replay.timeline import Timeline
from tools.bench.figures import Figure, at_most
from tools.bench.measuring import seconds_for

TICKS = seconds(600)
JUMPS = 200

_KEYS = {
    "frogger/endless": [Action.UP, Action.UP, Action.LEFT, Action.RIGHT, Action.NONE],
    "shooter/endless": [Action.FIRE | Action.UP, Action.FIRE | Action.DOWN, Action.FIRE],
}


def figures() -> Iterator[Figure]:
    for name, keys in _KEYS.items():
        random = Random(1)
        # With this many lives, random keys last the ten minutes.
        level = level_from_data(load_level(name).data | {"lives": 9_999}, name)
        inputs = b"".join(bytes([random.choice(keys).value]) * 10 for _ in range(TICKS // 10))
        timeline = Timeline(level, 1, inputs)
        loading = seconds_for(partial(timeline.seek, TICKS))
        if timeline.sim.tick != TICKS:
            raise RuntimeError(f"{name} ended at tick {timeline.sim.tick}")
        yield Figure(f"Loading ten minutes of {name}", loading, None, "s", "no target", None)
        jumps = [partial(_show, timeline, random.randrange(TICKS)) for _ in range(JUMPS)]
        # The collector is set as the window sets it for the viewer.
        garbage.defer_collections(True)
        slowest = max(map(seconds_for, jumps))
        garbage.defer_collections(False)
        yield at_most("Seeking in it", 1000 * slowest, "ms", 50)


def _show(timeline: Timeline, tick: int) -> None:
    timeline.seek(tick)
    timeline.sim.frame()
