"""The toy band that plays both the effects and the tunes."""

from collections.abc import Callable, Iterator

import numpy as np

from tools.sound.synth import (
    Wave,
    curve,
    decay,
    fade,
    glide,
    hertz,
    layer,
    mix,
    noise,
    struck,
    tone,
    wobble,
)

# Takes a pitch and the seconds for which the note is held. It may ring on for longer.
Instrument = Callable[[float, float], Wave]

# The strengths of a tone's harmonics.
ROUND = (1, 0.2, 0.08)
REEDY = (1, 0.45, 0.35, 0.15, 0.08)


def marimba(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds + 0.2, [(1, 1), (2, 0.12), (4, 0.3), (9.2, 0.05)])


def music_box(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds + 0.3, [(1, 1), (2, 0.3), (3, 0.1), (5.4, 0.07)])


def bell(pitch: float, seconds: float) -> Wave:
    modes = [(0.5, 0.25), (1, 1), (1.006, 0.4), (1.2, 0.4), (2, 0.45), (2.76, 0.3), (4.1, 0.12)]
    return struck(pitch, seconds, modes)


def ukulele(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds + 0.15, [(number, number**-1.4) for number in range(1, 8)])


def bass(pitch: float, seconds: float) -> Wave:
    # Small speakers play only the overtones, from which the ear infers the note.
    return decay(tone(glide(seconds + 0.04, pitch), (1, 0.6, 0.3, 0.14, 0.06)), 1.8)


def flute(pitch: float, seconds: float) -> Wave:
    return fade(tone(_sung(pitch, seconds + 0.03), (0.44, 0.09, 0.05, 0.015)), 0.02, 0.06)


def toy_organ(pitch: float, seconds: float) -> Wave:
    held = _sung(pitch, seconds + 0.03)
    pipes = tone(held, (0.7, 0.1, 0.2, 0.03, 0.06)) + tone(held * 1.005, (0.2, 0.12))
    return 0.8 * decay(fade(pipes, 0.008, 0.04), 0.7)


def horn(pitch: float, seconds: float) -> Wave:
    held = _sung(pitch, seconds + 0.02)
    # Brass brightens just after the note has begun.
    shine = fade(tone(held, (0, 0.36, 0.26, 0.14, 0.07, 0.03)), 0.045, 0.06)
    return 0.8 * decay(fade(0.7 * tone(held), 0.012, 0.04) + shine, 0.6)


def _sung(pitch: float, seconds: float) -> Wave:
    """A held pitch whose vibrato grows."""
    return pitch * wobble(seconds, 5.5, 0.008) ** curve(seconds, 0, min(1, 2 * seconds))


def thud(pitch: float, seconds: float) -> Wave:
    return decay(tone(glide(seconds, 2 * pitch, pitch, 0.8 * pitch, 0.7 * pitch), (1, 0.3, 0.1)))


def bubble(pitch: float, seconds: float) -> Wave:
    return decay(tone(glide(seconds, pitch, 2.2 * pitch), ROUND), 2.5)


def woodblock(pitch: float) -> Wave:
    knock = decay(noise(0.015, pitch, 3 * pitch))
    return layer(struck(pitch, 0.07, [(1, 1), (1.58, 0.4), (2.4, 0.2)]), 0.3 * knock)


def snare() -> Wave:
    return layer(0.7 * decay(noise(0.13, 900, 3_800)), 0.5 * thud(190, 0.08))


def shaker() -> Wave:
    return fade(decay(noise(0.06, 3_500, 6_000), 3), 0.008, 0.01)


def crowd(seconds: float) -> Wave:
    """A roar, with single whoops and claps standing out of it."""
    chance = np.random.RandomState(7)
    parts = [(0.0, 0.6 * noise(seconds, 450, 1_500))]
    for _ in range(36):
        pitch, length = chance.uniform(230, 520), chance.uniform(0.4, 0.8)
        whoop = tone(glide(length, pitch, 1.3 * pitch, 1.25 * pitch, pitch), (0.6, 1, 0.6, 0.2))
        parts.append((chance.uniform(0, seconds - length), 0.09 * fade(whoop, 0.15, 0.25)))
    for seed in range(70):
        clap = decay(noise(0.025, 900, 2_800, seed))
        parts.append((chance.uniform(0, seconds - 0.03), 0.7 * clap))
    return fade(mix(parts), seconds / 4, seconds / 2)


def notes(text: str) -> Iterator[tuple[int, str, int]]:
    """Each note's first step, name and length in steps. "-" holds a note and "." is a rest."""
    steps = text.split()
    for start, name in enumerate(steps):
        if name not in ("-", "."):
            end = start + 1
            while steps[end : end + 1] == ["-"]:
                end += 1
            yield start, name, end - start


def play(instrument: Instrument, step: float, text: str) -> Wave:
    """Play notes that are `step` seconds apart. "+" joins the notes of a chord."""
    return mix(
        (start * step, instrument(hertz(note), length * step))
        for start, chord, length in notes(text)
        for note in chord.split("+")
    )
