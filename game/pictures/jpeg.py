"""Reads a JPEG, turned the way up that its camera recorded."""

import io
import re
from collections.abc import Iterator
from typing import BinaryIO

from PIL import Image, JpegImagePlugin

from game import limits
from game.pictures.animation import DEFAULT_DELAY
from game.pictures.compositing import LimitError, Patch, check_limits
from game.pictures.orientation import Orientation

_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e][\x01-\x04]")
_MAX_SCANS = 100  # Each is a pass over the whole picture. Encoders write about ten.


class Jpeg:
    frame_count = 1

    def __init__(self, data: bytes) -> None:
        image = _open(io.BytesIO(data))
        if len(_SCAN.findall(data)) > _MAX_SCANS:
            raise LimitError(f"the picture is over the limit of {_MAX_SCANS} progressive scans")
        self._orientation = Orientation.of(image)
        self.size = self._orientation.size(image.size)

    def patches(self, file: BinaryIO) -> Iterator[Patch]:
        file.seek(0)
        yield Patch(self._orientation.upright(_open(file).convert("RGBA")), DEFAULT_DELAY)


def _open(file: BinaryIO) -> Image.Image:
    # `Image.open` would refuse a huge picture without giving its size.
    image = JpegImagePlugin.JpegImageFile(file)
    check_limits(image.size, side=limits.JPEG_SIDE)
    if max(image.size) > limits.IMAGE_SIDE:
        image.draft(None, (max(1, image.width // 2), max(1, image.height // 2)))
    return image
