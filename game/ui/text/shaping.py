"""Turns a line of any script into glyphs in their places, from left to right."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from game.ui.text import segments
from game.ui.text.fallback import Face, faces_in, system_face
from game.ui.text.typefaces import Typeface

SUBPIXELS = 64  # HarfBuzz counts in whole numbers.
_EMBOLDENING = 0.025  # Of the size, for a script that has no bold font.


class Glyph(NamedTuple):
    font: hb.Font
    id: int
    x: float
    y: float
    """Up from the baseline."""


class Cluster(NamedTuple):
    """Characters that are drawn as one, such as a ligature, and the x of each edge."""

    start: int
    end: int
    leading: float
    trailing: float


@dataclass(frozen=True, slots=True)
class Line:
    """In pixels."""

    size: int
    width: float
    glyphs: list[Glyph]
    clusters: list[Cluster]
    """In the order of the text."""

    def caret_x(self, index: int) -> float:
        """The caret follows the character before it."""
        if not self.clusters:
            return 0
        place = bisect_right(self.clusters, index - 1, key=lambda cluster: cluster.start)
        start, end, leading, trailing = self.clusters[max(0, place - 1)]
        return leading + (trailing - leading) * min(1, (index - start) / (end - start))


class _Run(NamedTuple):
    start: int
    end: int
    level: int
    script: str | None
    face: Face


@lru_cache(maxsize=1024)
def shape(text: str, typeface: Typeface, size: int) -> Line:
    runs = list(_runs(text, typeface))
    pen, glyphs, clusters = 0.0, [], []
    for place in segments.visual_order([run.level for run in runs]):
        run = runs[place]
        font = _sized(run.face, size, typeface.is_bold)
        buffer = _shaped_run(text, run, font)
        ends = dict(pairwise([*sorted({info.cluster for info in buffer.glyph_infos}), run.end]))
        placed = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        for start, members in groupby(placed, lambda pair: pair[0].cluster):
            left = pen
            for info, position in members:
                x, y = pen + position.x_offset / SUBPIXELS, position.y_offset / SUBPIXELS
                glyphs.append(Glyph(font, info.codepoint, x, y))
                pen += position.x_advance / SUBPIXELS
            edges = (pen, left) if run.level % 2 else (left, pen)
            clusters.append(Cluster(start, ends[start], *edges))
    return Line(size, pen, glyphs, sorted(clusters))


def _runs(text: str, typeface: Typeface) -> Iterator[_Run]:
    """The longest stretches that have one direction, one script and one font."""
    levels = segments.embedding_levels(text)
    run = None
    for start, end in pairwise(segments.boundaries(text)):
        face = _face_for(text[start:end], typeface, run.face if run else None)
        script = _script(text[start])
        if run:
            is_same_script = None in (script, run.script) or script == run.script
            if is_same_script and (run.level, run.face) == (levels[start], face):
                run = run._replace(end=end, script=run.script or script)
                continue
            yield run
        run = _Run(start, end, levels[start], script, face)
    if run:
        yield run


def _face_for(grapheme: str, typeface: Typeface, previous: Face | None) -> Face:
    own = faces_in(typeface.path)[0]
    characters = segments.visible(grapheme)
    if not characters:
        return previous or own
    if not segments.is_emoji(grapheme):
        if own.has(characters):
            return own
        # Many fonts have a script's punctuation, or some of its letters. A word keeps to one.
        if previous and not previous.is_colour and previous.has(characters):
            return previous
    return system_face(grapheme, typeface.is_bold) or own


def _shaped_run(text: str, run: _Run, font: hb.Font) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(each) for each in text], run.start, run.end - run.start)
    buffer.direction = "rtl" if run.level % 2 else "ltr"
    # One font may hold both the Japanese and the Chinese forms of a character.
    if run.script == "Hani":
        buffer.language = "ja" if {"Hira", "Kana"} & set(map(_script, text)) else "zh-Hans"
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    return buffer


@cache
def _script(character: str) -> str | None:
    """None for what all scripts share, such as digits."""
    buffer = hb.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script


@lru_cache(maxsize=256)
def _sized(face: Face, size: int, is_bold: bool) -> hb.Font:
    font = hb.Font(face.font.face)
    font.scale = (size * SUBPIXELS,) * 2
    font.ppem = (size, size)  # Chooses among the sizes of a bitmap emoji font.
    font.set_variations({"wght": 700 if is_bold else 400})
    if is_bold and not face.is_colour and font.get_style_value(hb.StyleTag.WEIGHT) < 600:
        font.synthetic_bold = _EMBOLDENING
    return font
