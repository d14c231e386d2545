"""What stands behind a menu."""

import math
from random import Random

from game.ui.drawing.canvas import WHITE, Canvas, faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import Art, Clip, detail_for

_SCATTER = Random(3)
# Across, down and size, each from 0 to 1.
_STARS = [(_SCATTER.random(), _SCATTER.random(), _SCATTER.random()) for _ in range(46)]


def backdrop(canvas: Canvas, art: Art) -> None:
    area = canvas.area
    if sky := art.clip("ui.sky"):
        # The hills hide the rest.
        height = area.height - 100
        with canvas.opaque(sky.is_opaque):
            canvas.picture(sky.texture(0, 1), area.cx, height / 2, area.width, height)
    if star := art.clip("ui.twinkle"):
        texture = star.texture(0, detail_for(canvas.scale))
        for across, down, size in _STARS:
            x, y, side = across * area.width, down * area.height * 0.6, 5 + 11 * size**2
            canvas.picture(texture, x, y, side, side, 0, faded(WHITE, 1 - 0.7 * down))
    if hills := art.clip("ui.hills"):
        _repeat(canvas, hills, area.cut_bottom(hills.height)[0])


def bunting(canvas: Canvas, art: Art, gap: float) -> None:
    """Along the top, each side of a gap in the middle."""
    if flags := art.clip("ui.bunting"):
        width = canvas.snapped(max(flags.width, 20))
        reach = math.ceil((canvas.area.width - gap) / 2 / width) * width
        for left in (canvas.area.cx - gap / 2 - reach, canvas.area.cx + gap / 2):
            _repeat(canvas, flags, Rect(left, -4, reach, flags.height))


def _repeat(canvas: Canvas, clip: Clip, strip: Rect) -> None:
    texture, width = clip.texture(0, detail_for(canvas.scale)), canvas.snapped(max(clip.width, 20))
    for n in range(math.ceil(strip.width / width - 0.001)):
        canvas.picture(texture, strip.x + (n + 0.5) * width, strip.cy, width, strip.height)
