"""What stands behind a menu."""

import math
from random import Random

from game.ui.drawing.canvas import WHITE, Canvas, faded
from game.ui.drawing.textures import Art, detail_for

_SCATTER = Random(3)
# Across, down and size, each from 0 to 1.
_STARS = [(_SCATTER.random(), _SCATTER.random(), _SCATTER.random()) for _ in range(46)]


def backdrop(canvas: Canvas, art: Art, has_bunting: bool = False) -> None:
    area = canvas.area
    if sky := art.clip("ui.sky"):
        # The hills hide the rest.
        height = area.height - 100
        with canvas.blending("replace" if sky.is_opaque else "over"):
            canvas.picture(sky.texture(0, 1), area.cx, height / 2, area.width, height)
    if star := art.clip("ui.twinkle"):
        texture = star.texture(0, detail_for(canvas.scale))
        for across, down, size in _STARS:
            x, y, side = across * area.width, down * area.height * 0.6, 5 + 11 * size**2
            canvas.picture(texture, x, y, side, side, 0, faded(WHITE, 1 - 0.7 * down))
    _repeat(canvas, art, "ui.hills", at_foot=True)
    if has_bunting:
        _repeat(canvas, art, "ui.bunting", at_foot=False)


def _repeat(canvas: Canvas, art: Art, key: str, at_foot: bool) -> None:
    if clip := art.clip(key):
        texture, area = clip.texture(0, detail_for(canvas.scale)), canvas.area
        width = canvas.snapped(max(clip.width, 20))
        y = area.bottom - clip.height / 2 if at_foot else clip.height / 2
        for n in range(math.ceil(area.width / width)):
            canvas.picture(texture, (n + 0.5) * width, y, width, clip.height)
