"""Each seat's marker. Its shape and number tell it apart, as well as its colour."""

from functools import cache

import arcade
from PIL import Image, ImageDraw

from game.ui.drawing.canvas import INK, Canvas
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import to_texture
from game.ui.text.typefaces import DISPLAY

_COLOURS: tuple[Colour, ...] = (
    (255, 150, 40, 255),
    (95, 200, 255, 255),
    (255, 130, 205, 255),
    (240, 245, 150, 255),
)
# A circle, a square, a triangle and a diamond: corners, turn, and a radius that evens their areas.
_SHAPES = ((48, 0, 0.43), (4, 0, 0.55), (3, 180, 0.65), (4, 45, 0.56))
_ROOM = 1.5
_SIDE = 384


def seat_colour(seat: int) -> Colour:
    return _COLOURS[seat - 1]


def marker(canvas: Canvas, seat: int, x: float, y: float, size: float) -> None:
    canvas.picture(_texture(seat), x, y, size * _ROOM, size * _ROOM)
    number = Rect(x, y, 0, 0).centred(size, size)
    canvas.text(str(seat), number, round(size * 0.52), INK, "centre", typeface=DISPLAY)


@cache
def _texture(seat: int) -> arcade.Texture:
    corners, turn, radius = _SHAPES[seat - 1]
    image = Image.new("RGBA", (_SIDE, _SIDE), (*INK[:3], 0))
    circle = (_SIDE / 2, _SIDE / 2, _SIDE * radius / _ROOM)
    ImageDraw.Draw(image).regular_polygon(circle, corners, turn, seat_colour(seat), INK, 18)
    return to_texture(image.reduce(4))
