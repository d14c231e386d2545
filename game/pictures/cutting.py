"""Removes a backdrop from around a figure, and spares the same colour inside it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from PIL import Image, ImageChops, ImageMath, ImageOps

from game.pictures.backdrop import Backdrop, above
from game.pictures.patches import alpha
from game.pictures.regions import Region, find_regions, grown, paint

_FLAT_COLOURS = 16  # A drawing with no more has hard edges.
_SMALLEST_GAP = 12  # Pixels.
_SPECK = 0.02  # Of the figure's area.
_SAMPLES = 12  # Frames: about one stride.
_MOST_HOLES = 8  # Only the largest are judged, which bounds the work on a speckled figure.


@dataclass(frozen=True, slots=True)
class _Survey:
    outside: Image.Image  # A mask of the backdrop that reaches the edge.
    holes: list[Region]  # Of the backdrop's colour, but enclosed.


class Cutter:
    """Cuts out frames of one size. The first few of them teach it which holes are gaps."""

    def __init__(self, backdrop: Backdrop, frames: Iterable[Image.Image]) -> None:
        self._backdrop = backdrop
        self._samples = [
            self._survey(backdrop.distance(frame)) for frame in islice(frames, _SAMPLES)
        ]

    def cut(self, frame: Image.Image) -> Image.Image:
        distance = self._backdrop.distance(frame)
        survey = self._survey(distance)
        gaps = paint(filter(self._is_gap, survey.holes), frame.size)
        removed = ImageChops.lighter(survey.outside, gaps)
        if self._backdrop.is_noisy:
            removed = ImageChops.lighter(removed, _specks(ImageChops.invert(removed)))
        opacity = alpha(frame)
        if frame.getcolors(_FLAT_COLOURS) is None:
            opacity.paste(_coverage(distance), mask=grown(removed))
        figure = frame.copy()
        figure.putalpha(ImageChops.subtract(opacity, removed))
        return figure

    def _survey(self, distance: Image.Image) -> _Survey:
        plain = ImageChops.invert(above(distance, self._backdrop.tolerance))
        outside, holes = find_regions(plain)
        holes = [hole for hole in holes if hole.pixels >= _SMALLEST_GAP]
        holes.sort(key=lambda hole: -hole.pixels)
        return _Survey(paint([outside], distance.size), holes[:_MOST_HOLES])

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
        lambda given: given["own"] * 255 / given["purest"], own=distance, purest=grown(distance)
    )
    return share.convert("L")
