"""Rounds: when the last home is filled, a harder board is laid. Lives and score are kept."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.ecs.components import Lane
from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import cell_centre, seconds
from game.ecs.world import World
from game.mechanics.goals import Home
from game.mechanics.hopping import Hopper, hold
from game.mechanics.lanes import LanePlan, lay_lane, quickened
from game.mechanics.respawning import restart

ROUND = Cue("round")
"""A round after the first has begun. The detail is its number."""

INTERVAL = seconds(2)


@dataclass(slots=True)
class Rounds:
    boards: tuple[tuple[LanePlan, ...], ...]
    """One for each round. The last serves for all that follow."""
    ramp: int
    """Hundredths of a percent faster with each round."""
    top_pace: int
    number: int = 1
    rested: int = 0
    """Ticks since the last home was filled."""


@needs(Rounds)
def rounds(world: World) -> None:
    """Once every home is filled, keep the players at the start a moment, and lay the next board."""
    if world.query(Home):
        return
    for entity, (state,) in world.query(Rounds):
        state.rested += 1
        for player, _ in world.query(Hopper):
            restart(world, player)
            hold(world, player)
        if state.rested >= INTERVAL:
            state.number, state.rested = state.number + 1, 0
            _lay_board(world, state)
            world.emit(ROUND, entity, str(state.number))


def lanes_crossed(world: World) -> int:
    """In the rounds that have been cleared, with a crossing for each home."""
    return sum(
        (each.number - 1) * len(each.boards[0]) * len(each.boards[0][0].props)
        for _, (each,) in world.query(Rounds)
    )


def _lay_board(world: World, state: Rounds) -> None:
    for entity, _ in world.query(Lane):
        world.despawn(entity)
    board = state.boards[min(state.number, len(state.boards)) - 1]
    pace = min(state.top_pace, 100 + state.ramp * (state.number - 1) // 100)
    for row, plan in enumerate(board):
        # Each round has traffic of its own.
        seed = (plan.seed or row + 1) + state.number * len(board)
        lay_lane(world, replace(quickened(plan, pace), seed=seed), row + 1, cell_centre(row))


def _gauges(world: World) -> Iterator[Gauge]:
    return (
        Gauge(ROUND, 0, each.number, alarm=each.rested > 0) for _, (each,) in world.query(Rounds)
    )


ROUNDS = Mechanic(
    gauges=_gauges, stats=[Stat("rounds", "Play {}", "round", gauge=ROUND, is_peak=True)]
)
