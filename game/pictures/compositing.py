"""A picture as a file stores it: patches, drawn one after another on a canvas."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import BinaryIO, Protocol

from PIL import Image

from game import limits

Size = tuple[int, int]
Area = tuple[int, int, int, int]  # Left, top, right, bottom.
ToGrey = Callable[[Image.Image], Image.Image]  # From RGBA to grey, each pixel on its own.


class LimitError(Exception):
    """The picture is past a limit, which the text names."""


class Disposal(Enum):
    """What becomes of a patch's area before the next patch is drawn."""

    KEEP = auto()
    CLEAR = auto()
    RESTORE = auto()


@dataclass(frozen=True, slots=True)
class Patch:
    """One stored frame: RGBA pixels, or indexes into a row of RGBA colours."""

    pixels: Image.Image
    delay: int
    colours: Image.Image | None = None
    corner: tuple[int, int] = (0, 0)
    disposal: Disposal = Disposal.KEEP
    blends: bool = False
    """Whether RGBA pixels are laid over what is under them, or replace it."""

    def greys(self, to_grey: ToGrey) -> Image.Image:
        if self.colours is None:
            return to_grey(self.pixels)
        return self.pixels.point(list(to_grey(self.colours).tobytes()))

    def draw(self, canvas: Image.Image, area: Area, at: tuple[int, int]) -> None:
        """Draw the part of this patch that lies in an area of the picture."""
        part = self.pixels.crop(shifted(area, -self.corner[0], -self.corner[1]))
        if self.blends:
            canvas.alpha_composite(part, at)
            return
        mask = None
        if self.colours is not None:
            alphas = alpha(self.colours).tobytes()
            mask = part.point(list(alphas), "1") if 0 in alphas else None
            part.putpalette(self.colours.tobytes(), "RGBA")
        canvas.paste(part, at, mask)

    @property
    def area(self) -> Area:
        return shifted((0, 0, *self.pixels.size), *self.corner)


class Picture(Protocol):
    """A file whose headers have been read, and whose pixels can be decoded any number of times."""

    @property
    def size(self) -> Size: ...

    @property
    def frame_count(self) -> int: ...

    def patches(self, file: BinaryIO) -> Iterator[Patch]: ...


def check_limits(size: Size, frames: int = 1, side: int = limits.IMAGE_SIDE) -> None:
    width, height = size
    if max(size) > side:
        raise LimitError(
            f"the picture is {width:,} × {height:,} pixels, "
            f"over the limit of {side:,} pixels a side"
        )
    if frames > limits.IMAGE_FRAMES:
        raise LimitError(f"the animation is over the limit of {limits.IMAGE_FRAMES:,} frames")
    if width * height * frames > limits.IMAGE_PIXELS:
        raise LimitError(
            f"the animation is {frames:,} frames of {width:,} × {height:,}, over the limit of "
            f"{limits.IMAGE_PIXELS // 10**6} million pixels in all; make it smaller or shorter"
        )


def compose(patches: Iterable[Patch], view: Area) -> Iterator[tuple[Image.Image, int]]:
    """Each frame's part in view, with its delay. The image is reused for the next frame."""
    canvas = Image.new("RGBA", size_of(view))
    for patch in patches:
        seen = overlap(patch.area, view)
        if seen is None:
            yield canvas, patch.delay
            continue
        place = shifted(seen, -view[0], -view[1])
        before = canvas.crop(place) if patch.disposal is Disposal.RESTORE else None
        patch.draw(canvas, seen, place[:2])
        yield canvas, patch.delay
        if patch.disposal is not Disposal.KEEP:
            # Browsers clear to transparent, whatever background colour the file names.
            canvas.paste(before or (0, 0, 0, 0), place)


def alpha(image: Image.Image) -> Image.Image:
    return image.getchannel("A")


def size_of(area: Area) -> Size:
    return area[2] - area[0], area[3] - area[1]


def shifted(area: Area, across: int, down: int) -> Area:
    return area[0] + across, area[1] + down, area[2] + across, area[3] + down


def overlap(a: Area, b: Area) -> Area | None:
    area = max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])
    return area if min(size_of(area)) > 0 else None


def union(a: Area, b: Area) -> Area:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])
