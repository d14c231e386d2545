"""Cuts a PNG to 256 colours, which more than halves it.

Pillow's own quantiser shifts flat colours and makes solid paint translucent.
"""

from pathlib import Path

import numpy as np
from PIL import Image

_COLOURS = 256


def shrink(path: Path) -> None:
    with Image.open(path) as image:
        size, pixels = image.size, np.frombuffer(image.tobytes(), "<u4")
    packed, places, counts = np.unique(pixels, return_inverse=True, return_counts=True)
    colours = packed.view(np.uint8).reshape(-1, 4)
    # Compare colours as they are seen: the fainter one is, the less its hue matters.
    seen = colours.astype(np.int64)
    seen[:, :3] = seen[:, :3] * seen[:, 3:] // 255

    # Keep adding the colour that is most missed, so that large flat areas stay exact.
    errors = np.full(len(colours), 4 * 256**2)
    nearest = np.zeros(len(colours), np.uint8)
    chosen: list[int] = []
    while len(chosen) < _COLOURS and errors.any():
        pick = int(np.argmax(errors * counts))
        distances = ((seen - seen[pick]) ** 2).sum(axis=1)
        nearest[distances < errors] = len(chosen)
        errors = np.minimum(errors, distances)
        chosen.append(pick)

    small = Image.frombytes("P", size, nearest[places].tobytes())
    small.putpalette(colours[chosen].tobytes(), "RGBA")
    small.save(path)
