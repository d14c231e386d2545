"""Finds the part of each frame that shows the figure."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from PIL import Image

from game.pictures.background import Background, figure_mask, threshold
from game.pictures.compositing import Area, Patch, compose, overlap, shifted, size_of, union

_GRAIN = 4  # Specks of noise are sought in squares of this side.
_TRAVEL = 1.6  # A figure travels if its path is this many times its own size.

Patches = Callable[[], Iterable[Patch]]


@dataclass(frozen=True, slots=True)
class Crop:
    view: Area
    """All that any frame shows."""
    windows: list[Area | None] | None = None
    """For a figure that travels, where it is in the view. A frame with no window is left out."""

    @property
    def size(self) -> tuple[int, int]:
        return size_of(next(filter(None, self.windows or []), self.view))

    def frames(self, patches: Iterable[Patch]) -> Iterator[tuple[Image.Image, int]]:
        """Each with its delay. An image may be reused for the next frame."""
        for index, (frame, delay) in enumerate(compose(patches, self.view)):
            if self.windows is None:
                yield frame, delay
            elif window := self.windows[index]:
                yield frame.crop(window), delay


def find_crop(patches: Patches, canvas: Area, background: Background | None, follow: bool) -> Crop:
    """With `follow`, a figure that crosses the picture is kept in the middle, as by a camera."""
    view = _occupied(patches(), canvas, background)
    if not follow:
        return Crop(view)
    room, figures = size_of(view), []
    for frame, _ in compose(patches(), view):
        figure = _bounds(figure_mask(frame, background), background)
        if figure and not any(_travels(size_of(figure), room)):
            return Crop(view)
        figures.append(figure)
    return Crop(view, _windows(figures, room, shifted(canvas, -view[0], -view[1])))


def _travels(figure: tuple[int, int], room: tuple[int, int]) -> tuple[bool, bool]:
    """Across, and down."""
    return room[0] > _TRAVEL * figure[0], room[1] > _TRAVEL * figure[1]


def _windows(
    figures: list[Area | None], room: tuple[int, int], canvas: Area
) -> list[Area | None] | None:
    sizes = [size_of(figure) for figure in figures if figure]
    if not sizes:
        return None
    width, height = map(max, zip(*sizes, strict=True))
    across, down = _travels((width, height), room)
    if not (across or down):
        return None

    def window(figure: Area | None) -> Area | None:
        if figure is None:
            return None
        left, top, right, bottom = figure
        # A figure that is coming into the picture, or leaving it, is only partly there.
        if (left <= canvas[0] or right >= canvas[2]) and right - left < 0.8 * width:
            return None
        if (top <= canvas[1] or bottom >= canvas[3]) and bottom - top < 0.5 * height:
            return None
        x = (left + right - width) // 2 if across else 0
        y = (top + bottom - height) // 2 if down else 0
        return x, y, x + (width if across else room[0]), y + (height if down else room[1])

    windows = [window(figure) for figure in figures]
    return windows if any(windows) else None


def _occupied(patches: Iterable[Patch], canvas: Area, background: Background | None) -> Area:
    """The area in which any frame shows something, or all of an empty picture."""
    occupied = None
    for patch in patches:
        drawn = _bounds(patch.greys(partial(figure_mask, background=background)), background)
        if drawn and (seen := overlap(shifted(drawn, *patch.corner), canvas)):
            occupied = union(occupied or seen, seen)
        if occupied == canvas:
            break
    return occupied or canvas


def _bounds(mask: Image.Image, background: Background | None) -> Area | None:
    """Around the figure, ignoring specks of a noisy background."""
    bounds = mask.getbbox()
    if bounds is None or background is None or not background.is_noisy:
        return bounds
    solid = threshold(mask.reduce(_GRAIN), 255 // _GRAIN - 1).getbbox()
    if solid is None:
        return None
    left, top, right, bottom = (edge * _GRAIN for edge in solid)
    return overlap(bounds, (left - _GRAIN, top - _GRAIN, right + _GRAIN, bottom + _GRAIN))
