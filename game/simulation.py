"""One game in progress. Live play, replays and bots all drive it through `step`."""

import secrets
from hashlib import blake2b
from typing import Self

from game import limits
from game.ecs.carrying import Kit, pack_kit, unpack_kit
from game.ecs.events import Event
from game.ecs.rng import SEEDS
from game.ecs.state import Outcome, State
from game.ecs.world import Snapshot, World
from game.frame import Frame, capture, seats
from game.levels.level import Level
from game.levels.seating import seat_together
from game.mechanics.input import Action
from game.mechanics.players import press
from game.schedule import MECHANICS, new_world

# Fresh seeds are short enough to read out and type in.
_FRESH_SEEDS = 1_000_000


def fresh_seed() -> int:
    return secrets.randbelow(_FRESH_SEEDS)


class Simulation:
    """The same level, seed and actions give the same game, in any process on any machine."""

    def __init__(self, level: Level, seed: int | None = None, players: int = 1) -> None:
        """Raises `ValueError` if the level cannot seat that many players."""
        if players not in range(1, limits.PLAYERS + 1):
            raise ValueError(f"a game has 1 to {limits.PLAYERS} players, not {players!r}")
        self.level = level
        self.players = int(players)
        state = State(fresh_seed() if seed is None else seed % SEEDS)
        self._world = new_world(state, level.prefabs)
        self._world.context.run(self._set_up)

    def _set_up(self) -> None:
        world, level = self._world, self.level
        level.ruleset.set_up(world, level.spec, level.definitions, self.players)
        if self.players > 1:
            seat_together(world, level.spec)
        for seat, kit in zip(seats(world), level.kits, strict=False):
            known = {k: v for k, v in kit.items() if isinstance(v, int) or v in level.definitions}
            unpack_kit(world, seat.id, known, MECHANICS.carried)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def seed(self) -> int:
        return self._world.state.seed

    def step(self, action: Action = Action.NONE, *others: Action) -> tuple[Event, ...]:
        """Run one tick, with an action for each seat in turn. A seat with none does nothing.

        Once the game has ended, so does this.
        """
        if len(others) >= self.players:
            raise ValueError(f"{len(others) + 1} actions are more than one for each player")
        if self._world.state.outcome != "playing":
            return ()
        press(self._world, (action, *others))
        return tuple(self._world.tick())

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
    def outcome(self) -> Outcome:
        return self._world.state.outcome

    @property
    def score(self) -> int:
        """Seat 1's."""
        return next((each.score for each in seats(self._world)), 0)

    def kits(self) -> tuple[Kit, ...]:
        """What each seat would take to the next level of a run."""
        return tuple(pack_kit(self._world, s.id, MECHANICS.carried) for s in seats(self._world))

    @property
    def playing(self) -> bool:
        return self._world.state.outcome == "playing"
