"""A recorded game, and verifying that it still plays the same."""

from collections.abc import Callable
from dataclasses import dataclass

from game.levels.level import Level
from game.replay.checks import TICKS_A_CHECK, fingerprint, pulse
from game.sim.action import Action
from game.sim.state import Outcome
from game.simulation import OpenSimulation

ACTIONS = tuple(map(Action, range((~Action.NONE).value + 1)))
"""By value: inputs are kept as a byte a tick."""


@dataclass(frozen=True)
class Replay:
    level: Level
    seed: int
    inputs: bytes
    pulses: str
    checks: tuple[str, ...]
    outcome: Outcome
    score: int

    @property
    def ticks(self) -> int:
        return len(self.inputs)


@dataclass(frozen=True)
class Verification:
    """How the game went this time, up to the first difference."""

    outcome: Outcome
    score: int
    ticks: int
    differs_at: int | None


def verify(replay: Replay, progress: Callable[[int], None] = lambda tick: None) -> Verification:
    with OpenSimulation(replay.level, replay.seed) as sim:
        differs_at = _first_difference(replay, sim, progress)
        state = sim.world.state
        return Verification(state.outcome, state.score, state.tick, differs_at)


def _first_difference(
    replay: Replay, sim: OpenSimulation, progress: Callable[[int], None]
) -> int | None:
    for tick, (action, beat) in enumerate(zip(replay.inputs, replay.pulses, strict=True), 1):
        sim.step(ACTIONS[action])
        if sim.tick != tick or pulse(sim.world) != beat:
            return tick
        if tick % TICKS_A_CHECK == 0:
            progress(tick)
            if fingerprint(sim.frame()) != replay.checks[tick // TICKS_A_CHECK - 1]:
                return tick
    state = sim.world.state
    return None if (state.outcome, state.score) == (replay.outcome, replay.score) else state.tick
