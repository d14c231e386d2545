"""Opens a picture file, and turns whatever is wrong with it into a message."""

import io
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from game import limits
from game.files import FileError, read_bytes
from game.pictures import gif, png
from game.pictures.patches import Area, LimitError, Patch, Picture

# A larger file is decoded from the disk, so that it does not sit in memory beside its frames.
_KEPT_IN_MEMORY = 8 * limits.MEGABYTE
_DECODING_ERRORS = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)
_LOOKALIKES = {
    rb"\xff\xd8\xff": "a JPEG picture",
    rb"RIFF....WEBP": "a WebP picture",
    rb"BM....\0\0\0\0": "a BMP picture",
    rb"II\*\0|MM\0\*": "a TIFF picture",
    rb"....ftyp(avi[fs]|hei[cx]|mif1)": "an AVIF or HEIC picture",
    rb"....ftyp|\x1a\x45\xdf\xa3": "a video",
    rb"%PDF": "a PDF document",
    rb"(?i).*<(!doctype html|html|head|body)": "an HTML web page",
    rb"(?i).*<svg": "an SVG drawing",
}


@dataclass(frozen=True, slots=True)
class Source:
    path: Path
    picture: Picture
    file: BinaryIO

    @property
    def area(self) -> Area:
        return (0, 0, *self.picture.size)

    def patches(self) -> Iterator[Patch]:
        with _explained(self.path):
            yield from self.picture.patches(self.file)


@contextmanager
def open_picture(path: Path) -> Iterator[Source]:
    with warnings.catch_warnings():
        # Pillow warns of a faulty animation, then shows the still picture, as browsers do.
        warnings.filterwarnings("ignore", "Invalid APNG")
        source = _read(path)
        with source.file:
            yield source


def _read(path: Path) -> Source:
    data = read_bytes(path, limits.IMAGE_BYTES)
    if not data.startswith((*gif.SIGNATURES, png.SIGNATURE)):
        raise FileError(path, _not_a_picture(data))
    with _explained(path):
        picture = png.Png(data) if data.startswith(png.SIGNATURE) else gif.Gif(data)
        from_disk = len(data) > _KEPT_IN_MEMORY and path.is_file()
        return Source(path, picture, path.open("rb") if from_disk else io.BytesIO(data))


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except LimitError as error:
        raise FileError(path, str(error)) from None
    except _DECODING_ERRORS:
        reason = "the picture is damaged or cut short; save or download it again"
        raise FileError(path, reason) from None


def _not_a_picture(data: bytes) -> str:
    if not data:
        return "the file is empty; a PNG or GIF picture is needed"
    for start, kind in _LOOKALIKES.items():
        if re.match(start, data[:1024], re.DOTALL):
            return f"this is {kind}, not a PNG or GIF; save the picture as one of those"
    return "this is not a PNG or GIF picture"
