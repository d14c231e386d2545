"""A recorded game, and verifying that it still plays the same."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ecs.state import Outcome
from game.levels.level import Level
from game.mechanics.input import ACTIONS, Action
from game.replay.checks import TICKS_A_CHECK, fingerprint, pulse
from game.simulation import OpenSimulation


@dataclass(frozen=True)
class Character:
    """Who was in a seat. It changes only how the game is shown."""

    name: str
    outfits: tuple[str, ...] = ()
    """By id."""


@dataclass(frozen=True)
class Replay:
    level: Level
    seed: int
    inputs: bytes
    """For each tick in turn, a byte for each seat."""
    pulses: str
    checks: tuple[str, ...]
    outcome: Outcome
    score: int
    """Seat 1's."""
    players: int = 1
    is_practice: bool = False
    """Whether it was rewound, or the solver played any of it."""
    cast: tuple[Character, ...] = ()
    """One for each seat of a party, and otherwise none."""

    @property
    def ticks(self) -> int:
        return len(self.inputs) // self.players


def actions_at(inputs: Sequence[int], players: int, tick: int) -> list[Action]:
    """Each seat's action on the tick after this one."""
    return [ACTIONS[value] for value in inputs[tick * players : (tick + 1) * players]]


@dataclass(frozen=True)
class Verification:
    """How the game went this time, up to the first difference."""

    outcome: Outcome
    score: int
    ticks: int
    differs_at: int | None


def verify(replay: Replay) -> Verification:
    with OpenSimulation(replay.level, replay.seed, replay.players) as sim:
        differs_at = first_difference(replay, sim)
        return Verification(sim.outcome, sim.score, sim.tick, differs_at)


def first_difference(replay: Replay, sim: OpenSimulation) -> int | None:
    for tick, beat in enumerate(replay.pulses, 1):
        sim.step(*actions_at(replay.inputs, replay.players, tick - 1))
        if sim.tick != tick or pulse(sim.world) != beat:
            return tick
        checks, since_check = divmod(tick, TICKS_A_CHECK)
        if not since_check and fingerprint(sim.frame()) != replay.checks[checks - 1]:
            return tick
    return None if (sim.outcome, sim.score) == (replay.outcome, replay.score) else sim.tick
