"""Stores pictures with a palette: flat art needs few colours, and the files nearly halve."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

_GIF_CLEAR = 63
"""The GIF's transparent index: the one after its colours."""
_NEARLY = 8


def shrink_png(path: Path) -> None:
    with Image.open(path) as picture:
        indexed = picture.quantize(256, Image.Quantize.FASTOCTREE)
    # Quantising averages neighbours, which would leave solid areas faintly see-through.
    entries = indexed.getpalette("RGBA") or []
    entries[3::4] = [_snapped(alpha) for alpha in entries[3::4]]
    indexed.putpalette(entries, "RGBA")
    indexed.save(path)


def _snapped(alpha: int) -> int:
    if alpha < _NEARLY:
        return 0
    return 255 if alpha > 255 - _NEARLY else alpha


def write_gif(path: Path, pictures: Sequence[Image.Image], delays_ms: Sequence[int]) -> None:
    # One palette for all frames, or the colours would flicker.
    palette = pictures[0].convert("RGB").quantize(_GIF_CLEAR, Image.Quantize.MAXCOVERAGE)
    first, *rest = (_gif_frame(picture, palette) for picture in pictures)
    first.save(
        path,
        save_all=True,
        append_images=rest,
        duration=list(delays_ms),
        loop=0,
        disposal=2,
        transparency=_GIF_CLEAR,
        optimize=False,
    )


def _gif_frame(picture: Image.Image, palette: Image.Image) -> Image.Image:
    frame = picture.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)
    frame.paste(_GIF_CLEAR, mask=picture.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    return frame
