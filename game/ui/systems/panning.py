"""Places a sound between the speakers."""

import math
from array import array
from collections.abc import Iterable, Iterator

from PIL import Image


def pan_gains(pan: float) -> tuple[float, float]:
    """Left and right gains of constant power, for a place from -1 (left) to 1. Both are 1 at 0."""
    angle = (pan + 1) * math.pi / 4
    return math.sqrt(2) * math.cos(angle), math.sqrt(2) * math.sin(angle)


def balanced(chunks: Iterable["array[int]"], balance: tuple[float, float]) -> Iterator[bytes]:
    """Turn each channel down to its share.

    pyglet's own panning does nothing on PulseAudio, nor to a stereo sound on any driver.
    """
    for chunk in chunks:
        samples = chunk[:]
        for channel, share in enumerate(balance):
            if not (scale := round(256 * share)):
                samples[channel::2] = array("h", bytes(len(samples)))
            elif scale < 256:
                samples[channel::2] = _scaled(chunk[channel::2], share)
        yield samples.tobytes()


def _scaled(samples: "array[int]", share: float) -> "array[int]":
    """Pillow multiplies a row of numbers several times as fast as Python can."""
    row = Image.frombytes("I", (len(samples), 1), samples.tobytes(), "raw", "I;16NS")
    # Each result is 32 bits, and its low half comes first.
    return array("h", row.point(lambda each: each * share).tobytes())[::2]
