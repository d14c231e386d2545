"""Loudness, peaks and seams."""

import numpy as np

from tools.sound.synth import RATE, Wave, samples

# ITU-R BS.1770's K-weighting: the numerator and denominator of its two filters, at 48 kHz.
_WEIGHTING = (
    (
        (1.53512485958697, -2.69169618940638, 1.19839281085285),
        (1, -1.69065929318241, 0.73248077421585),
    ),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)
_BLOCK = 0.1
_SILENCE = 1e-12


def block_powers(wave: Wave) -> Wave:
    """The K-weighted power in each tenth of a second, with the channels added."""
    size = samples(_BLOCK)
    channels = np.atleast_2d(wave)
    blocks = np.pad(channels, ((0, 0), (0, -channels.shape[1] % size))).reshape(
        len(channels), -1, size
    )
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(size, 1 / RATE) / 48_000)
    response = np.prod(
        [np.polyval(top[::-1], delay) / np.polyval(foot[::-1], delay) for top, foot in _WEIGHTING],
        0,
    )
    powers: Wave = 2 * (np.abs(np.fft.rfft(blocks) * response) ** 2).sum(axis=(0, 2)) / size**2
    return powers


def loudness(wave: Wave) -> float:
    """Integrated loudness in LUFS, gated as in BS.1770."""
    moments = _moments(wave)
    audible = moments[moments > 1e-7]
    return _lufs(audible[audible > audible.mean() / 10].mean() if len(audible) else 0)


def loudest_moment(wave: Wave) -> float:
    """The loudest 0.4 s, in LUFS."""
    return _lufs(_moments(wave).max())


def peak(wave: Wave) -> float:
    """In dBFS."""
    return float(20 * np.log10(max(np.abs(wave).max(), _SILENCE)))


def seam(wave: Wave, at: int = 0) -> float:
    """How sharply the wave bends at a sample, over its sharpest other bend within 50 ms.

    A click is a sharp bend, so a join that cannot be heard gives about 1 or less.
    """
    reach = samples(0.05)
    around = np.take(np.atleast_2d(wave), range(at - reach, at + reach), axis=1, mode="wrap")
    bends = np.abs(np.diff(around, 2)).max(axis=0)
    join = [reach - 2, reach - 1]
    return float(bends[join].max() / max(np.delete(bends, join).max(), _SILENCE))


def _moments(wave: Wave) -> Wave:
    return np.convolve(block_powers(wave), np.ones(4) / 4, "valid")


def _lufs(power: float) -> float:
    return float(10 * np.log10(max(power, _SILENCE)) - 0.691)
