"""Oscillators, envelopes, filters and mixing."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 22_050
# Partials stop well short of half the rate, so that none aliases when the game raises the pitch.
_HIGHEST_PARTIAL = 7_000
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """The pitch of a note such as A4, F#3 or Bb5."""
    accidental = {"": 0, "#": 1, "b": -1}[note[1:-1]]
    semitone = 12 * int(note[-1]) + _SEMITONES[note[0]] + accidental
    return float(440 * 2 ** ((semitone - 57) / 12))


def curve(seconds: float, *points: float) -> Wave:
    """Straight lines through points that are evenly spread over the time."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def glide(seconds: float, *pitches: float) -> Wave:
    return np.exp(curve(seconds, *np.log(pitches)))


def wobble(seconds: float, per_second: float, depth: float) -> Wave:
    """A factor that swings about 1: vibrato on a pitch, tremolo on a sound."""
    return 1 + depth * np.sin(2 * np.pi * per_second * clock(seconds))


def tone(pitch: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    wave = np.zeros_like(phase)
    for number, strength in enumerate(harmonics, 1):
        if number * pitch.max() < _HIGHEST_PARTIAL:
            wave += strength * np.sin(number * phase)
    return wave


def struck(pitch: float, seconds: float, modes: Iterable[tuple[float, float]]) -> Wave:
    """A ringing body. Each mode is a multiple of the pitch and a strength; high ones die first."""
    return mix(
        (0, strength * decay(tone(glide(seconds / max(ratio, 1) ** 0.7, pitch * ratio))))
        for ratio, strength in modes
    )


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """A band of noise, about as loud as a sine wave."""
    # RandomState, unlike default_rng, gives the same numbers in every version of numpy.
    wave = band(np.random.RandomState(seed).standard_normal(samples(seconds)), low, high)
    return wave * (0.5 / rms(wave))


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep what lies between two frequencies. The wave is taken to be a loop."""
    frequency = np.fft.rfftfreq(len(wave), 1 / RATE)
    response = frequency**2 / np.hypot(frequency**2, low**2) / np.hypot(1, (frequency / high) ** 3)
    return np.fft.irfft(np.fft.rfft(wave) * response, len(wave))


def fade(wave: Wave, attack: float, release: float) -> Wave:
    time = np.arange(len(wave)) / RATE
    ramps = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    faded: Wave = wave * np.sin(ramps * np.pi / 2) ** 2
    return faded


def decay(wave: Wave, steepness: float = 4.5) -> Wave:
    """Start at once and die away, as anything hit or plucked does."""
    return fade(wave * np.exp(-np.linspace(0, steepness, len(wave))), 0.003, len(wave) / RATE / 5)


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Add up waves, each with the second at which it starts."""
    placed = [(samples(start), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def layer(*waves: Wave) -> Wave:
    return mix((0, wave) for wave in waves)


def reverberate(wave: Wave, seconds: float, wetness: float) -> Wave:
    """Play the wave in a small, soft room, which makes it `seconds` longer."""
    room = fade(decay(noise(seconds, 250, 3_000, seed=1), 6), 0.03, 0.01)
    room *= wetness / np.linalg.norm(room) / 2
    length = len(wave) + len(room)
    size = 1 << length.bit_length()
    echo = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room, size))
    return layer(wave, echo[:length])


def wrap(wave: Wave, seconds: float) -> Wave:
    """Make a loop: whatever rings on past its end sounds over its start."""
    length = samples(seconds)
    loop: Wave = np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0)
    return loop


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))
