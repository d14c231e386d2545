"""Keeps a film of each opaque picture at the size that it is shown, to be copied and not drawn."""

import math
from collections.abc import Sequence

import arcade

from game.ui.drawing.films import Film, Placed
from game.ui.drawing.quads import Quad, QuadRenderer
from game.ui.drawing.skin import Colour

_LEAST_MEAN_AREA = 1_500
"""Pixels. Drawing this many costs as much as the call that would copy them."""
_LARGEST = 3
"""Times the target's width or height."""
_MOST_KEPT = 4
"""Times the target's area."""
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
        if not _are_worth_copying(quads, size):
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


def _are_worth_copying(quads: Sequence[Quad], size: tuple[int, int]) -> bool:
    limit = arcade.get_window().ctx.info.MAX_TEXTURE_SIZE
    widest, tallest = (min(_LARGEST * side, limit) for side in size)
    sizes = [(abs(quad[3]), quad[4]) for quad in quads]
    fit = all(width <= widest and height <= tallest for width, height in sizes)
    return fit and sum(map(math.prod, sizes)) >= _LEAST_MEAN_AREA * len(sizes)
