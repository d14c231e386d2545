"""Removes a backdrop from around a figure, and spares the same colour inside it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageMath

from game.pictures.backdrop import Backdrop, above
from game.pictures.patches import alpha
from game.pictures.regions import Region, find_regions, grown, paint

_FLAT_COLOURS = 16  # A drawing with no more has hard edges.
_SMALLEST_GAP = 12  # Pixels.
_MOST_HOLES = 32  # Only the largest are judged, which bounds the work on a speckled figure.


@dataclass(frozen=True, slots=True)
class _Survey:
    frame: Image.Image
    distance: Image.Image
    outside: Image.Image  # A mask of the backdrop that reaches the edge.
    holes: list[Region]  # Of the backdrop's colour, but enclosed.


def cut_out(frames: Iterable[Image.Image], backdrop: Backdrop) -> Iterator[Image.Image]:
    surveys = (_survey(frame, backdrop) for frame in frames)
    previous, current = None, next(surveys, None)
    while current:
        following = next(surveys, None)
        yield _cut(current, [survey for survey in (previous, following) if survey])
        previous, current = current, following


def _survey(frame: Image.Image, backdrop: Backdrop) -> _Survey:
    distance = backdrop.distance(frame)
    figure = above(distance, backdrop.tolerance)
    outside, holes = find_regions(ImageChops.invert(figure))
    holes = [hole for hole in holes if hole.pixels >= _SMALLEST_GAP]
    holes.sort(key=lambda hole: -hole.pixels)
    return _Survey(frame.copy(), distance, paint([outside], frame.size), holes[:_MOST_HOLES])


def _cut(survey: _Survey, neighbours: list[_Survey]) -> Image.Image:
    frame = survey.frame
    gaps = [hole for hole in survey.holes if any(_opens(hole, other) for other in neighbours)]
    removed = ImageChops.lighter(survey.outside, paint(gaps, frame.size))
    opacity = alpha(frame)
    if frame.getcolors(_FLAT_COLOURS) is None:
        opacity.paste(_coverage(survey.distance), mask=grown(removed))
    frame.putalpha(ImageChops.subtract(opacity, removed))
    return frame


def _opens(hole: Region, neighbour: _Survey) -> bool:
    """A gap between legs is open backdrop a frame away. An eye is still a hole, even if moved."""
    pixels = hole.pixels
    if any(pixels * 0.8 <= other.pixels <= pixels * 1.25 for other in neighbour.holes):
        return False
    open_there = neighbour.outside.histogram(paint([hole], neighbour.outside.size))[255]
    return open_there * 2 > pixels


def _coverage(distance: Image.Image) -> Image.Image:
    """How much of an edge pixel is figure, going by the purest figure beside it."""
    share: Image.Image = ImageMath.lambda_eval(
        lambda given: given["own"] * 255 / given["purest"], own=distance, purest=grown(distance)
    )
    return share.convert("L")
