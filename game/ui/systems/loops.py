"""Tunes and ambience: sounds that go round, and fade in and out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.sounds import Sound
from game.ui.systems.voices import Voice

# A loop that is wanted again this soon goes on from where it faded, so that a player who retries
# a short level hears the whole tune and not its first bars over and over.
SECONDS_KEPT = 90
_MOST_KEPT = 12
# A slow frame must not turn a fade into a jump.
_LONGEST_STEP = 0.05


class Track(NamedTuple):
    path: Path
    balance: tuple[float, float] = (1, 1)


@dataclass(slots=True)
class _Loop:
    voice: Voice
    level: float = 0
    silent_for: float = 0


class Loops:
    """`find` gives a file's sound, or None while it is being read."""

    def __init__(self, find: Callable[[Path], Sound | None], rise: float, fall: float) -> None:
        self._find = find
        self._rise, self._fall = rise, fall  # Seconds, between silence and the full level.
        self._loops: dict[Track, _Loop] = {}

    @property
    def levels(self) -> dict[Track, float]:
        """Of those that can be heard."""
        return {track: loop.level for track, loop in self._loops.items() if loop.level}

    def update(self, wanted: Mapping[Track, float], volume: float, seconds: float) -> bool:
        """Fade towards these levels, and say whether there is further to go."""
        for track, level in wanted.items():
            if level and track not in self._loops and (sound := self._find(track.path)):
                self._loops[track] = _Loop(Voice(sound, track.balance, loops=True))
                # One a frame, as each has to fill its buffer.
                break
        is_fading = any(level and track not in self._loops for track, level in wanted.items())
        step = min(seconds, _LONGEST_STEP)
        for track, loop in list(self._loops.items()):
            goal = wanted.get(track, 0)
            lowest, highest = loop.level - step / self._fall, loop.level + step / self._rise
            loop.level = min(max(goal, lowest), highest)
            loop.silent_for = 0 if loop.level else loop.silent_for + seconds
            loop.voice.set_volume(volume * loop.level)
            is_fading |= loop.level != goal
            if loop.silent_for > (SECONDS_KEPT if len(self._loops) <= _MOST_KEPT else 0):
                self._loops.pop(track).voice.stop()
        return is_fading

    def stop(self) -> None:
        while self._loops:
            self._loops.popitem()[1].voice.stop()
