"""What the ECS's own index of queries gains over asking esper each time."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any
from unittest.mock import patch

import esper

from game.ecs.index import IndexedWorld
from game.ecs.world import World
from game.games import load_level, solve
from game.mechanics.input import ACTIONS
from game.playtest.solve import VERDICT_ONLY
from game.simulation import Simulation
from tools.bench.figures import Figure
from tools.bench.measuring import best_of_each

BUSIEST = "shooter/12-leviathan"
WORTH_KEEPING = 1.5


class _Unindexed(World):
    """esper at its best: no change of context in a tick, and no sorting while its cache holds."""

    @cached_property
    def _sorted(self) -> dict[tuple[type, ...], tuple[object, Sequence[Any]]]:
        return {}

    def query(self, *kinds: type) -> Sequence[Any]:
        if esper.current_world != self.context.name:
            return super().query(*kinds)
        found: Any = esper.get_components(*kinds)
        last = self._sorted.get(kinds)
        if last is None or last[0] is not found:
            rows = sorted([(self._ids[handle], components) for handle, components in found])
            last = self._sorted[kinds] = found, rows
        return last[1]


def figures() -> Iterator[Figure]:
    level = load_level(BUSIEST)
    inputs = solve(level, 1, VERDICT_ONLY).inputs

    def play(world: type[World]) -> None:
        with patch("game.schedule.IndexedWorld", world), Simulation(level, 1) as sim:
            for action in inputs:
                sim.step(ACTIONS[action])

    times = best_of_each(partial(play, IndexedWorld), partial(play, _Unindexed))
    rate, baseline = (len(inputs) / each for each in times)
    target = f"at least {WORTH_KEEPING} times esper's own queries"
    yield Figure(BUSIEST, rate, baseline, "ticks/s", target, rate >= WORTH_KEEPING * baseline)
