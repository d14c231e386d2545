"""A picture is a list of layers, which the compositor draws in order."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from pyglet import gl

from game.ui.drawing.bands import Band, BandCache
from game.ui.drawing.batches import Batch, Words
from game.ui.drawing.films import Box, Placed, Surface
from game.ui.drawing.quads import Blend, Quad, QuadRenderer
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.tiles import TileCache

_WORTH_STARTING = 10
"""Quads."""


@dataclass
class Layer:
    clip: Rect | None
    quads: list[Quad] = field(default_factory=list)
    words: list[Words] = field(default_factory=list)
    blend: Blend = "over"
    opaque: int = 0
    """So many of its first quads are upright, and hide all that is under them."""
    bands: list[Band] = field(default_factory=list)
    drop: float = 0
    """How far below its place it is shown, while it slides in."""
    tilt: float = 0
    """Degrees anticlockwise, about the middle of the window."""


class _Work(NamedTuple):
    """A layer, with films in place of as many of its quads as can be."""

    under: list[Placed]
    quads: list[Quad]
    over: list[Placed]


class Compositor:
    def __init__(self, renderer: QuadRenderer) -> None:
        self._renderer = renderer
        self._batches: list[Batch] = []
        self._bands = BandCache(renderer)
        self._tiles = TileCache(renderer)

    def draw(
        self, layers: Sequence[Layer], scale: float, target: Surface, background: Colour | None
    ) -> None:
        """`scale` is the pixels in a layout unit."""
        works = [self._work_for(layer, target.size) for layer in layers]
        target.use()
        if background and not _hides_all(layers[0], works[0], scale, target.size):
            target.clear(background)
        self._batches += [Batch(self._renderer) for _ in layers[len(self._batches) :]]
        for batch, layer, work in zip(self._batches, layers, works, strict=False):
            drop = round(layer.drop * scale)
            target.project(drop, layer.tilt)
            target.clip(layer.clip and _box(layer.clip, scale, target.size[1] - drop))
            target.paste(work.under, drop)
            batch.draw(work.quads, layer.words, layer.blend)
            target.paste(work.over, drop)
            if len(work.quads) > _WORTH_STARTING:
                # Software OpenGL then draws it on another core, while the next is being packed.
                gl.glFlush()
        for batch in self._batches[len(layers) :]:
            batch.clear()
        target.clip(None)
        self._bands.end_frame()
        self._tiles.end_frame(target.size)

    def _work_for(self, layer: Layer, size: tuple[int, int]) -> _Work:
        if layer.tilt or not layer.opaque:
            return _Work([], layer.quads, [])
        quads, count = layer.quads, layer.opaque
        needed, baked = self._bands.split(quads, layer.bands, size[0])
        tiles = [quads[n] for n in needed if n < count]
        rest = [quads[n] for n in needed[len(tiles) :]]
        placed = self._tiles.placed(tiles, size)
        return _Work([], tiles + rest, baked) if placed is None else _Work(placed, rest, baked)


def _hides_all(layer: Layer, work: _Work, scale: float, size: tuple[int, int]) -> bool:
    """Whether its films cover the target, in rows from the top, each from the left."""
    if layer.drop or (layer.clip and _box(layer.clip, scale, size[1]) != (0, 0, *size)):
        return False
    covered_to = size[1]
    films = sorted([*work.under, *work.over], key=lambda each: (-each.top, each.left))
    for top, row in groupby(films, lambda each: each.top):
        right, foot = 0, 0
        for film, left, _ in row:
            if left <= right < size[0]:
                right, foot = max(right, left + film.size[0]), max(foot, top - film.size[1])
        if right >= size[0] and top >= covered_to:
            covered_to = min(covered_to, foot)
    return covered_to == 0


def _box(clip: Rect, scale: float, top: int) -> Box:
    left, right = round(clip.x * scale), round(clip.right * scale)
    return left, top - round(max(clip.y, clip.bottom) * scale), right, top - round(clip.y * scale)
