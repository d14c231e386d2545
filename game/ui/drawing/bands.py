"""Keeps a picture of each band of a layer whose sprites have stopped changing.

Software OpenGL is bound by fill, and a lane's decor and banks cover much of it. A band is known by
its sprites alone, so it may scroll up and down, and nobody has to say when it has changed.
"""

import math
from collections.abc import Sequence

from game.ui.drawing.films import Film, Placed
from game.ui.drawing.quads import Quad, QuadRenderer

FRAMES_TO_SETTLE = 3
_MOST_BAKED_A_FRAME = 2
_MOST_BANDS = 60
_TOUCHING = 0.25
"""Pixels by which a sprite may cross into a band and not be part of it."""

Band = tuple[float, float]
"""Its foot and top, in the framebuffer's pixels. Its sprites must cover it with opaque colour."""
_Key = tuple[int, float, tuple[Quad, ...]]


class BandCache:
    def __init__(self, renderer: QuadRenderer) -> None:
        self._renderer = renderer
        self._pictures: dict[_Key, Film] = {}
        self._ages: dict[_Key, int] = {}
        self._seen: dict[_Key, int] = {}

    def split(
        self, quads: list[Quad], bands: Sequence[Band], width: int
    ) -> tuple[Sequence[int], list[Placed]]:
        """Which of the sprites must still be drawn, and the pictures to put over them.

        It changes the target and the projection.
        """
        if not 0 < len(bands) <= _MOST_BANDS:
            return range(len(quads)), []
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
                baked.append(Placed(picture, 0, math.floor(top + 0.5)))
            else:
                needed.update(inside)
        return sorted(needed), baked

    def end_frame(self) -> None:
        self._ages, self._seen = self._seen, {}
        for key in self._pictures.keys() - self._ages.keys():
            self._pictures.pop(key).discard()

    def _bake(self, width: int, height: float, quads: tuple[Quad, ...]) -> Film:
        # Rounded up to whole rows, so that no gap opens between one band and the next.
        picture = Film((width, max(1, math.ceil(height))))
        picture.use()
        picture.project(drop=-picture.size[1])
        stretch = picture.size[1] / height
        self._renderer.draw(
            [
                (it, x, y * stretch, across, down * stretch, angle, tint)
                for it, x, y, across, down, angle, tint in quads
            ],
            "over",
        )
        return picture


def _relative(quad: Quad, top: float) -> Quad:
    """Scrolling changes the last digits of what is worked out from heights."""
    texture, x, y, width, height, angle, tint = quad
    return texture, x, round((y - top) * 64) / 64, width, round(height * 64) / 64, angle, tint
