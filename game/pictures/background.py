"""Finds the plain colour, if there is one, that a figure stands in front of."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from PIL import Image, ImageChops, ImageStat

from game.pictures.compositing import alpha

# Distances between colours, in the channel that differs most.
_MIN_TOLERANCE = 10
_MAX_TOLERANCE = 64
_MAX_NOISE = 56  # Dithering to the web's palette mixes levels that are 51 apart.
_MAX_DRIFT = 20  # Once noise is averaged out. More is a gradient or a scene.
_SMOOTHING = 8  # Pixels of the edge that are averaged together.


@dataclass(frozen=True, slots=True)
class Background:
    colour: tuple[int, ...]
    tolerance: int

    @property
    def is_noisy(self) -> bool:
        return self.tolerance > 2 * _MIN_TOLERANCE

    def distance(self, image: Image.Image) -> Image.Image:
        """How far each pixel is from the background's colour. A transparent one is no distance."""
        table = [abs(level - own) for own in self.colour for level in range(256)]
        *channels, opacity = image.point([*table, *range(256)]).split()
        return ImageChops.darker(reduce(ImageChops.lighter, channels), opacity)

    def figure(self, image: Image.Image) -> Image.Image:
        """A mask of the pixels that are not of the background's colour."""
        return threshold(self.distance(image), self.tolerance)

    def mask(self, image: Image.Image) -> Image.Image:
        return ImageChops.invert(self.figure(image))


def figure_mask(image: Image.Image, background: Background | None) -> Image.Image:
    """With no background, the figure is all that is not transparent."""
    return background.figure(image) if background else alpha(image)


def threshold(grey: Image.Image, level: int) -> Image.Image:
    return grey.point([0] * (level + 1) + [255] * (255 - level))


def find_background(frames: Iterable[Image.Image]) -> Background | None:
    """Judge by the first frame with a figure in it: a picture of one colour is not a background."""
    for frame in frames:
        background = _along_edges(frame)
        if background is None or background.figure(frame).getbbox():
            return background
    return None


def _along_edges(frame: Image.Image) -> Background | None:
    sides = _sides(frame)
    if any(min(alpha(side).tobytes()) < 255 for side in sides):
        return None  # The artist has cut it out already.
    smooth = [side.reduce((max(1, min(_SMOOTHING, side.width // 16)), 1)) for side in sides]
    plain = Background(_main_colour(_joined(smooth)), _MAX_DRIFT)
    masks = [plain.mask(side) for side in smooth]
    shares = sorted(ImageStat.Stat(mask).mean[0] / 255 for mask in masks)
    corners = all(mask.getpixel((end, 0)) for mask in masks for end in (0, -1))
    # The figure may stand on a strip of ground, or be cropped so tightly that it touches each side.
    if shares[1] < 0.8 and not (corners and sum(shares) / len(shares) > 0.6):
        return None
    noise, drift = _spread(plain, sides, masks), _spread(plain, smooth, masks)
    # Where the light is uneven along the edge, it is more so in the middle and in other frames.
    return Background(plain.colour, min(_MIN_TOLERANCE + noise + 2 * drift, _MAX_TOLERANCE))


def _main_colour(row: Image.Image) -> tuple[int, ...]:
    """The median, taken again without the far-off colours that pull it aside."""
    rough = Background(tuple(ImageStat.Stat(row).median[:3]), _MAX_DRIFT)
    return tuple(ImageStat.Stat(row, rough.mask(row)).median[:3])


def _spread(plain: Background, rows: list[Image.Image], masks: list[Image.Image]) -> int:
    """How far nearly all the masked pixels stray from the plain colour."""
    near = sorted(
        distance
        for row, mask in zip(rows, masks, strict=True)
        for distance, is_bare in zip(
            plain.distance(row).tobytes(),
            mask.resize(row.size, Image.Resampling.NEAREST).tobytes(),
            strict=True,
        )
        if is_bare and distance <= _MAX_NOISE
    )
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
