"""EXIF orientation: cameras store pixels as the sensor saw them, and note which way is up."""

import struct
from dataclasses import dataclass

from PIL import ExifTags, Image, ImageOps

from game.pictures.compositing import Size

_TAG = ExifTags.Base.Orientation


@dataclass(frozen=True, slots=True)
class Orientation:
    """Keeps only this tag, so that damage to the rest of the metadata does no harm."""

    value: int = 1

    @classmethod
    def of(cls, image: Image.Image) -> "Orientation":
        exif = Image.Exif()
        try:
            exif.load(image.info.get("exif", b""))
            value = exif.get(_TAG)
        except (SyntaxError, ValueError, OSError, struct.error):
            return cls()  # Browsers show such a picture as it is stored.
        return cls(value) if isinstance(value, int) and 1 <= value <= 8 else cls()

    def size(self, stored: Size) -> Size:
        return (stored[1], stored[0]) if self.value >= 5 else stored

    def upright(self, image: Image.Image) -> Image.Image:
        """Turn a freshly decoded image in place."""
        image.info.clear()
        image.getexif()[_TAG] = self.value
        ImageOps.exif_transpose(image, in_place=True)
        return image
