"""Writes every sound as a 16-bit mono WAV, a format that loads on every system."""

import wave
from pathlib import Path

import numpy as np

from tools.sound.effects import EFFECTS
from tools.sound.synth import RATE, Wave
from tools.sound.tunes import TUNES


def write_all(folder: Path) -> None:
    for name, effect in EFFECTS.items():
        _write(folder / f"{name}.wav", effect.render())
    for name, tune in TUNES.items():
        _write(folder / "music" / f"{name}.wav", tune.render())


def _write(path: Path, sound: Wave) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(np.clip(sound, -1, 1) * 32_767).astype(np.int16).tobytes())
