"""Moving about in a game's past: the nearest snapshot, then the inputs since."""

import pickle
import zlib
from bisect import bisect_right

from game.ecs.events import Event
from game.ecs.units import seconds
from game.ecs.world import Snapshot
from game.levels.level import Level
from game.mechanics.input import Action
from game.replay.checks import TICKS_A_CHECK, fingerprint, pulse
from game.replay.replay import Character, Replay, actions_at
from game.simulation import OpenSimulation
from game.stars import Summary, summarise

REWIND_TICKS = seconds(60)

_TICKS_A_KEYFRAME = 60
_MOST_KEYFRAMES = 2_000


class Timeline:
    """Plays known inputs, and can seek to any tick of them."""

    def __init__(self, level: Level, seed: int, inputs: bytes = b"", players: int = 1) -> None:
        self.sim = OpenSimulation(level, seed, players)
        self.inputs = bytearray(inputs)
        self._interval = max(_TICKS_A_KEYFRAME, self.ticks // _MOST_KEYFRAMES)
        self._keyframes: dict[int, Snapshot | bytes] = {0: _packed(self.sim.snapshot())}

    @classmethod
    def of(cls, replay: Replay) -> "Timeline":
        return cls(replay.level, replay.seed, replay.inputs, replay.players)

    @property
    def ticks(self) -> int:
        return len(self.inputs) // self.sim.players

    @property
    def at_end(self) -> bool:
        return self.sim.tick >= self.ticks or not self.sim.playing

    def advance(self) -> tuple[Event, ...]:
        if self.at_end:
            return ()
        events = self.sim.step(*actions_at(self.inputs, self.sim.players, self.sim.tick))
        # A snapshot, its packing and a recorder's check each get a tick, or a frame would be late.
        tick = self.sim.tick
        if tick % self._interval == TICKS_A_CHECK // 2 and tick not in self._keyframes:
            self._keyframes[tick] = self.sim.snapshot()
        elif isinstance(taken := self._keyframes.get(tick - 1), Snapshot):
            self._keyframes[tick - 1] = _packed(taken)
        return events

    def jump_towards(self, tick: int) -> None:
        """Get as near as the snapshots allow without playing, and not past it."""
        tick = max(tick, min(self._keyframes))
        nearest = max(each for each in self._keyframes if each <= tick)
        if not nearest <= self.sim.tick <= tick:
            self.sim.restore(_unpacked(self._keyframes[nearest]))

    def seek(self, tick: int) -> None:
        self.jump_towards(tick)
        while self.sim.tick < tick and not self.at_end:
            self.advance()


class Recorder(Timeline):
    """A timeline that is being written. It can be wound back, and written afresh from there."""

    def __init__(self, level: Level, seed: int, players: int = 1) -> None:
        super().__init__(level, seed, players=players)
        self.is_practice = False
        self.cast: tuple[Character, ...] = ()
        self.events: list[Event] = []
        self._pulses = bytearray()
        self._checks: list[str] = []

    def step(self, *actions: Action) -> tuple[Event, ...]:
        if not self.sim.playing:
            return ()
        self.inputs += bytes([action.value for action in actions]).ljust(self.sim.players, b"\0")
        events = self.advance()
        self.events += events
        self._pulses += pulse(self.sim.world).encode()
        if self.sim.tick % TICKS_A_CHECK == 0:
            self._checks.append(fingerprint(self.sim.frame()))
            while min(self._keyframes) + self._interval < self.sim.tick - REWIND_TICKS:
                del self._keyframes[min(self._keyframes)]
        return events

    def rewind(self, ticks: int) -> None:
        self.is_practice = True
        self.seek(self.sim.tick - ticks)
        now = self.sim.tick
        del self.inputs[now * self.sim.players :]
        del self.events[bisect_right(self.events, now, key=lambda event: event.tick) :]
        del self._pulses[now:], self._checks[now // TICKS_A_CHECK :]
        self._keyframes = {tick: each for tick, each in self._keyframes.items() if tick <= now}

    def summary(self) -> Summary:
        return summarise(self.sim.frame(), self.events)

    def replay(self) -> Replay:
        return Replay(
            level=self.sim.level,
            seed=self.sim.seed,
            inputs=bytes(self.inputs),
            pulses=self._pulses.decode(),
            checks=tuple(self._checks),
            outcome=self.sim.outcome,
            score=self.sim.score,
            players=self.sim.players,
            is_practice=self.is_practice,
            cast=self.cast,
        )


def record(level: Level, seed: int, inputs: bytes, players: int = 1) -> Replay:
    """Play the inputs in a real simulation, and return what came of them."""
    recorder = Recorder(level, seed, players)
    for tick in range(len(inputs) // players):
        recorder.step(*actions_at(inputs, players, tick))
    return recorder.replay()


def _packed(snapshot: Snapshot) -> bytes:
    """Hundreds of snapshots would fill memory, and stall the garbage collector.

    These bytes never leave the process: a replay's file is plain JSON.
    """
    return zlib.compress(pickle.dumps(snapshot), level=1)


def _unpacked(keyframe: Snapshot | bytes) -> Snapshot:
    if isinstance(keyframe, Snapshot):
        return keyframe
    snapshot: Snapshot = pickle.loads(zlib.decompress(keyframe))
    return snapshot
