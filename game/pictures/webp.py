"""Reads a WebP, still or animated. libwebp combines the frames as browsers do."""

import io
import struct
from collections.abc import Iterator
from typing import BinaryIO

from PIL import Image

from game.pictures.animation import played_delay
from game.pictures.compositing import Patch, Size, check_limits
from game.pictures.orientation import Orientation


class WebP:
    def __init__(self, data: bytes) -> None:
        # The size comes first, as Pillow allocates the whole canvas on opening.
        check_limits(_stated_size(data))
        with Image.open(io.BytesIO(data), formats=["WEBP"]) as image:
            self.frame_count: int = getattr(image, "n_frames", 1)
            check_limits(image.size, self.frame_count)
            self._orientation = Orientation.of(image)
            self.size = self._orientation.size(image.size)

    def patches(self, file: BinaryIO) -> Iterator[Patch]:
        image = Image.open(file, formats=["WEBP"])
        for index in range(self.frame_count):
            image.seek(index)
            pixels = self._orientation.upright(image.convert("RGBA"))
            yield Patch(pixels, played_delay(image.info.get("duration", 0)))


def _stated_size(data: bytes) -> Size:
    match data[12:16]:
        case b"VP8X":  # Extended: animation, metadata or lossy with transparency.
            width, height = (int.from_bytes(data[at : at + 3], "little") for at in (24, 27))
            return width + 1, height + 1
        case b"VP8L":  # Lossless.
            (bits,) = struct.unpack_from("<I", data, 21)
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"VP8 ":
            width, height = struct.unpack_from("<2H", data, 26)
            return width & 0x3FFF, height & 0x3FFF
    raise ValueError("the header is missing")
