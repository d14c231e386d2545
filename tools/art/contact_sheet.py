"""`python -m tools.art.contact_sheet SKIN OUT.png` shows every sprite of a skin, labelled."""

import argparse
import io
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont, ImageSequence

from game import files
from game.errors import UserError
from tools.art.sheet import SKINS, Drawing

_ZOOM = 3
"""Sheet pixels to a field pixel."""
_WIDTH = 1800
_GAP = 12
_LABEL_HEIGHT = 18
_BACKGROUND = "#3a404c"
_FONT = ImageFont.load_default(13)


def contact_sheet(folder: Path) -> Image.Image:
    manifest = folder / "skin.json"
    try:
        sprites = json.loads(files.read_text(manifest).content)["sprites"]
        cards = [
            _card(key, _picture(folder / name, entry))
            for key, entry in sprites.items()
            for name in entry["images"]
        ]
    except (AttributeError, KeyError, TypeError, ValueError, ZeroDivisionError) as error:
        raise files.FileError(manifest, f"this does not describe a skin: {error!r}") from None
    return _flow(cards, max([_WIDTH, *(card.width for card in cards)]), _GAP)


def _picture(path: Path, entry: Mapping[str, Any]) -> Image.Image:
    """Every frame of one file, side by side, at the sheet's zoom."""
    try:
        with Image.open(path) as image:
            frames = [frame.convert("RGBA") for frame in ImageSequence.Iterator(image)]
    except OSError as error:
        raise files.FileError(path, f"it cannot be read as a picture: {error}") from None
    if entry.get("fit") == "tile":
        frames *= 2  # A bad join shows between the two.
    strip = _flow(frames, sum(frame.width for frame in frames), 0)
    zoom = _ZOOM / entry.get("scale", Drawing.scale)
    return strip.resize((max(1, round(strip.width * zoom)), max(1, round(strip.height * zoom))))


def _card(label: str, picture: Image.Image) -> Image.Image:
    width = max(picture.width, round(_FONT.getlength(label)))
    card = Image.new("RGBA", (width, picture.height + _LABEL_HEIGHT))
    ImageDraw.Draw(card).text((0, 0), label, fill="white", font=_FONT)
    card.paste(picture, (0, _LABEL_HEIGHT))
    return card


def _flow(pictures: Sequence[Image.Image], width: int, gap: int) -> Image.Image:
    """Lay pictures out in rows, like words on a page."""
    x = y = bottom = 0
    corners = []
    for picture in pictures:
        if x + picture.width > width:
            x, y = 0, bottom + gap
        corners.append((x + gap, y + gap))
        x, bottom = x + picture.width + gap, max(bottom, y + picture.height)
    page = Image.new("RGBA", (width + 2 * gap, bottom + 2 * gap), _BACKGROUND)
    for picture, corner in zip(pictures, corners, strict=True):
        page.alpha_composite(picture, corner)
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description="Show every sprite of a skin, labelled.")
    parser.add_argument("skin", type=Path, help="a bundled skin's name, or a skin's folder")
    parser.add_argument("out", type=Path, help="the PNG file to write")
    arguments = parser.parse_args()
    bundled = SKINS / arguments.skin
    png = io.BytesIO()
    try:
        contact_sheet(bundled if bundled.is_dir() else arguments.skin).save(png, "PNG")
        files.write_atomically(arguments.out, png.getvalue())
    except UserError as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
