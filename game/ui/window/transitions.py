"""An iris that opens on each new screen, and cards that rise into place.

Both change only the picture: a screen takes input from its first frame.
"""

import math
from functools import cached_property

import arcade
from PIL import Image, ImageDraw

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import to_texture
from game.ui.screens.screen import Screen
from game.ui.widgets.prizes import popped

SECONDS = 0.25
_RISE = 46
# A frame that loaded a screen is long, and must not use up its transition.
_LONGEST_STEP = 1 / 15


class Transitions:
    def __init__(self) -> None:
        self.is_on = False
        self._screen: Screen | None = None
        self._card_owner: Screen | None = None
        self._iris = self._card = 1.0
        """How far along each is."""

    @property
    def is_moving(self) -> bool:
        return min(self._iris, self._card) < 1

    def update(self, seconds: float) -> bool:
        """Say whether the picture has changed."""
        was_moving = self.is_moving
        step = min(seconds, _LONGEST_STEP) / SECONDS
        self._iris, self._card = min(1, self._iris + step), min(1, self._card + step)
        return was_moving

    def draw(self, canvas: Canvas, shown: list[Screen], colour: Colour) -> None:
        """Call once the screens are composed."""
        first_card = shown[-1].gui.card_layer
        owner = None if first_card is None else shown[-1]
        if self.is_on and self._screen and shown[0] is not self._screen:
            self._iris = 0.1
        elif self.is_on and owner and not self._card_owner:
            self._card = 0
        self._screen, self._card_owner = shown[0], owner
        if first_card is not None:
            for layer in canvas.layers[first_card:]:
                layer.drop = _RISE * (1 - popped(self._card, length=1))
        if self._iris < 1:
            self._draw_iris(canvas, colour)

    def _draw_iris(self, canvas: Canvas, colour: Colour) -> None:
        area = canvas.area
        side = math.hypot(area.width, area.height) * math.sin(self._iris * math.pi / 2)
        hole = Rect(*map(canvas.snapped, area.centred(side, side)))
        canvas.layer()
        canvas.picture(self._hole, hole.cx, hole.cy, hole.width, hole.height, 0, colour)
        for strip in area.around(hole):
            canvas.fill(strip, colour)

    @cached_property
    def _hole(self) -> arcade.Texture:
        image = Image.new("RGBA", (768, 768), "white")
        ImageDraw.Draw(image).ellipse((2, 2, 765, 765), (255, 255, 255, 0))
        return to_texture(image.reduce(2))
