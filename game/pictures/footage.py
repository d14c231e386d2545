"""Writes frames as a looping GIF. Each is encoded as it arrives, and only where it changed."""

import io
import struct
from collections.abc import Iterable, Iterator
from functools import reduce
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops

from game.files import write_atomically
from game.pictures.animation import SHORTEST_DELAY

_LOOP_FOREVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_TRAILER = b";"
_KEEP = 1  # The disposal that leaves a frame under the next.
_LONGEST_DELAY = 655_350


def write_gif(path: Path, frames: Iterable[Image.Image], milliseconds: int) -> None:
    """Write opaque frames of one size, each lasting this long, or leave the file as it was."""
    gif = io.BytesIO()
    previous = None
    for frame, delay in _timed(frames, milliseconds):
        if previous is None:
            gif.write(struct.pack("<6s2H3x", b"GIF89a", *frame.size) + _LOOP_FOREVER)
        gif.write(_encoded(frame, previous, delay))
        previous = frame
    if previous is None:
        raise ValueError("a GIF needs at least one frame")
    gif.write(_TRAILER)
    write_atomically(path, gif.getvalue())


def _timed(frames: Iterable[Image.Image], milliseconds: int) -> Iterator[tuple[Image.Image, int]]:
    """Keep true time in a GIF's hundredths, skipping repeats and frames too quick to be played."""
    held, since, end = None, 0, 0
    for count, given in enumerate(frames, 1):
        frame = given.convert("RGB")
        now, end = end, round(count * milliseconds, -1)
        if held is None:
            held = frame
        elif frame.size != held.size:
            raise ValueError("the frames of a GIF must be of one size")
        elif now - since >= SHORTEST_DELAY and (frame != held or end - since > _LONGEST_DELAY):
            yield held, now - since
            held, since = frame, now
    if held is not None:
        yield held, max(end - since, SHORTEST_DELAY)


def _encoded(frame: Image.Image, previous: Image.Image | None, delay: int) -> bytes:
    if previous is None:
        changed = Image.new("L", frame.size, 255)
    else:
        difference = reduce(ImageChops.lighter, ImageChops.difference(frame, previous).split())
        changed = difference.point([0] + [255] * 255)
    area = changed.getbbox() or (0, 0, 1, 1)
    unchanged = ImageChops.invert(changed.crop(area))
    part = frame.crop(area)
    part.paste((0, 0, 0), mask=unchanged)  # So that no colours are spent on these.
    indexed = part.quantize(255, Image.Quantize.MEDIANCUT)
    palette = indexed.getpalette() or []
    transparent = len(palette) // 3
    indexed.putpalette([*palette, 0, 0, 0])
    indexed.paste(transparent, mask=unchanged)
    options = {"duration": delay, "disposal": _KEEP, "transparency": transparent}
    pieces = GifImagePlugin.getdata(indexed, area[:2], include_color_table=True, **options)
    encoded = b"".join(pieces)
    pieces.clear()  # Pillow keeps this list on a class, which only a full collection frees.
    return encoded
