import struct

import pytest
from PIL import GifImagePlugin, Image

PALETTE = {
    ".": (255, 255, 255),
    "r": (255, 0, 0),
    "g": (0, 255, 0),
    "b": (0, 0, 255),
    " ": (9, 9, 9),
}


def indexed(rows):
    indexes = bytes(list(PALETTE).index(letter) for letter in "".join(rows))
    image = Image.frombytes("P", (len(rows[0]), len(rows)), indexes)
    image.putpalette([level for colour in PALETTE.values() for level in colour])
    return image


@pytest.fixture
def gif(tmp_path):
    """Write a GIF exactly as told. A patch is rows of letters, a space transparent, and options."""

    def write(size, *patches):
        data = struct.pack("<6s2H3x", b"GIF89a", *size)
        for rows, options in patches:
            clear = {"transparency": list(PALETTE).index(" ")} if " " in "".join(rows) else {}
            pieces = GifImagePlugin.getdata(
                indexed(rows), include_color_table=True, **clear, **options
            )
            data += b"".join(pieces)
        path = tmp_path / "horse.gif"
        path.write_bytes(data + b";")
        return path

    return write


@pytest.fixture
def letters():
    """An animation's frames in the letters that `gif` takes."""
    names = {(*colour, 255): letter for letter, colour in PALETTE.items() if letter != " "}

    def row(frame, y):
        pixels = (frame.getpixel((x, y)) for x in range(frame.width))
        return "".join(names[pixel] if pixel[3] else " " for pixel in pixels)

    return lambda animation: [[row(f, y) for y in range(f.height)] for f in animation.frames]


@pytest.fixture
def saved(tmp_path):
    """Have Pillow save one or more frames."""

    def save(first, *others, name="horse.png", **options):
        first.save(tmp_path / name, save_all=bool(others), append_images=others, **options)
        return tmp_path / name

    return save
