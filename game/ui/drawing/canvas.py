"""Drawing in layout units, which keep the same proportions in a window of any size."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

import arcade
from PIL import Image, ImageDraw

from game.ui.drawing.batches import Words, load_letters
from game.ui.drawing.films import Film, Placed, Surface
from game.ui.drawing.layers import Compositor, Layer
from game.ui.drawing.quads import Blend, QuadRenderer
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import to_texture
from game.ui.text import fonts
from game.ui.text.typefaces import BOLD, DISPLAY, REGULAR, Typeface

# Every layout has at least this much room, and the window's shape adds to one side.
LEAST_WIDTH = 1100
LEAST_HEIGHT = 720
LINE_SPACING = 1.3

WHITE: Colour = (255, 255, 255, 255)
BLACK: Colour = (0, 0, 0, 255)
INK: Colour = (24, 18, 48, 255)

Align = Literal["left", "centre", "right"]
_ALIGNMENT = {"left": 0, "centre": 0.5, "right": 1}


def faded(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(colour[3] * min(max(opacity, 0), 1)))


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue, alpha = (
        round(a + (b - a) * share) for a, b in zip(colour, other, strict=True)
    )
    return red, green, blue, alpha


class Canvas:
    """Collects what to draw; nothing reaches the GPU until `flush`."""

    def __init__(self) -> None:
        self.renderer = QuadRenderer()
        self.scale = 1.0
        self.area = Rect(0, 0, LEAST_WIDTH, LEAST_HEIGHT)
        self.layers = [Layer(None)]
        self.is_playful = False
        """Whether text that names no typeface is set in the display face, where that can."""
        self._pixels = (LEAST_WIDTH, LEAST_HEIGHT)
        self._compositor = Compositor(self.renderer)
        self._film: Film | None = None
        self._plain = self.renderer.plain
        fade = Image.new("RGBA", (4, 32), WHITE)
        fade.putalpha(Image.linear_gradient("L").rotate(180).resize(fade.size))
        self._fade = to_texture(fade)
        disc = Image.new("RGBA", (192, 192), (255, 255, 255, 0))
        ImageDraw.Draw(disc).ellipse((0, 0, 191, 191), WHITE)
        self._disc = to_texture(disc.reduce(4))
        self._corner = to_texture(disc.crop((0, 0, 96, 96)).reduce(6))

    def begin(self, width: int, height: int, scale: float | None = None) -> None:
        self._pixels = (max(1, width), max(1, height))
        self.scale = scale or min(self._pixels[0] / LEAST_WIDTH, self._pixels[1] / LEAST_HEIGHT)
        self.area = Rect(0, 0, self._pixels[0] / self.scale, self._pixels[1] / self.scale)
        self.layers = [Layer(None)]
        self.is_playful = False

    def layer(self, clip: Rect | None = None) -> None:
        """Start drawing over everything so far. Within one layer, text is on top."""
        if not (self.layers[-1].quads or self.layers[-1].words):
            self.layers.pop()
        self.layers.append(Layer(clip))

    @contextmanager
    def blending(self, blend: Blend) -> Iterator[None]:
        clip = self.layers[-1].clip
        self.layer(clip)
        self.layers[-1].blend = blend
        yield
        self.layer(clip)

    @contextmanager
    def opaque(self, is_opaque: bool = True) -> Iterator[None]:
        """What is drawn now is upright and opaque, and may move to the nearest whole pixel.

        That costs much less.
        """
        self.layer(self.layers[-1].clip)
        yield
        self.layers[-1].opaque = len(self.layers[-1].quads) if is_opaque else 0

    def end_in_bands(self, spans: Iterable[tuple[float, float]]) -> None:
        """This layer's opaque pictures fill these bands, each a top and a foot.

        Those that stay the same from frame to frame, with all that is on them, cost much less.
        """
        self.layers[-1].bands = [
            (self._pixels[1] - foot * self.scale, self._pixels[1] - top * self.scale)
            for top, foot in spans
        ]
        self.layer(self.layers[-1].clip)

    @contextmanager
    def tilted(self, degrees: float, clip: Rect) -> Iterator[None]:
        self.layer(clip)
        first = len(self.layers) - 1
        yield
        for layer in self.layers[first:] if degrees else ():
            layer.tilt, layer.clip = degrees, clip
        self.layer()

    def flush(self, background: Colour) -> None:
        """To the window."""
        self._compositor.draw(self.layers, self.scale, self._window(), background)

    def flush_to_film(self, background: Colour | None) -> Film:
        """With no background it draws over the film's last picture."""
        if self._film is None or self._film.size != self._pixels:
            self._film = Film(self._pixels)
        self._compositor.draw(self.layers, self.scale, self._film, background)
        return self._film

    def show_film(self, background: Colour | None) -> None:
        """Flush to the film, and copy it to the window."""
        film, window = self.flush_to_film(background), self._window()
        window.use()
        window.paste([Placed(film, 0, self._pixels[1])])

    def photograph(self, background: Colour | None) -> Image.Image:
        """Flush to an image, in place of the window."""
        return self.flush_to_film(background).image()

    def picture(
        self,
        texture: arcade.Texture,
        x: float,
        y: float,
        width: float,
        height: float,
        angle: float = 0,
        tint: Colour = WHITE,
    ) -> None:
        """Centred on (x, y). A negative width mirrors it."""
        scale = self.scale
        quad = (
            texture,
            x * scale,
            self._pixels[1] - y * scale,
            width * scale,
            height * scale,
            angle,
            tint,
        )
        self.layers[-1].quads.append(quad)

    def snapped(self, length: float) -> float:
        """To a whole number of pixels, so that neighbouring pictures meet without a seam."""
        return round(length * self.scale) / self.scale

    def fill(self, rect: Rect, colour: Colour, radius: float = 0) -> None:
        scale = self.scale
        left, top = round(rect.x * scale) / scale, round(rect.y * scale) / scale
        width = round(rect.right * scale) / scale - left
        height = round(rect.bottom * scale) / scale - top
        if width <= 0 or height <= 0:
            return
        x, y = left + width / 2, top + height / 2
        bend = int(min(radius, width / 2, height / 2) * scale) / scale
        self.picture(self._plain, x, y, width, height - 2 * bend, 0, colour)
        if bend:
            across, down = (width - bend) / 2, (height - bend) / 2
            for side in (-1, 1):
                self.picture(self._plain, x, y + side * down, width - 2 * bend, bend, 0, colour)
            for turn, (dx, dy) in enumerate(((-1, -1), (1, -1), (1, 1), (-1, 1))):
                self.picture(
                    self._corner, x + dx * across, y + dy * down, bend, bend, 90 * turn, colour
                )

    def fade_down(self, rect: Rect, colour: Colour) -> None:
        """From that colour at the top to nothing at the foot."""
        self.picture(self._fade, rect.cx, rect.cy, rect.width, rect.height, 0, colour)

    def outline(self, rect: Rect, colour: Colour, thickness: float = 2) -> None:
        thickness = max(thickness, 1 / self.scale)
        for cut in (rect.cut_top, rect.cut_bottom, rect.cut_left, rect.cut_right):
            self.fill(cut(thickness)[0], colour)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.picture(self._disc, x, y, 2 * radius, 2 * radius, 0, colour)

    def oval(self, x: float, y: float, across: float, down: float, colour: Colour) -> None:
        """`across` and `down` are its radii."""
        self.picture(self._disc, x, y, 2 * across, 2 * down, 0, colour)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], colour: Colour, thickness: float
    ) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        angle = math.degrees(math.atan2(dy, dx))
        self.picture(
            self._plain,
            start[0] + dx / 2,
            start[1] + dy / 2,
            math.hypot(dx, dy),
            thickness,
            angle,
            colour,
        )

    def text(
        self,
        text: str,
        rect: Rect,
        size: float,
        colour: Colour,
        align: Align = "left",
        bold: bool = False,
        typeface: Typeface | None = None,
        edge: Colour | None = None,
    ) -> float:
        """One line, centred in the rect's height and shortened to its width. Returns its width."""
        font = self._font(size, bold, typeface, text)
        text = font.fitted(text, rect.width * self.scale + 1)
        width = font.width(text)
        if text.strip():
            x = rect.x * self.scale + (rect.width * self.scale - width) * _ALIGNMENT[align]
            baseline = self._pixels[1] - rect.cy * self.scale - font.size * 0.35
            self.layers[-1].words.append(Words(text, font, round(x), round(baseline), colour, edge))
        return width / self.scale

    def lettering(
        self,
        text: str,
        rect: Rect,
        size: float,
        colour: Colour = WHITE,
        align: Align = "left",
        typeface: Typeface = DISPLAY,
    ) -> float:
        """As `text`, with an edge that stands out from any ground."""
        edge = INK if sum(colour[:3]) > 280 else WHITE
        return self.text(text, rect, size, colour, align, True, typeface, (*edge[:3], colour[3]))

    def prepare_lettering(self, characters: str, size: float) -> None:
        """Paint them now, so that none holds up a frame later."""
        load_letters(self.renderer, self._font(size, True, DISPLAY, characters), characters)

    def paragraph(
        self, text: str, rect: Rect, size: float, colour: Colour, align: Align = "left"
    ) -> None:
        """As many lines as fit, from the top."""
        wrap = self.wrap_evenly if align == "centre" else self.wrap
        lines, rows = wrap(text, rect.width, size), rect.rows(size * LINE_SPACING)
        if rows:
            lines[len(rows) - 1 :] = [" ".join(lines[len(rows) - 1 :])]
        typeface = self.typeface_for(text)
        for line, row in zip(lines, rows, strict=False):
            self.text(line, row, size, colour, align, typeface=typeface)

    def typeface_for(self, text: str, bold: bool = False) -> Typeface:
        if self.is_playful and DISPLAY.simple.issuperset(text.replace("\n", "")):
            return DISPLAY
        return BOLD if bold else REGULAR

    def wrap(self, text: str, width: float, size: float) -> list[str]:
        return self._font(size, text=text).wrapped(text, width * self.scale)

    def wrap_evenly(self, text: str, width: float, size: float) -> list[str]:
        """As many lines as `wrap` gives, of much the same length."""
        lines = self.wrap(text, width, size)
        if len(lines) == 1:
            return lines
        share = self.text_width(text, size) / len(lines) + 3 * size
        even = self.wrap(text, min(width, share), size)
        return even if len(even) == len(lines) else lines

    def paragraph_height(self, text: str, width: float, size: float) -> float:
        return len(self.wrap(text, width, size)) * size * LINE_SPACING if text else 0

    def text_width(
        self, text: str, size: float, bold: bool = False, typeface: Typeface | None = None
    ) -> float:
        return self._font(size, bold, typeface, text).width(text) / self.scale

    def scroll_text(self, text: str, caret: int, width: float, size: float) -> tuple[str, float]:
        """What a field shows of its text so that the caret is in view, and the caret's offset."""
        shown, x = self._font(size, typeface=REGULAR).scrolled(text, caret, width * self.scale)
        return shown, x / self.scale

    def _font(
        self, size: float, bold: bool = False, typeface: Typeface | None = None, text: str = ""
    ) -> fonts.Font:
        if typeface is DISPLAY and not DISPLAY.simple.issuperset(text):
            typeface = BOLD
        typeface = typeface or self.typeface_for(text, bold)
        return fonts.font(typeface, max(4, round(size * self.scale)))

    def _window(self) -> Surface:
        window = arcade.get_window()
        return Surface(window.ctx.screen, self._pixels, window.get_pixel_ratio())
