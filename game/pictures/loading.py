"""From a file to an animation, one frame at a time, so that no full-size frame is kept."""

import math
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageOps

from game.pictures.animation import Animation
from game.pictures.backdrop import Backdrop, above, find_backdrop
from game.pictures.cutting import Cutter
from game.pictures.opening import Source, open_picture
from game.pictures.patches import (
    Area,
    Patch,
    Size,
    alpha,
    compose,
    overlap,
    shifted,
    size_of,
    union,
)

_GRAIN = 4  # Specks of noise are sought in squares of this side.


def inspect(path: Path) -> None:
    """Raise the FileError that `load` would, at the cost of decoding alone."""
    with open_picture(path) as source:
        for _ in source.patches():
            pass


def load(
    path: Path,
    box: Size | None = None,
    *,
    crop: bool = False,
    cut_out: bool = False,
    flip: bool = False,
) -> Animation:
    """Read a GIF or PNG with the frames and timing that a browser gives it.

    `cut_out` removes a plain opaque background, `crop` removes margins that are empty in every
    frame, `box` scales what is left to fit inside it, and `flip` mirrors it left to right.
    Without a box every frame is kept at full size, so give one for users' files.
    """
    with open_picture(path) as source:
        backdrop = find_backdrop(_frames(source, source.area)) if cut_out else None
        view = _occupied(source, backdrop) if crop else source.area
        size = _fitted(size_of(view), box) if box else size_of(view)
        cutter = backdrop and Cutter(backdrop, (_draft(f, size) for f in _frames(source, view)))
        frames, delays = [], []
        for canvas, delay in compose(source.patches(), view):
            draft = _draft(canvas, size)
            frame = _scaled(cutter.cut(draft) if cutter else draft, size)
            frames.append(ImageOps.mirror(frame) if flip else frame)
            delays.append(delay)
    return Animation(tuple(frames), tuple(delays))


def _frames(source: Source, view: Area) -> Iterator[Image.Image]:
    return (frame for frame, _ in compose(source.patches(), view))


def _occupied(source: Source, backdrop: Backdrop | None) -> Area:
    """The area in which any frame shows something, or all of an empty picture."""
    occupied = None
    for patch in source.patches():
        drawn = _drawn(patch, backdrop)
        if drawn and (seen := overlap(shifted(drawn, *patch.corner), source.area)):
            occupied = union(occupied or seen, seen)
        if occupied == source.area:
            break
    return occupied or source.area


def _drawn(patch: Patch, backdrop: Backdrop | None) -> Area | None:
    mask = patch.shade(backdrop.figure if backdrop else alpha)
    bounds = mask.getbbox()
    if bounds is None or backdrop is None or not backdrop.is_noisy:
        return bounds
    solid = above(mask.reduce(_GRAIN), 255 // _GRAIN - 1).getbbox()
    if solid is None:
        return None
    left, top, right, bottom = (edge * _GRAIN for edge in solid)
    return overlap(bounds, (left - _GRAIN, top - _GRAIN, right + _GRAIN, bottom + _GRAIN))


def _fitted(size: Size, box: Size) -> Size:
    scale = min(box[0] / size[0], box[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _draft(frame: Image.Image, size: Size) -> Image.Image:
    """A copy that is cheap to work on, with detail to spare for the final size."""
    factor = min(frame.width // size[0], frame.height // size[1]) // 2
    if factor < 2:
        return frame.copy()
    return frame.reduce(factor)


def _scaled(frame: Image.Image, size: Size) -> Image.Image:
    zoom = size[0] / frame.width
    if zoom < 2:
        return frame.resize(size, Image.Resampling.BICUBIC)
    # A picture this small is pixel art, whose squares should stay crisp and even.
    whole = math.ceil(zoom)
    blocks = frame.resize((frame.width * whole, frame.height * whole), Image.Resampling.NEAREST)
    return blocks.resize(size, Image.Resampling.BOX)
