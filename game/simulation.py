"""One game in progress. Live play, replays and bots all drive it through `step`."""

import secrets
from hashlib import blake2b
from typing import Self

from game.levels.level import Level
from game.setups import set_up
from game.sim.action import Action
from game.sim.events import Event
from game.sim.frame import Frame, capture
from game.sim.rng import SEEDS
from game.sim.schedule import run_tick
from game.sim.world import Snapshot, World

# Fresh seeds are short enough to read out and type in.
_FRESH_SEEDS = 1_000_000


def fresh_seed() -> int:
    return secrets.randbelow(_FRESH_SEEDS)


class Simulation:
    """The same level, seed and actions give the same game, in any process on any machine."""

    def __init__(self, level: Level, seed: int | None = None) -> None:
        self.level = level
        self._world = set_up(level, fresh_seed() if seed is None else seed % SEEDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def seed(self) -> int:
        return self._world.state.seed

    def step(self, action: Action = Action.NONE) -> tuple[Event, ...]:
        """Run one tick. Once the game has ended, this does nothing."""
        if self._world.state.outcome != "playing":
            return ()
        return tuple(run_tick(self._world, action))

    def frame(self) -> Frame:
        return capture(self._world)

    def snapshot(self) -> Snapshot:
        """The whole state, to restore any number of times in a simulation of the same level."""
        return self._world.snapshot()

    def restore(self, snapshot: Snapshot) -> None:
        self._world.restore(snapshot)

    def digest(self) -> str:
        """Equal states give equal digests. They may differ between releases."""
        return blake2b(repr(self.snapshot()).encode(), digest_size=16).hexdigest()

    def close(self) -> None:
        """Free its entities now, rather than when it is collected. It cannot be used again."""
        self._world.close()


class OpenSimulation(Simulation):
    """For Tricade's own tools, which look inside the world. Not public."""

    @property
    def world(self) -> World:
        return self._world

    @property
    def tick(self) -> int:
        return self._world.state.tick

    @property
    def playing(self) -> bool:
        return self._world.state.outcome == "playing"
