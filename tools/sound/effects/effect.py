"""An effect is a recipe and a loudness."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.sound.synth import Wave, band, fade, gain, samples

# The RMS of an effect's loudest tenth of a second, in dBFS.
FAINT, SOFT, PLAIN, BOLD = -26, -23, -19, -17


@dataclass(frozen=True, slots=True)
class Effect:
    loudness: int
    recipe: Callable[[], Wave]

    def render(self) -> Wave:
        raw = self.recipe()
        audible = np.flatnonzero(np.abs(raw) > gain(-55) * np.abs(raw).max())
        # The padding keeps the filter from carrying the start round to the end.
        padded = np.pad(raw[: audible[-1]], samples(0.004))
        wave = fade(band(padded, 70, 6_500), 0.004, 0.008)
        hump = np.hanning(len(wave))
        wave -= hump * wave.sum() / hump.sum()  # Takes out any offset, and leaves the ends at zero.
        window = samples(0.1)
        loudest = np.sqrt(np.convolve(wave**2, np.ones(window)).max() / window)
        return wave * float(gain(self.loudness) / loudest)
