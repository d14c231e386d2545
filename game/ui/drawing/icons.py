"""A skin's pictures, used outside a game."""

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import Art, Clip, detail_for


def icon(canvas: Canvas, art: Art, key: str, rect: Rect) -> None:
    fitted(canvas, art.clip(key), rect)


def fitted(canvas: Canvas, clip: Clip | None, rect: Rect, frame: int = 0) -> None:
    """One frame, as large as fits."""
    if clip:
        zoom = min(rect.width / clip.width, rect.height / clip.height)
        texture = clip.texture(frame, detail_for(zoom * canvas.scale))
        canvas.picture(texture, rect.cx, rect.cy, clip.width * zoom, clip.height * zoom)
