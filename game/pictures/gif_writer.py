"""Writes frames as a looping GIF."""

import io
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from PIL import Image

from game.files import write_atomically
from game.pictures.animation import SHORTEST_DELAY
from game.pictures.gif import header_length

# Pillow holds every frame until the last, which for a replay is 340 MB a minute.
_BATCH = 50
_LONGEST_DELAY = 655_350
_SAMPLING = 3  # A palette is made from one pixel in this many, across and down.
_TRAILER = b";"


def write_gif(path: Path, frames: Iterable[Image.Image], milliseconds: int) -> None:
    """Write opaque frames of one size, each lasting this long, or leave the file as it was."""
    timed, parts = _timed(frames, milliseconds), list[bytes]()
    while batch := list(islice(timed, _BATCH)):
        gif = _encoded(batch, is_first=not parts)
        parts.append(gif[header_length(gif) if parts else 0 : -len(_TRAILER)])
    if not parts:
        raise ValueError("a GIF needs at least one frame")
    write_atomically(path, b"".join([*parts, _TRAILER]))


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
        elif now - since >= SHORTEST_DELAY and frame != held:
            yield held, min(now - since, _LONGEST_DELAY)
            held, since = frame, now
    if held is not None:
        yield held, min(max(end - since, SHORTEST_DELAY), _LONGEST_DELAY)


def _encoded(batch: list[tuple[Image.Image, int]], is_first: bool) -> bytes:
    # With one palette and no dithering, what stands still is the same in each frame, and Pillow
    # leaves it out.
    palette = _palette([frame for frame, _ in batch])
    first, *others = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f, _ in batch)
    gif = io.BytesIO()
    first.save(
        gif,
        "GIF",
        save_all=True,
        append_images=others,
        duration=[delay for _, delay in batch],
        loop=0 if is_first else None,
        include_color_table=True,
    )
    return gif.getvalue()


def _palette(frames: list[Image.Image]) -> Image.Image:
    """255 colours, which leaves one to mean "unchanged"."""
    width, height = (max(1, side // _SAMPLING) for side in frames[0].size)
    pixels = (frame.resize((width, height), Image.Resampling.NEAREST).tobytes() for frame in frames)
    sheet = Image.frombytes("RGB", (width, height * len(frames)), b"".join(pixels))
    # The octree keeps small sprites vivid, and the median cut keeps large gradients smooth.
    vivid = sheet.quantize(175, Image.Quantize.FASTOCTREE)
    smooth = sheet.quantize(80, Image.Quantize.MEDIANCUT)
    vivid.putpalette([*(vivid.getpalette() or []), *(smooth.getpalette() or [])])
    return vivid
