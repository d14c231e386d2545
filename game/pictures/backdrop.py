"""Finds the plain colour, if there is one, that a figure stands in front of."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from PIL import Image, ImageChops, ImageStat

from game.pictures.patches import alpha

# Distances between colours, in the channel that differs most.
_LEAST_TOLERANCE = 10
_MOST_NOISE = 56  # Dithering to the web's palette mixes levels that are 51 apart.
_MOST_DRIFT = 20  # Once noise is averaged out. More is a gradient or a scene.
_STRETCH = 8  # Pixels of the edge that are averaged together.


@dataclass(frozen=True, slots=True)
class Backdrop:
    colour: tuple[int, ...]
    tolerance: int

    @property
    def is_noisy(self) -> bool:
        return self.tolerance > _LEAST_TOLERANCE

    def distance(self, image: Image.Image) -> Image.Image:
        """How far each pixel is from the backdrop's colour. A transparent one is no distance."""
        table = [abs(level - own) for own in self.colour for level in range(256)]
        *channels, opacity = image.point([*table, *range(256)]).split()
        return ImageChops.darker(reduce(ImageChops.lighter, channels), opacity)

    def figure(self, image: Image.Image) -> Image.Image:
        """A mask of the pixels that are not of the backdrop's colour."""
        return above(self.distance(image), self.tolerance)


def above(grey: Image.Image, level: int) -> Image.Image:
    return grey.point([0] * (level + 1) + [255] * (255 - level))


def find_backdrop(frames: Iterable[Image.Image]) -> Backdrop | None:
    """Judge by the first frame with a figure in it: a picture of one colour is not a backdrop."""
    for frame in frames:
        backdrop = _along_edges(frame)
        if backdrop is None or backdrop.figure(frame).getbbox():
            return backdrop
    return None


def _along_edges(frame: Image.Image) -> Backdrop | None:
    sides = _sides(frame)
    rim = _joined(sides)
    if alpha(rim).histogram()[255] < rim.width:
        return None  # The artist has cut it out already.
    smooth = [side.reduce((max(1, min(_STRETCH, side.width // 16)), 1)) for side in sides]
    median = ImageStat.Stat(_joined(smooth)).median
    plain = Backdrop(tuple(median[:3]), _MOST_DRIFT)
    masks = [ImageChops.invert(plain.figure(side)) for side in smooth]
    shares = sorted(ImageStat.Stat(mask).mean[0] / 255 for mask in masks)
    corners = all(mask.getpixel((end, 0)) for mask in masks for end in (0, -1))
    # The figure may stand on a strip of ground, or be cropped so tightly that it touches each side.
    if shares[1] < 0.8 and not (corners and sum(shares) / len(shares) > 0.6):
        return None
    noise = _noise(plain.distance(rim))
    return Backdrop(plain.colour, max(_LEAST_TOLERANCE, noise + _LEAST_TOLERANCE // 2))


def _noise(distances: Image.Image) -> int:
    near = sorted(distance for distance in distances.tobytes() if distance <= _MOST_NOISE)
    return near[len(near) * 97 // 100] if near else 0


def _sides(frame: Image.Image) -> list[Image.Image]:
    """The four edges, each as a row."""
    width, height = frame.size
    rows = [frame.crop((0, y, width, y + 1)) for y in (0, height - 1)]
    columns = [frame.crop((x, 0, x + 1, height)) for x in (0, width - 1)]
    return rows + [column.transpose(Image.Transpose.TRANSPOSE) for column in columns]


def _joined(rows: list[Image.Image]) -> Image.Image:
    width = sum(row.width for row in rows)
    return Image.frombytes("RGBA", (width, 1), b"".join(row.tobytes() for row in rows))
