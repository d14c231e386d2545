"""A typeface at one size: measuring, shortening and wrapping text."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

import pyglet

from game.ui.text.typefaces import Typeface

if TYPE_CHECKING:
    from game.ui.text.shaping import Line

DPI = 72

# No line shows more characters than this, which bounds the work on a very long text.
_LONGEST_LINE = 600
# Controls, line breaks, and halves of surrogate pairs. Joiners and direction marks are kept.
_UNDRAWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_RIGHT_TO_LEFT_MARK = "\u200f"


class Font:
    """Sizes and widths are in pixels."""

    def __init__(self, typeface: Typeface, size: int) -> None:
        _register(typeface)
        self.typeface = typeface
        self.size = size
        self.weight = "bold" if typeface.is_bold else "normal"
        self._font: Any = pyglet.font.load(typeface.pyglet_name, size, weight=self.weight, dpi=DPI)
        # The least size of a sheet of glyphs. pyglet's own takes a megabyte for each font.
        self._font.texture_width = self._font.texture_height = max(256, 2 * size)
        self._advances: dict[str, float] = {}
        # A screen measures the same few words on every frame.
        self.width = lru_cache(256)(self._width)

    def is_simple(self, text: str) -> bool:
        """Whether pyglet can draw it, a character at a time."""
        return self.typeface.simple.issuperset(text)

    def shaped(self, text: str) -> "Line":
        from game.ui.text.shaping import shape

        return shape(_drawable(text[:_LONGEST_LINE]), self.typeface, self.size)

    def _width(self, text: str) -> float:
        if not self.is_simple(text) and not self.is_simple(text := _drawable(text)):
            return self.shaped(text).width
        return sum(self._advances.get(each) or self._advance(each) for each in text)

    def fitted(self, text: str, room: float) -> str:
        """As it is drawn: if it is too wide, it ends in an ellipsis after a whole letter."""
        is_whole = len(text) <= _LONGEST_LINE
        text = _drawable(text[:_LONGEST_LINE])
        if is_whole and self.width(text) <= room:
            return text
        ends = self._boundaries(text)
        fitting = bisect_right(ends, room, key=lambda end: self.width(_elided(text[:end])))
        return _elided(text[: ends[max(0, fitting - 1)]])

    def wrapped(self, text: str, room: float) -> list[str]:
        lines = [""]
        for word in _drawable(text).split():
            if lines[-1] and self.width(f"{lines[-1]} {word}") > room:
                lines.append("")
            # Chinese, Japanese and Thai put no spaces between words.
            while not (lines[-1] or self.is_simple(word)) and (end := self._break(word, room)):
                lines.insert(-1, word[:end])
                word = word[end:]
            lines[-1] = f"{lines[-1]} {word}".lstrip()
        return lines

    def broken(self, word: str, room: float) -> list[str]:
        """In pieces that each fit, even if that takes a break in the middle of a word."""
        pieces = []
        while end := self._break(word, room):
            pieces.append(word[:end])
            word = word[end:]
        return [*pieces, word]

    def scrolled(self, text: str, caret: int, room: float) -> tuple[str, float]:
        """What a field shows of its text so that the caret is in view, and the caret's x."""
        first = max(0, caret - _LONGEST_LINE // 2)
        text, caret = text[first : first + _LONGEST_LINE], caret - first
        starts = [start for start in self._boundaries(text) if start <= caret]
        hidden = bisect_left(
            starts, True, key=lambda start: self.width(text[start:caret]) <= room - self.size
        )
        start = starts[min(hidden, len(starts) - 1)]
        shown, before = self.fitted(text[start:], room), _drawable(text[start:caret])
        if self.is_simple(shown):
            return shown, self.width(before)
        return shown, self.shaped(shown).caret_x(len(before))

    def _break(self, word: str, room: float) -> int:
        """Where a word that is wider than a line is broken, or 0 if it fits."""
        if self.width(word) <= room:
            return 0
        ends = self._boundaries(word[:_LONGEST_LINE])
        fitting = bisect_right(ends, room, key=lambda end: self.width(word[:end]))
        return ends[max(1, fitting - 1)] % len(word)

    def _boundaries(self, text: str) -> "range | tuple[int, ...]":
        if self.is_simple(text):
            return range(len(text) + 1)
        from game.ui.text.segments import boundaries

        return boundaries(text)

    def _advance(self, character: str) -> float:
        glyphs, _ = self._font.get_glyphs(character)
        self._advances[character] = sum(glyph.advance for glyph in glyphs)
        return self._advances[character]


@lru_cache(maxsize=48)
def font(typeface: Typeface, size: int) -> Font:
    return Font(typeface, size)


def _drawable(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return _UNDRAWABLE.sub(" ", unicodedata.normalize("NFC", text))


def _elided(text: str) -> str:
    classes = map(unicodedata.bidirectional, reversed(text))
    last = next((each for each in classes if each in ("L", "R", "AL")), "L")
    # The mark keeps the ellipsis at the cut end of a right-to-left word.
    return text.rstrip() + "…" + ("" if last == "L" else _RIGHT_TO_LEFT_MARK)


@cache
def _register(typeface: Typeface) -> None:
    pyglet.font.add_file(typeface.path.read_bytes())
