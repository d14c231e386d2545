"""Plays a sound for each cue, over a tune and the ambience. No fault here ever ends a game."""

import math
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import pyglet

from game import sounds
from game.files import FileError
from game.storage.settings import VOLUMES, Settings
from game.ui.systems.loops import Loops, Track
from game.ui.systems.panning import pan_gains
from game.ui.systems.sound_files import SoundFiles
from game.ui.systems.voices import Voice

MOST_VOICES = 10
# Leaves room for several sounds at once over the tune.
EFFECTS_GAIN = 0.7
PITCH_VARIATION = 0.05

_FADE_STEP = 1 / 60
_TUNEFUL = {
    "coin",
    "key",
    "unlock",
    "flag",
    "round",
    "win",
    "lose",
    "finish",
    "medal",
    "count",
    "go",
    "life",
    "home",
    "wave",
    "boss",
    "bonus",
    "chain",
    "stock",
    "defeat",
}
_PLACES_A_SIDE = 4
"""Few enough that a frequent effect is soon known at each."""
_SOUNDS_LIKE = {"hurt-edge": "hurt-water", "hurt-behind": "hurt-time"}


class Audio:
    """`on_error` is told, once, of each sound file that cannot be played."""

    def __init__(
        self,
        settings: Settings,
        on_error: Callable[[FileError], None] = lambda _: None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._settings = settings
        self._clock = clock
        self._last_update = clock()
        self._random = Random()
        self._files = SoundFiles(on_error)
        self._overrides: dict[str, Path] = {}
        self._last_takes: dict[str, Path] = {}
        self._voices: list[tuple[float, Voice]] = []
        self._tune: Path | None = None
        self._around: Mapping[str, tuple[float, float]] = {}
        self._around_until = 0.0
        self.music = Loops(self._files.take, rise=0.35, fall=0.5)
        self.ambience = Loops(self._files.take, rise=0.5, fall=0.7)
        self._broken = False

    @property
    def voices(self) -> int:
        return len(self._voices)

    def configure(self, settings: Settings) -> None:
        self._settings = settings

    def override(self, files: Mapping[str, Path]) -> None:
        """Play these files, by cue, in place of the bundled sounds, until told otherwise.

        `hop` also replaces `hop-wood` and the like, unless they are given too.
        """
        files = {_spelt_alike(cue): path for cue, path in files.items()}
        if files != self._overrides and not self._broken:
            self._overrides = files
            self._files.forget()
            for path in files.values():
                self._files.request(path)

    def reload(self) -> None:
        """Read every file again, as one has changed."""
        with self._guarded():
            self._files.forget()
            self.music.stop()
            self.ambience.stop()

    def play(self, name: str, pan: float = 0) -> None:
        """Play `cue` or `cue-detail`, from a place between -1 (left) and 1 (right)."""
        if self._broken or not self._settings.effects_volume:
            return
        with self._guarded():
            if not (sound := self._next_take(name)):
                return
            if len(self._voices) >= MOST_VOICES:
                # Not the oldest, or rapid fire would cut every long sound short.
                nearly_over = min(self._voices, key=lambda each: each[0])
                self._voices.remove(nearly_over)
                nearly_over[1].stop()
            variation = 0 if name.partition("-")[0] in _TUNEFUL else PITCH_VARIATION
            pitch = 1 + self._random.uniform(-variation, variation)
            left, right = pan_gains(round(pan * _PLACES_A_SIDE) / _PLACES_A_SIDE)
            nearer = max(left, right)
            voice = Voice(sound, (left / nearer, right / nearer), pitch)
            voice.set_volume(nearer * self._effects_volume)
            self._voices.append((self._clock() + sound.seconds / pitch + 0.5, voice))

    def tune(self, tune: str | Path) -> None:
        """Fade to a bundled tune by its name, to a file, or with "" to none."""
        self._tune = tune if isinstance(tune, Path) else sounds.tunes().get(tune)

    def surround(
        self, levels: Mapping[str, tuple[float, float]], seconds: float = math.inf
    ) -> None:
        """Fade to these ambiences for so long. Each has its level in the left and right ears."""
        self._around, self._around_until = levels, self._clock() + seconds

    def update(self, _: float = 0) -> None:
        if self._broken:
            return
        now = self._clock()
        seconds, self._last_update = now - self._last_update, now
        with self._guarded():
            # Reading the first file loads the decoder, which a key press should not wait for.
            self._files.request(sounds.effects()["move"][0])
            for ended in [each for each in self._voices if each[0] < now]:
                self._voices.remove(ended)
                ended[1].stop()
            music_volume = self._settings.music_volume / VOLUMES[-1]
            is_audible = music_volume and self._tune not in self._files.unreadable
            tunes = {Track(self._tune): 1} if self._tune and is_audible else {}
            is_fading = self.music.update(tunes, music_volume, seconds)
            is_fading |= self.ambience.update(self._beds(), self._effects_volume, seconds)
            # An idle screen has too few frames for a smooth fade.
            pyglet.clock.unschedule(self.update)
            if is_fading:
                pyglet.clock.schedule_once(self.update, _FADE_STEP)

    def close(self) -> None:
        self._broken = True
        self._files.close()
        for stop in [self.music.stop, self.ambience.stop, *(each.stop for _, each in self._voices)]:
            with suppress(Exception):
                stop()
        self._voices = []

    @property
    def _effects_volume(self) -> float:
        return EFFECTS_GAIN * self._settings.effects_volume / VOLUMES[-1]

    def _beds(self) -> dict[Track, float]:
        """Each ear has a track of its own, so that an ambience can move while it plays."""
        return {
            Track(path, ear): level
            for name, levels in self._around.items()
            for path in self._takes(name)[:1]
            for ear, level in zip([(1, 0), (0, 1)], levels, strict=True)
            if self._effects_volume and self._clock() < self._around_until
        }

    def _takes(self, name: str) -> list[Path]:
        names = [name, _SOUNDS_LIKE.get(name, name), name.partition("-")[0]]
        given = [
            [self._overrides[each]] for each in map(_spelt_alike, names) if each in self._overrides
        ]
        for takes in [*given, *(sounds.effects().get(each, []) for each in names)]:
            if readable := [path for path in takes if path not in self._files.unreadable]:
                return readable
        return []

    def _next_take(self, name: str) -> sounds.Sound | None:
        """Any but the last one played. If a pack's file cannot be read, a bundled one stands in."""
        while takes := self._takes(name):
            others = [path for path in takes if path != self._last_takes.get(name)]
            path = self._last_takes[name] = self._random.choice(others or takes)
            if sound := self._files.wait_for(path):
                return sound
        return None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            self.close()


def _spelt_alike(cue: str) -> str:
    """A level's keys are read with `_` for `-`."""
    return cue.replace("-", "_")
