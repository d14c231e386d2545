"""Finds, among the system's font files, one that has a character which the typeface lacks."""

import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from game.ui.text.segments import is_emoji, visible

# How the names of the files that browsers choose begin, best first. Others are opened only for a
# character that none of these has.
_PREFERRED = (
    *("segoeui", "seguiemj", "nirmala", "msyh", "yugoth", "malgun", "leelawui", "seguisym"),
    *("applecoloremoji", "geezapro", "arialhb", "kohinoor", "hiraginosansgb", "applesdgothic"),
    *("notocoloremoji", "notosans", "sourcehansans", "wqy", "droidsansfallback", "dejavusans"),
)
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# HarfBuzz cannot draw a font that has none of these, such as macOS's newest PingFang.
_DRAWABLE_TABLES = {"glyf", "CFF ", "CFF2", "CBDT", "sbix"}
_COLOUR_TABLES = {"COLR", "CBDT", "sbix"}


@dataclass(frozen=True, eq=False)
class Face:
    """One font of a file, at no size in particular."""

    font: hb.Font
    is_colour: bool
    weight: float
    is_plain: bool
    """Neither slanted nor narrow."""

    def has(self, characters: str) -> bool:
        return all(self.font.get_nominal_glyph(ord(each)) for each in characters)


@cache
def faces_in(path: Path) -> list[Face]:
    """A damaged or unreadable file has none."""
    try:
        blob = hb.Blob.from_file_path(path)
    except (hb.HarfBuzzError, UnicodeError):
        return []
    faces = []
    for index in range(hb.Face(blob).count):
        font = hb.Font(hb.Face(blob, index))
        tables, style = set(font.face.table_tags), font.get_style_value
        if tables & _DRAWABLE_TABLES:
            is_plain = not style(hb.StyleTag.ITALIC) and style(hb.StyleTag.WIDTH) >= 100
            is_colour = bool(tables & _COLOUR_TABLES)
            faces.append(Face(font, is_colour, style(hb.StyleTag.WEIGHT), is_plain))
    return faces


@lru_cache(maxsize=4096)
def system_face(grapheme: str, is_bold: bool) -> Face | None:
    """The best font with all of a grapheme, or else with its base character."""
    characters = visible(grapheme)
    for wanted in (characters, characters[:1]):
        second_best = None
        for face in _system_faces(is_bold):
            if face.has(wanted):
                if face.is_colour == is_emoji(grapheme):
                    return face
                second_best = second_best or face
        if second_best:
            return second_best
    return None


def _system_faces(is_bold: bool) -> Iterator[Face]:
    for rank in range(len(_PREFERRED) + 1):
        yield from _ranked_faces(rank, 700 if is_bold else 400)


@cache
def _ranked_faces(rank: int, weight: int) -> list[Face]:
    faces = [face for path, own in _font_files().items() if own == rank for face in faces_in(path)]
    return sorted(faces, key=lambda face: (not face.is_plain, abs(face.weight - weight)))


@cache
def _font_files() -> dict[Path, int]:
    """Each with its place among the preferred ones."""
    files = {}
    for folder in font_folders():
        for parent, _, names in sorted(os.walk(folder)):
            for name in sorted(names):
                key = name.lower().replace(" ", "")
                # LastResort has a placeholder for every character.
                if key.endswith(_SUFFIXES) and not key.startswith("lastresort"):
                    ranks = (n for n, start in enumerate(_PREFERRED) if key.startswith(start))
                    files[Path(parent, name)] = next(ranks, len(_PREFERRED))
    return files


def font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (`Path.home` raises if there is none)
    if sys.platform == "win32":
        local = os.environ.get("LOCALAPPDATA", home / "AppData" / "Local")
        windows = os.environ.get("WINDIR", "C:/Windows")
        return [Path(windows, "Fonts"), Path(local, "Microsoft", "Windows", "Fonts")]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library" / "Fonts"]
    shared = ["/usr/share", "/usr/local/share", *os.environ.get("XDG_DATA_DIRS", "").split(":")]
    own = os.environ.get("XDG_DATA_HOME") or home / ".local" / "share"
    roots = dict.fromkeys(Path(root) for root in (*shared, own) if root)
    return [*(root / "fonts" for root in roots), home / ".fonts"]
