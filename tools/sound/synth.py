"""Oscillators, envelopes, filters and mixing. A stereo wave has two rows: left and right."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 44_100
# Partials stop well short of half the rate, so that none aliases when the game raises the pitch.
_HIGHEST_PARTIAL = 14_000
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def midi(note: str) -> int:
    """The MIDI number of a note such as A4, F#3 or Bb5."""
    accidental = {"": 0, "#": 1, "b": -1}[note[1:-1]]
    return 12 * (int(note[-1]) + 1) + _SEMITONES[note[0]] + accidental


def hertz(number: float) -> float:
    return float(440 * 2 ** ((number - 69) / 12))


def curve(seconds: float, *points: float) -> Wave:
    """Straight lines through points that are evenly spread over the time."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def glide(seconds: float, *pitches: float) -> Wave:
    return np.exp(curve(seconds, *np.log(pitches)))


def wobble(seconds: float, per_second: float, depth: float) -> Wave:
    """A factor that swings about 1: vibrato on a pitch, tremolo on a sound."""
    return 1 + depth * np.sin(2 * np.pi * per_second * clock(seconds))


def tone(pitch: Wave, harmonics: Sequence[float] = (1,), cutoff: Wave | None = None) -> Wave:
    """Harmonics above `cutoff`, which moves with time, are turned down as by a low-pass filter."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    wave = np.zeros_like(phase)
    for number, strength in enumerate(harmonics, 1):
        if strength and number * pitch.max() < _HIGHEST_PARTIAL:
            passed = 1 if cutoff is None else 1 / np.hypot(1, (number * pitch / cutoff) ** 2)
            wave += strength * passed * np.sin(number * phase)
    return wave


def struck(pitch: float, seconds: float, modes: Iterable[tuple[float, float]]) -> Wave:
    """A ringing body. Each mode is a multiple of the pitch and a strength; high ones die first."""
    return mix(
        (0, strength * decay(tone(glide(seconds / max(ratio, 1) ** 0.7, pitch * ratio))))
        for ratio, strength in modes
    )


def ringing(seconds: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """Each mode is a frequency, a strength, and the seconds in which it falls to a third."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for frequency, strength, life in modes:
        if frequency < _HIGHEST_PARTIAL:
            heard = time[: samples(8 * life)]
            wave[: len(heard)] += (
                strength * np.sin(2 * np.pi * frequency * heard) / np.exp(heard / life)
            )
    return fade(wave, 0.001, min(0.08, seconds / 3))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """A band of noise, about as loud as a sine wave."""
    # RandomState, unlike default_rng, gives the same numbers in every version of numpy.
    wave = band(np.random.RandomState(seed).standard_normal(samples(seconds)), low, high)
    return wave * (0.5 / rms(wave))


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep what lies between two frequencies. The wave is taken to be a loop."""
    frequency = np.fft.rfftfreq(wave.shape[-1], 1 / RATE)
    response = frequency**2 / np.hypot(frequency**2, low**2) / np.hypot(1, (frequency / high) ** 3)
    return np.fft.irfft(np.fft.rfft(wave) * response, wave.shape[-1])


def fade(wave: Wave, attack: float, release: float) -> Wave:
    time = np.arange(wave.shape[-1]) / RATE
    ramps = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    faded: Wave = wave * np.sin(ramps * np.pi / 2) ** 2
    return faded


def decay(wave: Wave, steepness: float = 4.5) -> Wave:
    """Start at once and die away, as anything hit or plucked does."""
    return fade(wave * np.exp(-np.linspace(0, steepness, len(wave))), 0.003, len(wave) / RATE / 5)


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Add up waves, all mono or all stereo, each with the second at which it starts."""
    placed = [(samples(start), wave) for start, wave in parts]
    length = max(start + wave.shape[-1] for start, wave in placed)
    total = np.zeros((*placed[0][1].shape[:-1], length))
    for start, wave in placed:
        total[..., start : start + wave.shape[-1]] += wave
    return total


def layer(*waves: Wave) -> Wave:
    return mix((0, wave) for wave in waves)


def panned(wave: Wave, pan: float) -> Wave:
    """Make a mono wave stereo, at a place from -1 (left) to 1."""
    angle = (min(max(pan, -1), 1) + 1) * np.pi / 4
    return np.stack([np.cos(angle) * wave, np.sin(angle) * wave])


def reverberation(wave: Wave, seconds: float) -> Wave:
    """A mono wave's stereo reverb, about as loud as the wave. Its treble dies first."""
    size = 1 << (len(wave) + samples(seconds)).bit_length()
    spectrum, ears = np.fft.rfft(wave, size), []
    for seed in (1, 2):
        body = decay(noise(seconds, 250, 2_500, seed), 6.5)
        air = decay(noise(seconds, 2_500, 7_000, seed + 2), 12)
        room = fade(body + air, 0.035, 0.01)
        ears.append(np.fft.irfft(spectrum * np.fft.rfft(room / np.linalg.norm(room), size)))
    return 0.4 * np.stack(ears)[:, : len(wave) + samples(seconds)]


def wrap(wave: Wave, seconds: float) -> Wave:
    """Make a loop: whatever rings on past its end sounds over its start."""
    length = samples(seconds)
    loop = np.zeros((*wave.shape[:-1], length))
    for start in range(0, wave.shape[-1], length):
        turn = wave[..., start : start + length]
        loop[..., : turn.shape[-1]] += turn
    return loop


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))
