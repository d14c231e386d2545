"""Reads a PNG, still or animated, as patches.

Pillow decodes each frame, but is not left to blend them: it mixes their opacities as if they were
colours, so that a half-transparent pixel makes a hole in an opaque one.
"""

import io
import struct
from collections.abc import Iterator
from typing import BinaryIO

from PIL import Image, ImageMath, PngImagePlugin

from game.pictures.animation import played_delay
from game.pictures.compositing import Disposal, Patch, Size, check_limits

_DISPOSALS = {
    PngImagePlugin.Disposal.OP_BACKGROUND: Disposal.CLEAR,
    PngImagePlugin.Disposal.OP_PREVIOUS: Disposal.RESTORE,
}


class Png:
    def __init__(self, data: bytes) -> None:
        # The size comes first, as Pillow refuses a huge picture without telling it.
        tag, width, height = struct.unpack_from(">4s2I", data, 12)
        if tag != b"IHDR":
            raise ValueError("the header is missing")
        self.size: Size = (width, height)
        check_limits(self.size)
        with Image.open(io.BytesIO(data), formats=["PNG"]) as image:
            # An animation may begin with a stand-in for viewers that cannot play it.
            first = 1 if image.info.get("default_image") else 0
            self._frames = range(first, getattr(image, "n_frames", 1))
        self.frame_count = len(self._frames)
        check_limits(self.size, self.frame_count)

    def patches(self, file: BinaryIO) -> Iterator[Patch]:
        file.seek(0)
        image = PngImagePlugin.PngImageFile(file)
        for index in self._frames:
            image.seek(index)
            image.blend_op = PngImagePlugin.Blend.OP_SOURCE  # type: ignore[has-type]
            info = image.info
            area = info.get("bbox", (0, 0, *self.size))
            yield Patch(
                _as_rgba(image.crop(area)),
                played_delay(info.get("duration", 0)),
                corner=area[:2],
                disposal=_DISPOSALS.get(info.get("disposal", 0), Disposal.KEEP),
                blends=info.get("blend") == PngImagePlugin.Blend.OP_OVER,
            )


def _as_rgba(image: Image.Image) -> Image.Image:
    if image.mode != "I;16":
        return image.convert("RGBA")
    # Pillow would clip 16-bit greys to 255 rather than scale them.
    deep = image.convert("I")
    rgba = deep.point(lambda grey: grey / 257 + 0.5).convert("L").convert("RGBA")
    if (key := image.info.get("transparency")) is not None:
        opaque = ImageMath.lambda_eval(lambda given: (given["grey"] != key) * 255, grey=deep)
        rgba.putalpha(opaque.convert("L"))
    return rgba
