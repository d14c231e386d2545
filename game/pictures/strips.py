"""Sprite strips: a still picture that is an animation's frames, side by side."""

from itertools import pairwise

from PIL import Image, ImageChops, ImageStat

from game.pictures.animation import DEFAULT_DELAY
from game.pictures.background import Background, figure_mask
from game.pictures.compositing import Disposal, Patch

_MAX_FRAMES = 64
_SHAPES = (0.4, 3)  # A frame's width over its height.
_MAX_CROSSING = 0.1  # The share of a border between two frames that a figure may lie across.


def split_strip(image: Image.Image, background: Background | None) -> list[Patch]:
    """The frames, or none unless it is a row of like figures in cells of one width."""
    mask = figure_mask(image, background)
    for count in range(_MAX_FRAMES, 1, -1):
        width, left_over = divmod(image.width, count)
        if not left_over and _SHAPES[0] <= width / image.height <= _SHAPES[1]:
            cells = [(x, 0, x + width, image.height) for x in range(0, image.width, width)]
            if _are_frames([mask.crop(cell) for cell in cells]):
                return [
                    Patch(image.crop(cell), DEFAULT_DELAY, disposal=Disposal.CLEAR)
                    for cell in cells
                ]
    return []


def _are_frames(masks: list[Image.Image]) -> bool:
    width, height = masks[0].size
    areas = [ImageStat.Stat(mask).sum[0] for mask in masks]
    crossings = (
        ImageChops.darker(left.crop((width - 1, 0, width, height)), right.crop((0, 0, 1, height)))
        for left, right in pairwise(masks)
    )
    return max(areas) < 1.5 * min(areas) and all(
        ImageStat.Stat(crossing).mean[0] <= 255 * _MAX_CROSSING for crossing in crossings
    )
