"""Reads a PNG, still or animated, as patches that each cover the canvas."""

import io
import struct
from collections.abc import Iterator
from typing import BinaryIO

from PIL import Image, ImageMath

from game.pictures.animation import played_delay
from game.pictures.patches import Patch, Size, check_limits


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
        image = Image.open(file, formats=["PNG"])
        for index in self._frames:
            image.seek(index)
            yield Patch(_as_rgba(image), played_delay(image.info.get("duration", 0)))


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
