"""Keeps a picture of each band of a layer whose sprites have stopped changing.

Software OpenGL is bound by fill. A lane's tiles, decor and banks cover it about twice over, and one
unfiltered copy of them costs a fifth as much. A band is known by its sprites alone, so it may
scroll up and down, and nobody has to say when it has changed.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import arcade
from arcade.gl import Framebuffer
from pyglet.math import Mat4

from game.ui.drawing.films import discard, new_film
from game.ui.drawing.quads import Quad, QuadRenderer

FRAMES_TO_SETTLE = 3
_MOST_BAKED_A_FRAME = 2
_MOST_BANDS = 60
_TOUCHING = 0.25
"""Pixels by which a sprite may cross into a band and not be part of it."""

Band = tuple[float, float]
"""Its foot and top, in the framebuffer's pixels. Its sprites must cover it with opaque colour."""
_Key = tuple[int, float, tuple[Quad, ...]]


class Baked(NamedTuple):
    picture: Framebuffer
    top: int


class BandCache:
    def __init__(self, renderer: QuadRenderer) -> None:
        self._renderer = renderer
        self._pictures: dict[_Key, Framebuffer] = {}
        self._ages: dict[_Key, int] = {}
        self._seen: dict[_Key, int] = {}

    def split(
        self, quads: list[Quad], bands: Sequence[Band], width: int
    ) -> tuple[list[Quad], list[Baked]]:
        """The sprites that must still be drawn, and the pictures to draw over them.

        It changes the target and the projection.
        """
        if not 0 < len(bands) <= _MOST_BANDS:
            return quads, []
        baked, needed, bakes = [], set[int](), 0
        reaches = [
            (n, quad[2] - quad[4] / 2 + _TOUCHING, quad[2] + quad[4] / 2 - _TOUCHING)
            for n, quad in enumerate(quads)
        ]
        for foot, top in bands:
            inside = [n for n, lowest, highest in reaches if foot < highest and lowest < top]
            key = width, round(top - foot, 2), tuple([_relative(quads[n], top) for n in inside])
            self._seen[key] = age = self._ages.get(key, 0) + 1
            if key not in self._pictures and age > FRAMES_TO_SETTLE and bakes < _MOST_BAKED_A_FRAME:
                self._pictures[key] = self._bake(*key)
                bakes += 1
            if picture := self._pictures.get(key):
                baked.append(Baked(picture, round(top)))
            else:
                needed.update(inside)
        return [quads[n] for n in sorted(needed)], baked

    def end_frame(self) -> None:
        self._ages, self._seen = self._seen, {}
        for key in self._pictures.keys() - self._ages.keys():
            discard(self._pictures.pop(key))

    def _bake(self, width: int, height: float, quads: tuple[Quad, ...]) -> Framebuffer:
        # Rounded up to whole rows, so that no gap opens between one band and the next.
        picture = new_film((width, max(1, math.ceil(height))))
        picture.use()
        projection = Mat4.orthogonal_projection(0, width, -height, 0, -100, 100)
        arcade.get_window().ctx.projection_matrix = projection
        self._renderer.draw(quads, "over")
        return picture


def _relative(quad: Quad, top: float) -> Quad:
    """Scrolling changes the last digits of what is worked out from heights."""
    texture, x, y, width, height, angle, tint = quad
    return texture, x, round((y - top) * 64) / 64, width, round(height * 64) / 64, angle, tint
