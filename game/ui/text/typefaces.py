"""The bundled typefaces."""

import sys
from pathlib import Path
from typing import NamedTuple

import arcade
import font_fredoka_one


class Typeface(NamedTuple):
    """One font file."""

    path: Path
    family: str
    full_name: str
    is_bold: bool
    simple: frozenset[str]
    """The characters that it has, and that need no shaping."""

    @property
    def pyglet_name(self) -> str:
        # On macOS pyglet ignores the weight of a font from a file, but knows it by its full name.
        return self.full_name if sys.platform == "darwin" else self.family


_LIBERATION = Path(arcade.resources.SYSTEM_PATH, "fonts", "ttf", "Liberation")
_SPANS = (" ~", "¡¬", "®ɏ", "Ḁẛ", "Ạỹ", "ΆΊ", "ΌΌ", "ΎΡ", "Σώ", "Ѐҁ", "Ҋӿ")  # First and last.
_LATIN_GREEK_CYRILLIC = frozenset("–—‘’‚“”„•…‹›€←↑→↓−").union(
    chr(code) for span in _SPANS for code in range(ord(span[0]), ord(span[1]) + 1)
)

REGULAR = Typeface(
    _LIBERATION / "Liberation_Sans_Regular.ttf",
    "Liberation Sans",
    "Liberation Sans",
    False,
    _LATIN_GREEK_CYRILLIC,
)
BOLD = Typeface(
    _LIBERATION / "Liberation_Sans_Bold.ttf",
    "Liberation Sans",
    "Liberation Sans Bold",
    True,
    _LATIN_GREEK_CYRILLIC,
)
DISPLAY = Typeface(
    Path(font_fredoka_one.font_directory, "FredokaOne-Regular.ttf"),
    "Fredoka One",
    "Fredoka One",
    False,
    frozenset("©·×–—‘’“”•…‹›−").union(map(chr, [*range(32, 127), *range(192, 256)])),
)
"""For Tricade's own words. It has few letters beyond English, so users' text is not set in it."""
