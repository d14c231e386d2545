"""The typeface, with the system's fonts filling in the characters that it lacks."""

import shutil
import subprocess
import sys
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

import arcade
import pyglet

FAMILY = "Liberation Sans"
DPI = 72

_FILES = ("Regular", "Bold")
# Liberation Sans has Latin, Greek and Cyrillic, and the punctuation and arrows used here.
_COVERED = (range(0x530), range(0x2010, 0x2027), range(0x2039, 0x203B), range(0x2190, 0x2196))
_USUAL_FALLBACKS = (
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Droid Sans Fallback",
    "DejaVu Sans",
)


class Face:
    """One size and weight, in pixels."""

    def __init__(self, size: int, bold: bool) -> None:
        _load_files()
        self.size = size
        self.weight = "bold" if bold else "normal"
        self._font: Any = pyglet.font.load(FAMILY, size, weight=self.weight, dpi=DPI)
        self._advances: dict[str, float] = {}

    def width(self, text: str) -> float:
        """Measuring a text also readies its characters for drawing."""
        return sum(self._advances.get(each) or self._measure(each) for each in text)

    def fitted(self, text: str, room: float) -> str:
        text = _drawable(text)
        if self.width(text[:300]) <= room and len(text) <= 300:
            return text
        room -= self.width("…")
        for index, character in enumerate(text):
            room -= self.width(character)
            if room < 0:
                return text[:index].rstrip() + "…"
        return text

    def wrapped(self, text: str, room: float) -> list[str]:
        lines = [""]
        for word in _drawable(text).split():
            if lines[-1] and self.width(f"{lines[-1]} {word}") > room:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".lstrip()
        return lines

    def _measure(self, character: str) -> float:
        # Windows and macOS find a font for any character by themselves.
        if sys.platform == "linux" and not any(ord(character) in span for span in _COVERED):
            for family in _families_for(ord(character) & ~0xFF):
                fallback = pyglet.font.load(family, self.size, dpi=DPI)
                if fallback not in self._font.fallbacks:
                    self._font.add_fallback(fallback)
        glyphs, _ = self._font.get_glyphs(character)
        self._advances[character] = sum(glyph.advance for glyph in glyphs)
        return self._advances[character]


@lru_cache(maxsize=48)
def face(size: int, bold: bool) -> Face:
    return Face(size, bold)


def _drawable(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    composed = unicodedata.normalize("NFC", text)
    return "".join(each if each.isprintable() else " " for each in composed)


@cache
def _load_files() -> None:
    for style in _FILES:
        arcade.load_font(f":system:fonts/ttf/Liberation/Liberation_Sans_{style}.ttf")


@cache
def _families_for(block: int) -> list[str]:
    families = [name for name in _USUAL_FALLBACKS if pyglet.font.have_font(name)]
    if matcher := shutil.which("fc-match"):
        with suppress(OSError, subprocess.SubprocessError):
            command = [matcher, "--format=%{family[0]}", f":charset={block + 0x42:x}"]
            families.append(subprocess.check_output(command, text=True, timeout=2))
    return [name for name in families if name and name != FAMILY]
