"""A skin's pictures, used outside a game."""

from functools import lru_cache

import arcade

from game.ui.drawing.canvas import WHITE, Canvas
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Art, Clip, detail_for, to_texture


def icon(
    canvas: Canvas, art: Art, key: str, rect: Rect, facing: float = 0, tint: Colour = WHITE
) -> None:
    fitted(canvas, art.clip(key), rect, facing=facing, tint=tint)


def fitted(
    canvas: Canvas,
    clip: Clip | None,
    rect: Rect,
    frame: int = 0,
    facing: float = 0,
    tint: Colour = WHITE,
) -> None:
    """One frame, as large as fits."""
    if clip:
        zoom = min(rect.width / clip.width, rect.height / clip.height)
        texture = clip.texture(frame, detail_for(zoom * canvas.scale))
        canvas.picture(
            texture,
            rect.cx,
            rect.cy,
            clip.width * zoom,
            clip.height * zoom,
            facing if clip.spec.turn == "rotate" else 0,
            tint,
        )


def swatch(canvas: Canvas, clip: Clip | None, rect: Rect) -> None:
    """As `fitted`, but a ground, which is a long strip, fills the rect with a piece of itself."""
    if not (
        clip and clip.spec.fit == "tile" and clip.width / clip.height > rect.width / rect.height
    ):
        fitted(canvas, clip, rect)
        return
    strip = clip.texture(0, detail_for(rect.height / clip.height * canvas.scale))
    piece = _left_of(strip, max(1, round(strip.height * rect.width / rect.height)))
    canvas.picture(piece, rect.cx, rect.cy, rect.width, rect.height)


@lru_cache(maxsize=128)
def _left_of(strip: arcade.Texture, width: int) -> arcade.Texture:
    return to_texture(strip.image.crop((0, 0, width, strip.height)))
