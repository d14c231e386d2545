"""Moving about in a game's past: the nearest snapshot, then the inputs since."""

import pickle
import zlib

from game.levels.level import Level
from game.replay.checks import TICKS_A_CHECK, fingerprint, pulse
from game.replay.replay import ACTIONS, Replay
from game.sim.action import Action
from game.sim.events import Event
from game.sim.units import seconds
from game.sim.world import Snapshot
from game.simulation import OpenSimulation

REWIND_TICKS = seconds(60)

_TICKS_A_KEYFRAME = 60
_MOST_KEYFRAMES = 2_000


class Timeline:
    """Plays known inputs, and can seek to any tick of them."""

    def __init__(self, level: Level, seed: int, inputs: bytes = b"") -> None:
        self.sim = OpenSimulation(level, seed)
        self.inputs = bytearray(inputs)
        self._interval = max(_TICKS_A_KEYFRAME, len(inputs) // _MOST_KEYFRAMES)
        self._keyframes = {0: _packed(self.sim.snapshot())}

    @property
    def at_end(self) -> bool:
        return self.sim.tick >= len(self.inputs) or not self.sim.playing

    def advance(self) -> tuple[Event, ...]:
        if self.at_end:
            return ()
        events = self.sim.step(ACTIONS[self.inputs[self.sim.tick]])
        if self.sim.tick % self._interval == 0 and self.sim.tick not in self._keyframes:
            self._keyframes[self.sim.tick] = _packed(self.sim.snapshot())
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

    def __init__(self, level: Level, seed: int) -> None:
        super().__init__(level, seed)
        self._pulses = bytearray()
        self._checks: list[str] = []

    def step(self, action: Action) -> tuple[Event, ...]:
        if not self.sim.playing:
            return ()
        self.inputs.append(action.value)
        events = self.advance()
        self._pulses += pulse(self.sim.world).encode()
        if self.sim.tick % TICKS_A_CHECK == 0:
            self._checks.append(fingerprint(self.sim.frame()))
            while min(self._keyframes) + self._interval < self.sim.tick - REWIND_TICKS:
                del self._keyframes[min(self._keyframes)]
        return events

    def rewind(self, ticks: int) -> None:
        self.seek(self.sim.tick - ticks)
        now = self.sim.tick
        del self.inputs[now:], self._pulses[now:], self._checks[now // TICKS_A_CHECK :]
        self._keyframes = {tick: each for tick, each in self._keyframes.items() if tick <= now}

    def replay(self) -> Replay:
        state = self.sim.world.state
        return Replay(
            level=self.sim.level,
            seed=state.seed,
            inputs=bytes(self.inputs),
            pulses=self._pulses.decode(),
            checks=tuple(self._checks),
            outcome=state.outcome,
            score=state.score,
        )


def record(level: Level, seed: int, inputs: bytes) -> Replay:
    """Play the inputs in a real simulation, and return what came of them."""
    recorder = Recorder(level, seed)
    for action in inputs:
        recorder.step(ACTIONS[action])
    return recorder.replay()


def _packed(snapshot: Snapshot) -> bytes:
    """Hundreds of snapshots would fill memory, and stall the garbage collector.

    These bytes never leave the process: a replay's file is plain JSON.
    """
    return zlib.compress(pickle.dumps(snapshot), level=1)


def _unpacked(keyframe: bytes) -> Snapshot:
    snapshot: Snapshot = pickle.loads(zlib.decompress(keyframe))
    return snapshot
