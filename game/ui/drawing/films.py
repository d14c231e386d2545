"""What can be drawn on: the window, or a film, which keeps its picture from frame to frame.

Software OpenGL copies a film thirty times as fast as it draws a sprite of the same size, but only
if the two have the same layout in memory. So a film is stored as the window is: blue first, and
from the top row down.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import arcade
from arcade.gl import Framebuffer
from PIL import Image
from pyglet import gl
from pyglet.math import Mat4, Vec3

from game.ui.drawing.skin import Colour

Box = tuple[int, int, int, int]
"""Left, foot, right and top, in pixels from the bottom left."""


class Placed(NamedTuple):
    film: "Film"
    left: int
    top: int


class Surface:
    def __init__(self, buffer: Framebuffer, size: tuple[int, int], density: float = 1) -> None:
        """`density` is the pixels in one of the buffer's own units."""
        self.size = size
        self._buffer, self._density = buffer, density
        self._is_top_down = not buffer.is_default
        self._box: Box = (0, 0, *size)

    def use(self) -> None:
        self._buffer.use()
        width, height = (round(side / self._density) for side in self.size)
        self._buffer.viewport = (0, 0, width, height)
        self.clip(None)

    def clear(self, colour: Colour) -> None:
        # arcade would also clear the unused depth buffer, which is slow in software.
        gl.glClearColor(*(channel / 255 for channel in colour))
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def project(self, drop: int = 0, tilt: float = 0) -> None:
        """What is drawn next is that many pixels lower, and turned anticlockwise by `tilt`."""
        window = arcade.get_window()
        projection = _projection(*self.size, drop, tilt, self._is_top_down)
        if window.projection != projection:
            window.projection = projection

    def clip(self, box: Box | None) -> None:
        self._box = left, foot, right, top = box or (0, 0, *self.size)
        first, last = sorted((self._row(foot), self._row(top)))
        left, first, right, last = (round(n / self._density) for n in (left, first, right, last))
        self._buffer.scissor = box and (left, first, max(0, right - left), last - first)

    def paste(self, films: Iterable[Placed], drop: int = 0) -> None:
        least_x, least_y, most_x, most_y = self._box
        least_x, least_y = max(least_x, 0), max(least_y, 0)
        most_x, most_y = min(most_x, self.size[0]), min(most_y, self.size[1])
        source: Surface = self
        for film, x, y in films:
            (width, height), y = film.size, y - drop
            # Cropped here, since the driver makes no quick copy of what it has to crop.
            left, right = max(x, least_x), min(x + width, most_x)
            foot, top = max(y - height, least_y), min(y, most_y)
            if left < right and foot < top:
                if film is not source:
                    (source := film)._read_from()
                gl.glBlitFramebuffer(
                    *(left - x, y - foot, right - x, y - top),
                    *(left, self._row(foot), right, self._row(top)),
                    gl.GL_COLOR_BUFFER_BIT,
                    gl.GL_NEAREST,
                )
        if source is not self:
            self._read_from()

    def _read_from(self) -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._buffer.glo)  # type: ignore[attr-defined]

    def _row(self, y: int) -> int:
        return self.size[1] - y if self._is_top_down else y


class Film(Surface):
    def __init__(self, size: tuple[int, int]) -> None:
        context = arcade.get_window().ctx
        texture = context.texture(size, filter=(context.NEAREST, context.NEAREST))
        texture.use()
        # arcade has no way to ask for blue first.
        layout = gl.GL_BGRA, gl.GL_UNSIGNED_BYTE
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, *layout, None)
        super().__init__(context.framebuffer(color_attachments=[texture]), size)

    def image(self) -> Image.Image:
        return Image.frombytes("RGBA", self.size, self._buffer.read(components=4)).convert("RGB")

    def discard(self) -> None:
        """arcade would free it only when a window flips, which an export never does."""
        self._buffer.color_attachments[0].delete()  # type: ignore[no-untyped-call]
        self._buffer.delete()  # type: ignore[no-untyped-call]


@lru_cache(maxsize=16)
def _projection(width: int, height: int, drop: int, tilt: float, is_top_down: bool) -> Mat4:
    foot, top = (height + drop, drop) if is_top_down else (drop, height + drop)
    level = Mat4.orthogonal_projection(0, width, foot, top, -100, 100)
    if not tilt:
        return level
    middle, turn = Vec3(width / 2, height / 2, 0), math.radians(tilt)
    turned = Mat4.from_translation(middle) @ Mat4.from_rotation(turn, Vec3(0, 0, 1))
    return level @ turned @ Mat4.from_translation(-middle)
