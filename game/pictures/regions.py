"""Connected regions of a mask. Working on runs of pixels keeps this quick in plain Python."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from PIL import Image, ImageChops, ImageOps

from game.pictures.compositing import Size

_RUN = re.compile(rb"\xff+")


@dataclass(frozen=True)
class Region:
    runs: list[tuple[int, int]]  # Start and end, in the bytes of the framed mask.

    @cached_property
    def pixels(self) -> int:
        return sum(end - start for start, end in self.runs)


def find_regions(mask: Image.Image) -> tuple[Region, list[Region]]:
    """All that is white and joined to the edge, and each white region that is enclosed."""
    # A white frame joins what touches the edge; a black one around it keeps the rows apart.
    framed = ImageOps.expand(ImageOps.expand(mask, 1, 255), 1, 0)
    runs = [match.span() for match in _RUN.finditer(framed.tobytes())]
    parents = list(range(len(runs)))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    stride, first_above = framed.width, 0
    for run, (start, end) in enumerate(runs):
        while runs[first_above][1] <= start - stride:
            first_above += 1
        above = first_above
        while runs[above][0] < end - stride:
            parents[root(run)] = root(above)
            above += 1

    regions: dict[int, list[tuple[int, int]]] = {}
    for run, span in enumerate(runs):
        regions.setdefault(root(run), []).append(span)
    outside, *enclosed = map(Region, regions.values())
    return outside, enclosed


def paint(regions: Iterable[Region], size: Size) -> Image.Image:
    """The mask of some regions, given the size of the mask they were found in."""
    framed = size[0] + 4, size[1] + 4
    pixels = bytearray(framed[0] * framed[1])
    for region in regions:
        for start, end in region.runs:
            pixels[start:end] = b"\xff" * (end - start)
    return ImageOps.crop(Image.frombytes("L", framed, pixels), 2)


def dilated(grey: Image.Image) -> Image.Image:
    """The lightest of each 3 × 3 pixels, at a tenth of the cost of ImageFilter.MaxFilter."""
    for across, down in ((1, 0), (0, 1)):
        before, after = (
            grey.crop((x, y, grey.width + x, grey.height + y))
            for x, y in ((-across, -down), (across, down))
        )
        grey = ImageChops.lighter(grey, ImageChops.lighter(before, after))
    return grey
