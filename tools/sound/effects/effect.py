"""An effect is a loudness and a recipe for each of its takes."""

from collections.abc import Callable
from functools import partial

import numpy as np

from tools.sound.synth import Wave, band, fade, gain, samples

# The RMS of an effect's loudest tenth of a second, in dBFS.
FAINT, SOFT, PLAIN, BOLD = -26, -23, -19, -17

# Each take of a varied effect is this much higher or lower.
_SIZES = (1, 0.89, 1.12, 0.95)


class Effect:
    def __init__(self, loudness: int, *recipes: Callable[[], Wave]) -> None:
        self.loudness = loudness
        self.recipes = recipes

    def render(self, take: int) -> Wave:
        raw = self.recipes[take]()
        audible = np.flatnonzero(np.abs(raw) > gain(-55) * np.abs(raw).max())
        # The padding keeps the filter from carrying the start round to the end.
        padded = np.pad(raw[: audible[-1]], samples(0.004))
        wave = fade(band(padded, 70, 8_000), 0.004, 0.008)
        hump = np.hanning(len(wave))
        wave -= hump * wave.sum() / hump.sum()  # Takes out any offset, and leaves the ends at zero.
        window = samples(0.1)
        energy = np.cumsum(np.pad(wave, window) ** 2)
        loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
        return wave * float(gain(self.loudness) / loudest)


def varied(loudness: int, recipe: Callable[[float, int], Wave], takes: int = 4) -> Effect:
    """For what is heard often. The recipe is given a factor for its pitches, and a seed."""
    return Effect(loudness, *(partial(recipe, _SIZES[take], take) for take in range(takes)))
