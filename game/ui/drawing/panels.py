"""A skin's panels and buttons, stretched to any size without stretching their corners."""

from itertools import pairwise, product
from weakref import WeakKeyDictionary

import arcade

from game.ui.drawing.canvas import WHITE, Canvas
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Art, Clip, detail_for, to_texture

_slices: WeakKeyDictionary[Clip, tuple[float, list[arcade.Texture]]] = WeakKeyDictionary()


def panel(
    canvas: Canvas, art: Art, name: str, rect: Rect, variant: int = 0, tint: Colour = WHITE
) -> bool:
    """Draw the sprite `ui.NAME`, and say whether the skin has it."""
    if not (clip := art.clip(f"ui.{name}", variant=variant)):
        return False
    across, down = _caps(clip)
    # A picture with no straight part from top to bottom, such as a ribbon, keeps its shape.
    zoom = rect.height / clip.height
    if clip.cap < clip.height / 2:
        zoom = min(zoom, 1)
    across, down = min(across * zoom, rect.width / 2), down * zoom
    xs = map(canvas.snapped, (rect.x, rect.x + across, rect.right - across, rect.right))
    ys = map(canvas.snapped, (rect.y, rect.y + down, rect.bottom - down, rect.bottom))
    cells = product(pairwise(ys), pairwise(xs))
    textures = _sliced(clip, detail_for(canvas.scale))
    for texture, ((top, foot), (left, right)) in zip(textures, cells, strict=True):
        if right > left and foot > top:
            x, y = (left + right) / 2, (top + foot) / 2
            canvas.picture(texture, x, y, right - left, foot - top, 0, tint)
    return True


def _caps(clip: Clip) -> tuple[float, float]:
    return clip.cap, min(clip.cap, clip.height * 0.45)


def _sliced(clip: Clip, detail: float) -> list[arcade.Texture]:
    """In nine, row by row."""
    if clip not in _slices or _slices[clip][0] != detail:
        image = clip.texture(0, detail).image
        image = image.resize((max(3, image.width), max(3, image.height)))
        across, down = _caps(clip)
        xs, ys = _cuts(image.width, across / clip.width), _cuts(image.height, down / clip.height)
        boxes = ((left, top, right, foot) for (top, foot), (left, right) in product(ys, xs))
        _slices[clip] = detail, [to_texture(image.crop(box)) for box in boxes]
    return _slices[clip][1]


def _cuts(pixels: int, share: float) -> list[tuple[int, int]]:
    cap = min(max(1, round(pixels * share)), (pixels - 1) // 2)
    return list(pairwise((0, cap, pixels - cap, pixels)))
