"""Drums and other noises that have no note."""

import numpy as np

from tools.sound.instruments import ROUND
from tools.sound.synth import (
    Wave,
    clock,
    curve,
    decay,
    fade,
    glide,
    layer,
    mix,
    noise,
    ringing,
    struck,
    tone,
    wobble,
)


def thud(pitch: float, seconds: float) -> Wave:
    return decay(tone(glide(seconds, 2 * pitch, pitch, 0.8 * pitch, 0.7 * pitch), (1, 0.3, 0.1)))


def bubble(pitch: float, seconds: float) -> Wave:
    return decay(tone(glide(seconds, pitch, 2.2 * pitch), ROUND), 2.5)


def woodblock(pitch: float) -> Wave:
    knock = decay(noise(0.015, pitch, 3 * pitch))
    return layer(struck(pitch, 0.07, [(1, 1), (1.58, 0.4), (2.4, 0.2)]), 0.3 * knock)


def kick() -> Wave:
    skin = tone(56 + 130 * np.exp(-clock(0.2) / 0.02), (1, 0.25, 0.08))
    return layer(decay(skin, 4), 0.15 * decay(noise(0.015, 900, 4_000)))


def snare() -> Wave:
    wires = decay(noise(0.19, 1_100, 7_000), 5)
    return layer(0.7 * wires, ringing(0.12, [(195, 0.6, 0.03), (335, 0.35, 0.022)]))


def brush() -> Wave:
    return layer(fade(decay(noise(0.16, 1_200, 6_000), 4), 0.008, 0.01), 0.2 * thud(200, 0.06))


def clap() -> Wave:
    slaps = [(0.009 * hand, decay(noise(0.02, 900, 3_200, hand))) for hand in range(3)]
    return mix([*slaps, (0.026, decay(noise(0.14, 900, 3_600), 5))])


def tom() -> Wave:
    return layer(thud(135, 0.28), 0.2 * decay(noise(0.03, 400, 2_500)))


def hat() -> Wave:
    return decay(noise(0.05, 7_000, 11_000), 5)


def open_hat() -> Wave:
    return decay(noise(0.2, 6_500, 11_000), 3)


def shaker() -> Wave:
    return fade(decay(noise(0.07, 4_500, 8_500), 3), 0.012, 0.01)


def tambourine() -> Wave:
    jingles = ringing(0.16, [(pitch, 0.25, 0.04) for pitch in (5_130, 6_470, 7_310, 8_890)])
    return (jingles + decay(noise(0.16, 5_500, 10_000), 5)) * wobble(0.16, 47, 0.4)


def triangle() -> Wave:
    return ringing(1, [(2_640, 0.5, 0.3), (4_410, 0.8, 0.3), (7_120, 0.6, 0.2), (9_570, 0.4, 0.15)])


def cymbal() -> Wave:
    chance = np.random.RandomState(3)
    metal = ringing(1.7, [(chance.uniform(2_500, 10_000), 0.05, 0.4) for _ in range(40)])
    return metal + decay(noise(1.7, 3_500, 9_500), 5)


def croak() -> Wave:
    """A wooden frog, scraped along its back."""
    return mix(
        (0.017 * ridge, (0.4 + ridge / 10) * woodblock(480 + 22 * ridge)) for ridge in range(7)
    )


def ratchet() -> Wave:
    """A key that winds a clockwork."""
    return mix((0.04 * tooth, decay(noise(0.014, 1_800, 5_000, tooth))) for tooth in range(8))


def anvil() -> Wave:
    ring = ringing(
        0.4, [(1_047, 0.6, 0.07), (1_570, 0.7, 0.1), (2_790, 0.5, 0.06), (4_310, 0.3, 0.03)]
    )
    return layer(ring, 0.5 * decay(noise(0.02, 1_500, 6_000)))


def steam() -> Wave:
    return fade(decay(noise(0.4, 2_200, 6_500), 2), 0.03, 0.1)


def sleigh_bells() -> Wave:
    chance = np.random.RandomState(5)
    pitches = chance.uniform(4_200, 8_200, (5, 4))
    shaken = (ringing(0.2, [(pitch, 0.2, 0.04) for pitch in each]) for each in pitches)
    return mix((0.011 * order, jingle) for order, jingle in enumerate(shaken))


def riser(_: float, seconds: float) -> Wave:
    """A rush of air that grows for as long as it is held."""
    growth = curve(seconds, 0, 1)
    air = noise(seconds, 600, 2_500) * growth**2 + noise(seconds, 3_000, 9_000) * growth**4
    return fade(air, 0.01, 0.03)
