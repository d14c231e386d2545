"""Removes a background from around a figure, and spares the same colour inside it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from PIL import Image, ImageChops, ImageMath, ImageOps

from game.pictures.background import Background, threshold
from game.pictures.compositing import alpha
from game.pictures.regions import Region, dilated, find_regions, paint

_FLAT_COLOURS = 16  # A drawing with no more has hard edges.
_SMALLEST_GAP = 12  # Pixels.
_SPECK = 0.02  # Of the figure's area.
_SAMPLES = 12  # Frames: about one stride.
_MAX_HOLES = 8  # Only the largest are judged, which bounds the work on a speckled figure.


@dataclass(frozen=True, slots=True)
class _Regions:
    outside: Image.Image  # A mask of the background that reaches the edge.
    holes: list[Region]  # Of the background's colour, but enclosed.


class Cutter:
    """Cuts out frames of one size. The first few of them teach it which holes are gaps."""

    def __init__(self, background: Background, frames: Iterable[Image.Image]) -> None:
        self._background = background
        self._samples = [
            self._regions(background.distance(frame)) for frame in islice(frames, _SAMPLES)
        ]

    def cut(self, frame: Image.Image) -> Image.Image:
        distance = self._background.distance(frame)
        regions = self._regions(distance)
        gaps = paint(filter(self._is_gap, regions.holes), frame.size)
        removed = ImageChops.lighter(regions.outside, gaps)
        if self._background.is_noisy:
            removed = ImageChops.lighter(removed, _specks(ImageChops.invert(removed)))
        opacity = alpha(frame)
        if frame.getcolors(_FLAT_COLOURS) is None:
            opacity.paste(_coverage(distance), mask=dilated(removed))
        figure = frame.copy()
        figure.putalpha(ImageChops.subtract(opacity, removed))
        return figure

    def _regions(self, distance: Image.Image) -> _Regions:
        plain = ImageChops.invert(threshold(distance, self._background.tolerance))
        outside, holes = find_regions(plain)
        holes = [hole for hole in holes if hole.pixels >= _SMALLEST_GAP]
        holes.sort(key=lambda hole: -hole.pixels)
        return _Regions(paint([outside], distance.size), holes[:_MAX_HOLES])

    def _is_gap(self, hole: Region) -> bool:
        """A gap between legs opens up in other frames. An eye stays a hole, even if it moves."""
        similar = sum(
            any(2 / 3 < other.pixels / hole.pixels < 3 / 2 for other in sample.holes)
            for sample in self._samples
        )
        if similar >= 0.8 * len(self._samples):
            return False
        mask = paint([hole], self._samples[0].outside.size)
        area = mask.getbbox()
        mask = mask.crop(area)
        opened = (sample.outside.crop(area).histogram(mask)[255] for sample in self._samples)
        return max(opened) > 0.6 * hole.pixels


def _specks(kept: Image.Image) -> Image.Image:
    """Islands so much smaller than the figure that they must be grain."""
    _, islands = find_regions(ImageOps.expand(kept, 1, 0))
    least = _SPECK * max((island.pixels for island in islands), default=0)
    specks = (island for island in islands if island.pixels < least)
    return ImageOps.crop(paint(specks, (kept.width + 2, kept.height + 2)), 1)


def _coverage(distance: Image.Image) -> Image.Image:
    """How much of an edge pixel is figure, going by the purest figure beside it."""
    share: Image.Image = ImageMath.lambda_eval(
        lambda given: given["own"] * 255 / given["purest"], own=distance, purest=dilated(distance)
    )
    return share.convert("L")
