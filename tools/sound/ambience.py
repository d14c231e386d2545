"""Background loops. The game sets each ear's level separately, so each gets its own take."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import RandomState

from tools.sound import meters
from tools.sound.instruments import SAW
from tools.sound.percussion import bubble, croak, thud, woodblock
from tools.sound.synth import (
    Wave,
    band,
    clock,
    curve,
    decay,
    fade,
    gain,
    glide,
    mix,
    noise,
    ringing,
    tone,
    wobble,
    wrap,
)

Sounds = Iterator[tuple[float, Wave]]

# The first two formants of some vowels, in Hz.
_VOWELS = ((730, 1_090), (530, 1_840), (570, 840), (400, 2_000), (440, 1_020))


@dataclass(frozen=True, slots=True)
class Ambience:
    loudness: float  # LUFS.
    seconds: float
    recipe: Callable[[float, RandomState], Sounds]

    def render(self) -> Wave:
        ears = [
            wrap(mix(self.recipe(self.seconds, RandomState(ear))), self.seconds) for ear in (1, 2)
        ]
        wave = band(np.stack(ears), 60, 8_000)
        return wave * gain(self.loudness - meters.loudness(wave))


def _wash(seconds: float, chance: RandomState, low: float, high: float, swell: float) -> Wave:
    """Noise that rises and falls, a whole number of times."""
    turn = 2 * np.pi * clock(seconds) / seconds
    drift = sum(np.sin(times * turn + chance.uniform(0, 7)) for times in (2, 3, 7)) / 3
    wave: Wave = noise(seconds, low, high, chance.randint(1_000)) * (1 + swell * drift)
    return wave


def _spread(seconds: float, chance: RandomState, count: int) -> Wave:
    """Times that are irregular, but leave no long gap."""
    return (np.arange(count) + chance.uniform(0, 0.8, count)) * seconds / count


def _traffic(seconds: float, chance: RandomState) -> Sounds:
    yield 0, 0.25 * _wash(seconds, chance, 90, 500, 0.4)
    for start in _spread(seconds, chance, 9):
        length, pitch = chance.uniform(2, 3.2), chance.uniform(65, 125)
        # The pitch drops as it passes.
        revs = pitch * curve(length, 1.08, 1.08, 1.07, 0.93, 0.92, 0.92)
        engine = tone(revs, SAW[:16], glide(length, 250, 900, 250))
        engine *= wobble(length, pitch / 5, 0.35)
        tyres = noise(length, 450, 1_600, chance.randint(1_000))
        yield start, (0.5 * engine + 0.5 * tyres) * curve(length, 0, 0.4, 1, 0.4, 0) ** 2


def _river(seconds: float, chance: RandomState) -> Sounds:
    yield 0, 0.12 * _wash(seconds, chance, 300, 2_200, 0.5)
    for start in chance.uniform(0, seconds, round(110 * seconds)):
        # A small bubble is high and brief.
        pitch = np.exp(chance.uniform(np.log(330), np.log(2_400)))
        yield start, 0.4 * chance.uniform(0.2, 1) ** 3 * bubble(pitch, 0.012 + 22 / pitch)


def _meadow(seconds: float, chance: RandomState) -> Sounds:
    yield 0, 0.05 * _wash(seconds, chance, 400, 1_800, 0.8)
    for start in _spread(seconds, chance, 5):
        pitch, length = chance.uniform(2_100, 3_300), chance.uniform(0.05, 0.13)
        shape, strength = pitch * chance.uniform(0.8, 1.25, 3), chance.uniform(0.08, 0.2)
        for call in range(chance.randint(2, 6)):
            chirp = tone(glide(length, *shape * 0.98**call) * wobble(length, 45, 0.02))
            yield start + 1.6 * length * call, strength * fade(chirp, length / 3, length / 2)


def _train(seconds: float, chance: RandomState) -> Sounds:
    yield 0, 0.4 * _wash(seconds, chance, 90, 700, 0.2)
    for start in np.arange(0, seconds, 0.5):
        for wheel, strength in [(0, 1), (0.09, 0.7), (0.25, 0.8), (0.34, 0.55)]:
            size = chance.uniform(0.93, 1.07)
            clack = ringing(
                0.09, [(190 * size, 1, 0.025), (520 * size, 0.7, 0.02), (1_340, 0.3, 0.012)]
            )
            yield start + wheel, strength * clack
        for puff in (0, 0.25):
            yield start + puff, 0.3 * decay(noise(0.2, 900, 3_500, chance.randint(1_000)), 3)


def _hooves(seconds: float, chance: RandomState) -> Sounds:
    yield 0, 0.05 * _wash(seconds, chance, 70, 300, 0.3)
    # Each horse takes its own whole number of strides, so that they drift in and out of step.
    for strides, strength in [(17, 1), (19, 0.55), (20, 0.35)]:
        size, offset = chance.uniform(0.85, 1.15), chance.uniform(0, 0.4)
        for stride in range(strides):
            for hoof, (after, force) in enumerate([(0, 0.6), (0.075, 0.7), (0.16, 1)]):
                turf = decay(noise(0.05, 250, 1_300, chance.randint(1_000)))
                knock = woodblock(size * (470 - 50 * hoof) * chance.uniform(0.96, 1.04))
                beat = mix([(0, 0.7 * thud(125 * size, 0.07)), (0, 0.6 * turf), (0, 0.6 * knock)])
                start = offset + stride * seconds / strides + after + chance.uniform(0, 0.008)
                yield start, strength * force * beat


def _voice(chance: RandomState, pitch: float, seconds: float, *shape: float) -> Wave:
    vowel = _VOWELS[chance.randint(len(_VOWELS))]
    harmonics = [
        sum(1 / np.hypot(1, (number * pitch - formant) / 110) for formant in vowel) / number**0.6
        for number in range(1, round(2_600 / pitch))
    ]
    wavering = glide(seconds, *shape) * curve(seconds, *chance.uniform(0.98, 1.02, 12))
    return fade(tone(pitch * wavering, harmonics), seconds / 4, seconds / 2)


def _murmur(seconds: float, chance: RandomState) -> Sounds:
    yield 0, 0.5 * _wash(seconds, chance, 280, 1_200, 0.3)
    for start in chance.uniform(0, seconds, round(45 * seconds)):
        pitch, length = chance.uniform(115, 280), chance.uniform(0.12, 0.32)
        syllable = _voice(chance, pitch, length, *chance.uniform(0.88, 1.12, 3))
        yield start, chance.uniform(0.1, 0.4) * syllable


def cheering(seconds: float, chance: RandomState) -> Sounds:
    """A roar, with single shouts, claps and whistles standing out of it."""
    yield 0, 0.9 * _wash(seconds, chance, 500, 1_900, 0.25)
    for start in _spread(seconds, chance, round(16 * seconds)):
        pitch, length = chance.uniform(220, 480), chance.uniform(0.5, 1.2)
        yield start, chance.uniform(0.1, 0.4) * _voice(chance, pitch, length, 0.85, 1.1, 1.08, 0.85)
    for start in chance.uniform(0, seconds, round(35 * seconds)):
        clap = decay(noise(0.025, 900, 3_200, chance.randint(1_000)))
        yield start, chance.uniform(0.3, 1.2) * clap
    for start in _spread(seconds, chance, round(seconds / 3)):
        pitch = chance.uniform(1_700, 2_200)
        yield (
            start,
            0.15 * fade(tone(glide(0.5, pitch, 1.35 * pitch, 1.3 * pitch, pitch)), 0.1, 0.2),
        )


def _crickets(seconds: float, chance: RandomState) -> Sounds:
    yield 0, 0.1 * _wash(seconds, chance, 200, 900, 0.4)
    for start in _spread(seconds, chance, 11):
        chirp = fade(tone(glide(0.03, *[chance.uniform(3_900, 4_400)] * 2)), 0.008, 0.015)
        yield from ((start + 0.05 * n, 0.2 * chirp) for n in range(4))
    for start in _spread(seconds, chance, 3):
        yield start, chance.uniform(0.3, 0.6) * croak()


def _wind(seconds: float, chance: RandomState) -> Sounds:
    yield 0, _wash(seconds, chance, 150, 700, 0.7)
    yield 0, 0.35 * _wash(seconds, chance, 760, 860, 1)


def _machines(seconds: float, chance: RandomState) -> Sounds:
    yield 0, 0.6 * _wash(seconds, chance, 80, 260, 0.15)
    for start in _spread(seconds, chance, 7):
        pitch = chance.uniform(380, 900)
        yield start, 0.3 * ringing(0.3, [(pitch, 1, 0.07), (2.3 * pitch, 0.4, 0.04)])
    for start in _spread(seconds, chance, 2):
        yield start, 0.15 * fade(noise(0.7, 2_000, 6_000), 0.08, 0.5)


def _rain(seconds: float, chance: RandomState) -> Sounds:
    yield 0, _wash(seconds, chance, 200, 800, 0.2)
    yield 0, 0.4 * _wash(seconds, chance, 800, 3_500, 0.2)
    for start in _spread(seconds, chance, 50):
        yield start, chance.uniform(0.3, 1) * bubble(chance.uniform(1_300, 2_800), 0.015)


AMBIENCES = {
    "crickets": Ambience(-32, 9, _crickets),
    "wind": Ambience(-32, 9, _wind),
    "machines": Ambience(-31, 8, _machines),
    "rain": Ambience(-33, 6, _rain),
    "traffic": Ambience(-26, 12, _traffic),
    "river": Ambience(-27, 10, _river),
    "meadow": Ambience(-31, 14, _meadow),
    "train": Ambience(-22, 4, _train),
    "hooves": Ambience(-25, 8, _hooves),
    "crowd": Ambience(-28, 9, _murmur),
    "cheering": Ambience(-21, 9, cheering),
}
