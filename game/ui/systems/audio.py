"""Plays a sound for each cue, and a tune behind them. No fault here ever ends a game."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

import pyglet

from game.paths import RESOURCES
from game.sim.events import Event
from game.storage.settings import VOLUMES, Settings

SOUNDS = RESOURCES / "sounds"
MOST_VOICES = 10
# Leaves room for several sounds at once over the tune.
EFFECTS_GAIN = 0.6
PITCH_VARIATION = 0.05

_TUNEFUL = {"win", "lose", "finish", "medal", "count", "go", "life", "home", "wave", "boss"}
_PLAYERS_ONLY = {"jump", "stumble", "winded"}
_SOUNDS_LIKE = {"hurt-edge": "hurt-water", "hurt-behind": "hurt-time"}


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._random = Random()
        self._sources: dict[str, Any] = {}
        self._voices: list[tuple[float, Any]] = []
        self._names = {path.stem for path in SOUNDS.glob("*.wav")}
        self._tunes = {path.stem for path in SOUNDS.glob("music/*.wav")}
        self._wanted_tune = self._tune = ""
        self._music: Any = None
        self._broken = False

    @property
    def voices(self) -> int:
        return len(self._voices)

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        if self._music:
            with self._guarded():
                self._music.volume = settings.music_volume / VOLUMES[-1]

    def observe(self, events: Iterable[Event], player: int) -> None:
        heard = (each for each in events if each.cue not in _PLAYERS_ONLY or each.entity == player)
        for name in dict.fromkeys(map(self._sound_for, heard)):
            self.play(name)

    def play(self, name: str) -> None:
        if self._broken or name not in self._names or not self._settings.effects_volume:
            return
        with self._guarded():
            if name not in self._sources:
                self._sources[name] = pyglet.media.load(
                    str(SOUNDS / f"{name}.wav"), streaming=False
                )
            if len(self._voices) >= MOST_VOICES:
                _cut_short(self._voices.pop(0)[1])
            voice = pyglet.media.Player()
            voice.volume = EFFECTS_GAIN * self._settings.effects_volume / VOLUMES[-1]
            if name not in _TUNEFUL:
                voice.pitch = 1 + self._random.uniform(-PITCH_VARIATION, PITCH_VARIATION)
            voice.queue(self._sources[name])
            voice.play()
            self._voices.append((time.monotonic() + self._sources[name].duration + 0.5, voice))

    def tune(self, name: str) -> None:
        """Loop this tune from the next update on, or none."""
        self._wanted_tune = name

    def update(self) -> None:
        if self._broken:
            return
        is_audible = self._settings.music_volume and self._wanted_tune in self._tunes
        wanted = self._wanted_tune if is_audible else ""
        with self._guarded():
            now = time.monotonic()
            for ended in [each for each in self._voices if each[0] < now]:
                self._voices.remove(ended)
                _cut_short(ended[1])
            if wanted != self._tune:
                self._start_tune(wanted)

    def close(self) -> None:
        self._broken = True
        for player in [self._music, *(voice for _, voice in self._voices)]:
            with suppress(Exception):
                player.delete()
        self._voices, self._music = [], None

    def _sound_for(self, event: Event) -> str:
        name = f"{event.cue}-{event.detail}"
        return _SOUNDS_LIKE.get(name) or (name if name in self._names else event.cue)

    def _start_tune(self, name: str) -> None:
        if self._music:
            _cut_short(self._music)
        self._tune, self._music = name, None
        if name:
            self._music = pyglet.media.Player()
            self._music.queue(_Loop(pyglet.media.load(str(SOUNDS / "music" / f"{name}.wav"))))
            self.configure(self._settings)
            self._music.play()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            self.close()


def _cut_short(player: Any) -> None:
    # Deleting a player leaks whatever OpenAL has yet to play. Seeking hands that back first.
    player.pause()
    player.seek(0)
    player.delete()


class _Loop(pyglet.media.StreamingSource):
    """Wraps round by itself: a player's own looping leaves a gap."""

    def __init__(self, source: Any) -> None:
        self.audio_format = source.audio_format
        self._samples = b"".join(
            part.data for part in iter(lambda: source.get_audio_data(1 << 20), None)
        )
        self._offset = 0

    def seek(self, timestamp: float) -> None:
        self._offset = 0

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> Any:
        size = min(int(num_bytes) // 4 * 4, len(self._samples))
        data = self._samples[self._offset : self._offset + size]
        data += self._samples[: size - len(data)]
        self._offset = (self._offset + size) % len(self._samples)
        return pyglet.media.codecs.AudioData(data, size)
