"""Keeps a film of each opaque picture at the size that it is shown, to be copied and not drawn."""

import math
from collections.abc import Sequence

import arcade

from game.ui.drawing.films import Film, Placed
from game.ui.drawing.quads import Quad, QuadRenderer
from game.ui.drawing.skin import Colour

# In pixels. A copy's call costs as much as drawing this much.
_LEAST_MEAN_AREA = 1_500
# In the pixels of the picture that they are part of.
_LARGEST = 3
_MOST_KEPT = 4
_ROUNDING = 0.01

_Key = tuple[arcade.Texture, int, int, bool, Colour]


class TileCache:
    def __init__(self, renderer: QuadRenderer) -> None:
        self._renderer = renderer
        self._films: dict[_Key, Film] = {}
        """The one that was used longest ago is first."""
        self._pixels = 0

    def placed(self, quads: Sequence[Quad], size: tuple[int, int]) -> list[Placed] | None:
        """Each at the nearest whole pixel, or None if drawing them is quicker.

        It changes the target and the projection.
        """
        areas = [abs(quad[3]) * quad[4] for quad in quads]
        if sum(areas) < _LEAST_MEAN_AREA * len(areas) or any(
            max(abs(quad[3]) / size[0], quad[4] / size[1]) > _LARGEST for quad in quads
        ):
            return None
        placed = []
        for texture, x, y, width, height, _, tint in quads:
            # Rounded up, so that no gap opens between one and the next.
            across, down = math.ceil(abs(width) - _ROUNDING), math.ceil(height - _ROUNDING)
            key = (texture, max(1, across), max(1, down), width < 0, tint)
            film = self._films.pop(key) if key in self._films else self._bake(*key)
            self._films[key] = film
            left, top = x - abs(width) / 2, y + height / 2
            placed.append(Placed(film, math.floor(left + 0.5), math.floor(top + 0.5)))
        return placed

    def end_frame(self, size: tuple[int, int]) -> None:
        while self._pixels > _MOST_KEPT * math.prod(size):
            film = self._films.pop(next(iter(self._films)))
            self._pixels -= math.prod(film.size)
            film.discard()

    def _bake(
        self, texture: arcade.Texture, width: int, height: int, is_mirrored: bool, tint: Colour
    ) -> Film:
        film = Film((width, height))
        film.use()
        film.project()
        film.clear((0, 0, 0, 255))
        across = -width if is_mirrored else width
        self._renderer.draw([(texture, width / 2, height / 2, across, height, 0, tint)], "over")
        self._pixels += width * height
        return film
