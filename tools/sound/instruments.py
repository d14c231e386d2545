"""The toy band that plays both the effects and the tunes."""

from collections.abc import Callable, Iterator

import numpy as np

from tools.sound.synth import (
    Wave,
    clock,
    curve,
    decay,
    fade,
    glide,
    hertz,
    layer,
    midi,
    mix,
    noise,
    ringing,
    struck,
    tone,
    wobble,
)

# Takes a pitch and the seconds for which the note is held. It may ring on for longer.
Instrument = Callable[[float, float], Wave]

# The strengths of a tone's harmonics.
ROUND = (1, 0.2, 0.08)
REEDY = (1, 0.45, 0.35, 0.15, 0.08)
SAW = tuple(1 / number for number in range(1, 33))
SQUARE = tuple(number % 2 / number for number in range(1, 20))
PULSE = tuple(np.sin(np.pi * number / 4) / number for number in range(1, 20))

# Struck


def marimba(pitch: float, seconds: float) -> Wave:
    life = 0.2 * (440 / pitch) ** 0.5
    modes = [(1, 1, life), (2, 0.06, life / 2), (4, 0.4, life / 4), (9.2, 0.12, life / 12)]
    return _bar(pitch, seconds + 0.2, modes, knock=0.2)


def xylophone(pitch: float, seconds: float) -> Wave:
    return _bar(pitch, 0.35, [(1, 1, 0.09), (3, 0.45, 0.035), (6.1, 0.15, 0.012)], knock=0.35)


def glockenspiel(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.35), (2.76, 0.2, 0.08), (5.4, 0.08, 0.03)]
    return _bar(pitch, seconds + 0.35, modes, knock=0.08)


def music_box(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.3), (1.003, 0.25, 0.4), (2, 0.25, 0.15), (3, 0.08, 0.08), (5.4, 0.1, 0.03)]
    return _bar(pitch, seconds + 0.3, modes, knock=0.06)


def toy_piano(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.3), (2, 0.4, 0.2), (3.01, 0.22, 0.1), (4.02, 0.1, 0.08), (6.27, 0.22, 0.04)]
    return _bar(pitch, seconds + 0.15, modes, knock=0.3)


def kalimba(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.25), (2, 0.1, 0.1), (5.9, 0.18, 0.025)]
    return _bar(pitch, seconds + 0.25, modes, knock=0.1)


def timpani(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.3), (1.5, 0.6, 0.3), (1.98, 0.45, 0.22), (2.44, 0.2, 0.12), (2.9, 0.15, 0.1)]
    return _bar(pitch, 0.8, modes, knock=0.5)


def bell(pitch: float, seconds: float) -> Wave:
    modes = [(0.5, 0.25), (1, 1), (1.006, 0.4), (1.2, 0.4), (2, 0.45), (2.76, 0.3), (4.1, 0.12)]
    return struck(pitch, seconds, modes)


def _bar(
    pitch: float, seconds: float, modes: list[tuple[float, float, float]], knock: float
) -> Wave:
    """`modes` are as `ringing` takes them, but in multiples of the pitch."""
    ring = ringing(seconds, [(ratio * pitch, strength, life) for ratio, strength, life in modes])
    return 0.8 * layer(ring, knock * decay(noise(0.014, pitch, min(5 * pitch, 6_000))))


# Plucked


def ukulele(pitch: float, seconds: float) -> Wave:
    return _string(pitch, seconds + 0.08, place=0.22, slope=1.15, life=0.32, damping=0.22)


def banjo(pitch: float, seconds: float) -> Wave:
    return _string(pitch, seconds + 0.12, place=0.11, slope=0.85, life=0.17, damping=0.1)


def pizzicato(pitch: float, seconds: float) -> Wave:
    return _string(pitch, 0.35, place=0.3, slope=1.1, life=0.1, damping=0.45)


def upright_bass(pitch: float, seconds: float) -> Wave:
    # Small speakers play only the overtones, from which the ear infers the note.
    return _string(pitch, seconds + 0.05, place=0.19, slope=1.05, life=0.6, damping=0.75)


