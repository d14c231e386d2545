"""Draws one layer: its quads, and then its words."""

import string
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from weakref import WeakSet

import arcade
import pyglet

from game.ui.drawing.quads import Blend, Quad, QuadRenderer
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import to_texture
from game.ui.text.fonts import DPI, Font
from game.ui.text.lettering import letter

_LARGEST_COUNTER = 80
"""In pixels."""


class Words(NamedTuple):
    text: str
    font: Font
    x: int
    y: int
    colour: Colour
    edge: Colour | None = None
    """With one, it is lettering."""


class _Painted(NamedTuple):
    """Part of a shaped line, and its centre, measured from the start of the baseline."""

    texture: arcade.Texture
    x: float
    y: float
    is_colour: bool


class Batch:
    """Labels are costly to make and cheap to keep, so they are reused from frame to frame."""

    def __init__(self, renderer: QuadRenderer) -> None:
        self._renderer = renderer
        self._text = pyglet.graphics.Batch()
        self._labels: dict[Words, pyglet.text.Label] = {}
        self._painted: dict[tuple[str, Font], list[_Painted]] = {}
        self._counters: WeakSet[Font] = WeakSet()

    def draw(self, quads: list[Quad], words: list[Words], blend: Blend) -> None:
        shaped = [each for each in words if not each.font.is_simple(each.text)]
        simple = [each for each in words if each.font.is_simple(each.text)]
        for each in simple:
            if each.edge and each.font not in self._counters and _is_counter(each):
                # A score or a clock would otherwise hold up a frame for each new digit.
                self._counters.add(each.font)
                load_letters(self._renderer, each.font, string.digits)
        lettered = [quad for each in simple if each.edge for quad in _lettered(each)]
        self._renderer.draw(quads + self._quads_for(shaped) + lettered, blend)
        words = [each for each in simple if not each.edge]
        self._update_labels(words)
        if words:
            self._text.draw()

    def clear(self) -> None:
        self._update_labels([])
        self._painted = {}

    def _quads_for(self, shaped: list[Words]) -> list[Quad]:
        before, self._painted = self._painted, {}
        quads: list[Quad] = []
        for text, font, x, y, colour, edge in shaped:
            painted = self._painted.get((text, font)) or before.get((text, font))
            self._painted[text, font] = painted = painted or _paint(text, font)
            for texture, across, up, is_colour in painted:
                tint = (255, 255, 255, colour[3]) if is_colour else colour
                if edge and not is_colour:
                    drop, size = font.size / 12, texture.size
                    quads.append((texture, x + across + drop, y + up - drop, *size, 0, edge))
                quads.append((texture, x + across, y + up, texture.width, texture.height, 0, tint))
        return quads

    def _update_labels(self, wanted: list[Words]) -> None:
        spare = self._labels
        self._labels = {words: spare.pop(words) for words in wanted if words in spare}
        # Moving or tinting a label is far cheaper than laying its text out again.
        by_text = {words[:2]: words for words in spare}
        for words in wanted:
            if words in self._labels:
                continue
            if twin := by_text.pop(words[:2], None):
                label = self._labels[words] = spare.pop(twin)
                label.position = (words.x, words.y, 0)
                if twin.colour != words.colour:
                    label.color = words.colour
            else:
                self._labels[words] = self._label(words)
        for label in spare.values():
            label.delete()

    def _label(self, words: Words) -> pyglet.text.Label:
        return pyglet.text.Label(
            words.text,
            words.x,
            words.y,
            font_name=words.font.typeface.pyglet_name,
            font_size=words.font.size,
            weight=words.font.weight,
            dpi=DPI,
            color=words.colour,
            batch=self._text,
        )


def load_letters(renderer: QuadRenderer, font: Font, characters: str) -> None:
    font.width(characters)  # Measuring a character for the first time is slow too.
    for character in characters:
        for texture in _letter(character, font.typeface.path, font.size)[:2]:
            renderer.load(texture)


def _is_counter(words: Words) -> bool:
    return words.font.size <= _LARGEST_COUNTER and words.text[-1].isdigit()


@lru_cache(maxsize=256)
def _lettered(words: Words) -> list[Quad]:
    """Every edge goes under every face, so that the letters join up."""
    edges: list[Quad] = []
    faces: list[Quad] = []
    pen = float(words.x)
    for character in words.text:
        if not character.isspace():
            edge, face, across, up = _letter(character, words.font.typeface.path, words.font.size)
            place = (round(pen) + across, words.y + up, edge.width, edge.height, 0)
            edges.append((edge, *place, words.edge or words.colour))
            faces.append((face, *place, words.colour))
        pen += words.font.width(character)
    return edges + faces


@lru_cache(maxsize=600)
def _letter(
    character: str, file: Path, size: int
) -> tuple[arcade.Texture, arcade.Texture, float, float]:
    edge, face, x, y = letter(character, file, size)
    return to_texture(edge), to_texture(face), x, y


def _paint(text: str, font: Font) -> list[_Painted]:
    from game.ui.text.raster import paint

    return [
        _Painted(to_texture(image), left + image.width / 2, top - image.height / 2, is_colour)
        for image, left, top, is_colour in paint(font.shaped(text))
    ]
