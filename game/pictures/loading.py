"""From a file to an animation, one frame at a time, so that no full-size frame is kept."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from game import limits
from game.pictures.animation import Animation
from game.pictures.background import find_background
from game.pictures.compositing import Size, compose
from game.pictures.cropping import Crop, Patches, find_crop
from game.pictures.cutout import Cutter
from game.pictures.decoding import open_picture
from game.pictures.photo_frame import framed, is_photograph
from game.pictures.strips import split_strip

# An animation is shrunk until its frames together take no more memory than the largest still.
_KEPT_PIXELS = limits.IMAGE_SIDE**2
_STRIP_SHAPE = 2  # A still that is this many times too wide for its box may be a sprite strip.


class Measure(NamedTuple):
    frames: int
    memory: int
    """The bytes that its frames take, when it is loaded whole."""


def measure(path: Path) -> Measure:
    """From its headers, with nothing decoded."""
    with open_picture(path) as source:
        frames = source.picture.frame_count
        size = _affordable(source.picture.size, frames)
    return Measure(frames, math.prod(size) * frames * len("RGBA"))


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
    """Read a picture with the frames and timing that a browser gives it.

    `cut_out` removes a plain opaque background, `crop` removes margins that are empty in every
    frame, `box` scales what is left to fit inside it, and `flip` mirrors it left to right.

    With a box, the figure is made to fill it: `crop` also splits a sprite strip and follows a
    figure that travels, and `cut_out` frames a photograph that it cannot cut.
    """
    with open_picture(path) as file:
        patches: Patches = file.patches
        canvas, count = file.area, file.picture.frame_count
        whole = Crop(canvas)
        background = find_background(_images(whole, patches)) if cut_out else None
        if crop and box and count == 1 and _is_too_wide(whole.size, box):
            still, _ = next(compose(patches(), canvas))
            if cells := split_strip(still, background):
                patches, canvas, count = cells.copy, cells[0].area, len(cells)
        follow = box is not None and count > 1
        cropping = find_crop(patches, canvas, background, follow) if crop else whole
        wanted = _fitted(cropping.size, box) if box else cropping.size
        size = _affordable(wanted, count)
        samples = (_working_copy(image, size) for image in _images(cropping, patches))
        cutter = background and Cutter(background, samples)
        frames, delays, needs_frame = list[Image.Image](), [], False
        for image, delay in cropping.frames(patches()):
            frame = _working_copy(image, size)
            if not frames and box and cut_out and not cutter:
                needs_frame = is_photograph(frame)
            frame = _scaled(cutter.cut(frame) if cutter else frame, size)
            frame = framed(frame) if needs_frame else frame
            frames.append(ImageOps.mirror(frame) if flip else frame)
            delays.append(delay)
    return Animation(tuple(frames), tuple(delays), max(size) / max(wanted))


def _images(crop: Crop, patches: Patches) -> Iterator[Image.Image]:
    return (image for image, _ in crop.frames(patches()))


def _is_too_wide(size: Size, box: Size) -> bool:
    return size[0] / size[1] >= _STRIP_SHAPE * box[0] / box[1]


def _affordable(size: Size, frames: int) -> Size:
    scale = min(1, math.sqrt(_KEPT_PIXELS / (size[0] * size[1] * frames)))
    return max(1, int(size[0] * scale)), max(1, int(size[1] * scale))


def _fitted(size: Size, box: Size) -> Size:
    scale = min(box[0] / size[0], box[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _working_copy(frame: Image.Image, size: Size) -> Image.Image:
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