def harp(pitch: float, seconds: float) -> Wave:
    return _string(pitch, seconds + 0.7, place=0.42, slope=1.5, life=0.5, damping=0.4)


def _string(
    pitch: float, seconds: float, place: float, slope: float, life: float, damping: float
) -> Wave:
    """Plucked at `place` along it. `slope` weakens the overtones, and `damping` shortens them."""
    modes = [
        (n * pitch, np.sin(np.pi * n * place) / n**slope, life / (1 + damping * (n - 1) ** 1.2))
        for n in range(1, 25)
    ]
    return fade(ringing(seconds, modes), 0.003, 0.01)


# Blown and bowed


def flute(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.03
    breath = noise(length, 1.5 * pitch, 5 * pitch) * (0.012 + 0.06 * _falling(length, 0.04))
    return fade(tone(_sung(pitch, length), (0.44, 0.13, 0.06, 0.02, 0.008)) + breath, 0.025, 0.06)


def whistle(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.02
    scooped = _sung(pitch, length, 0.012) * (1 - 0.07 * _falling(length, 0.025))
    breath = 0.03 * noise(length, 0.8 * pitch, 1.8 * pitch)
    return fade(tone(scooped, (0.6, 0.03, 0.01)) + breath, 0.02, 0.06)


def clarinet(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.02
    harmonics = (1, 0.05, 0.6, 0.1, 0.35, 0.08, 0.16, 0.04, 0.07)
    cutoff = 2_400 - 1_500 * _falling(length, 0.04)
    return 0.5 * fade(tone(_sung(pitch, length, 0.004), harmonics, cutoff), 0.022, 0.05)


def melodica(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.02
    cutoff = glide(length, 2_600)
    reeds = [tone(glide(length, pitch * tuning), PULSE, cutoff) for tuning in (0.998, 1.003)]
    return 0.5 * fade(reeds[0] + 0.6 * reeds[1], 0.02, 0.05)


def toy_organ(pitch: float, seconds: float) -> Wave:
    held = _sung(pitch, seconds + 0.03)
    pipes = tone(held, (0.7, 0.3, 0.25, 0.12, 0, 0.08, 0, 0.05)) + tone(held * 1.005, (0.2, 0.12))
    return 0.8 * decay(fade(pipes, 0.008, 0.04), 0.7)


def trumpet(pitch: float, seconds: float) -> Wave:
    return _brass(pitch, seconds, 1_500 + 1.6 * pitch)


def horn(pitch: float, seconds: float) -> Wave:
    return _brass(pitch, seconds, 450 + 1.5 * pitch)


def tuba(pitch: float, seconds: float) -> Wave:
    return _brass(pitch, seconds, 250 + 1.8 * pitch)


def wah_horn(pitch: float, seconds: float) -> Wave:
    """A trombone whose mute opens and shuts."""
    length = seconds + 0.02
    mute = 1_000 - 650 * np.cos(2 * np.pi * clock(length) / min(length, 0.3))
    return fade(tone(_sung(pitch, length, 0.016), SAW, mute), 0.02, min(0.25, length / 3))


def strings(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.15
    desks = [(0.997, 4.7), (1, 5.9), (1.0035, 5.2)]
    cutoff = glide(length, 1_500, 2_300, 1_900)
    bowed = [tone(pitch * at * wobble(length, rate, 0.003), SAW[:14], cutoff) for at, rate in desks]
    return 0.3 * fade(layer(*bowed), min(0.16, length / 3), 0.2)


def saxophone(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.04
    scooped = _sung(pitch, length, 0.011) * (1 - 0.045 * _falling(length, 0.035))
    harmonics = (1, 0.75, 0.7, 0.3, 0.38, 0.22, 0.12, 0.12, 0.06, 0.04)
    reed = tone(scooped, harmonics, 2_700 - 1_700 * _falling(length, 0.05))
    return 0.4 * fade(reed + 0.05 * noise(length, 1_200, 4_500), 0.028, 0.08)


def choir(pitch: float, seconds: float) -> Wave:
    """Voices that sing "ah": the harmonics near the vowel's two formants stand out."""
    length = seconds + 0.2
    vowel = [
        (
            0.3
            + np.exp(-(((n * pitch - 750) / 220) ** 2))
            + np.exp(-(((n * pitch - 1_150) / 200) ** 2))
        )
        / n**1.3
        for n in range(1, 9)
    ]
    singers = [(0.996, 4.9), (1.004, 5.6)]
    sung = [tone(pitch * at * wobble(length, rate, 0.005), vowel) for at, rate in singers]
    return 0.4 * fade(layer(*sung), min(0.22, length / 3), 0.25)


def _brass(pitch: float, seconds: float, brightness: float) -> Wave:
    """The lips find the note from below, and it brightens just after it has begun."""
    length = seconds + 0.01
    lips = _sung(pitch, length, 0.006) * (1 - 0.03 * _falling(length, 0.018))
    swell = (1 - 0.85 * _falling(length, 0.03)) * (0.75 + 0.5 * _falling(length, 0.15))
    wave = tone(lips, [strength**0.8 for strength in SAW[:20]], brightness * swell)
    return 0.6 * fade(wave * (0.75 + 0.25 * _falling(length, 0.12)), 0.014, 0.045)


# Electric


def chip(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.01
    wave = tone(_sung(pitch, length, 0.011), PULSE, 3_000 + 3_000 * _falling(length, 0.06))
    return fade(wave * (0.7 + 0.3 * _falling(length, 0.08)), 0.004, 0.035)


def blip(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.06
    return decay(tone(glide(length, pitch), SQUARE, 900 + 4_500 * _falling(length, 0.035)), 3)


def synth_bass(pitch: float, seconds: float) -> Wave:
    wave = tone(glide(seconds, pitch), SAW, 330 + 1_500 * _falling(seconds, 0.06))
    return fade(wave * (0.6 + 0.4 * _falling(seconds, 0.1)), 0.004, 0.025)


def electric_piano(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.15
    phase = 2 * np.pi * pitch * clock(length)
    tine = np.sin(phase + (0.4 + 1.4 * _falling(length, 0.2)) * np.sin(phase))
    return 0.6 * fade(tine * _falling(length, 0.9) * wobble(length, 4.5, 0.12), 0.003, 0.1)


def fuzz_guitar(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.02
    bent = _sung(pitch, length, 0.013) * (1 - 0.04 * _falling(length, 0.03))
    harmonics = [(1 if n % 2 else 0.55) / n**0.8 for n in range(1, 17)]
    wave = tone(bent, harmonics, 2_000 + 1_400 * _falling(length, 0.1))
    return 0.5 * fade(wave * (0.75 + 0.25 * _falling(length, 0.15)), 0.004, 0.03)


def theremin(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.08
    slid = pitch * wobble(length, 6.2, 0.014) * (1 - 0.09 * _falling(length, 0.05))
    return fade(tone(slid, (1, 0.22, 0.1, 0.03)), 0.07, 0.12)


def _sung(pitch: float, seconds: float, depth: float = 0.008) -> Wave:
    """A held pitch whose vibrato grows."""
    return pitch * wobble(seconds, 5.5, depth) ** np.minimum(curve(seconds, 0, 2.5 * seconds), 1)


def _falling(seconds: float, life: float) -> Wave:
    return np.exp(-clock(seconds) / life)


def play(instrument: Instrument, step: float, text: str) -> Wave:
    """A phrase for an effect: notes that are `step` seconds apart, written as in a tune."""
    return mix(
        (start * step, instrument(hertz(midi(note)), length * step))
        for start, chord, length in timed(text)
        for note in chord.split("+")
    )


def timed(text: str) -> Iterator[tuple[float, str, float]]:
    """Each note's start, name and length, in steps.

    "-" holds a note, "." is a rest, and "," divides a step.
    """
    slots = [
        (step + place / len(names), name)
        for step, names in enumerate(word.split(",") for word in text.split())
        for place, name in enumerate(names)
        if name != "-"
    ]
    ends = [*(start for start, _ in slots[1:]), len(text.split())]
    for (start, name), end in zip(slots, ends, strict=True):
        if name != ".":
            yield start, name, end - start
