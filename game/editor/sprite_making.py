"""Turns any picture into a sprite's: cut out, sized for the field, and its frames in one strip."""

import io
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game import limits, pictures
from game.sprites import SpriteSpec

COVER_SIZE = (1280, 720)

# A sprite is drawn large enough to cover its hit box, so the wrong shape would spill over its lane.
_MOST_MISSHAPEN = 1.3
_WIDEST_TILE = 1_000
_END_SHARE = 0.2


class Template(NamedTuple):
    """The sprite that a new one is made after. Its size is in field pixels."""

    spec: SpriteSpec
    width: float
    height: float


def make_sprite(source: Path, template: Template) -> tuple[bytes, SpriteSpec]:
    """A PNG, and how to draw it."""
    like, scale = template.spec, SpriteSpec.scale
    height = round(min(template.height * scale, _WIDEST_TILE))
    if like.fit == "tile":
        animation = pictures.load(source, (limits.IMAGE_SIDE, height))
        width = min(animation.frames[0].width / animation.frames[0].height * height, _WIDEST_TILE)
    else:
        width = min(template.width * scale, _WIDEST_TILE)
        side = round(max(width, height))
        animation = pictures.load(source, (side, side), crop=True, cut_out=True)
        wider = animation.frames[0].width / animation.frames[0].height / (width / height)
        wider = min(max(wider, 1 / _MOST_MISSHAPEN), _MOST_MISSHAPEN)
        width, height = (width, round(height / wider)) if wider > 1 else (width * wider, height)
    size = (max(1, round(width)), max(1, height))
    strip, count = _strip(animation, size)
    spec = SpriteSpec([], count, fit=like.fit, turn=like.turn, shadow=like.shadow)
    if count > 1:
        spec = replace(spec, fps=round(min(1000 * count / sum(animation.delays), 120), 2) or 0.01)
    if like.fit == "stretch":
        spec = replace(spec, cap=round(size[0] / scale * _END_SHARE))
    return _encoded(strip, "PNG"), spec


def make_cover(source: Path) -> bytes:
    """A JPEG."""
    first = pictures.load(source, COVER_SIZE).frames[0]
    flat = Image.alpha_composite(Image.new("RGBA", first.size, "black"), first)
    return _encoded(flat.convert("RGB"), "JPEG", quality=88)


def _strip(animation: pictures.Animation, size: tuple[int, int]) -> tuple[Image.Image, int]:
    """A strip's frames are all shown for as long, so the animation is sampled evenly."""
    count = min(len(animation.frames), limits.IMAGE_SIDE // size[0], limits.IMAGE_FRAMES)
    strip = Image.new("RGBA", (size[0] * count, size[1]))
    for n in range(count):
        frame = animation.frames[animation.index_at((n + 0.5) * sum(animation.delays) / count)]
        strip.paste(frame.resize(size, Image.Resampling.LANCZOS), (n * size[0], 0))
    return strip, count


def _encoded(image: Image.Image, kind: str, **options: int) -> bytes:
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()
