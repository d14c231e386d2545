"""The bundled typefaces."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

import arcade


@dataclass(frozen=True, eq=False)
class Typeface:
    """One font file."""

    path: Path
    family: str
    full_name: str
    is_bold: bool
    simple: re.Pattern[str]
    """Matches a run of the characters that it has, and that need no shaping."""

    @property
    def pyglet_name(self) -> str:
        # On macOS pyglet ignores the weight of a font from a file, but knows it by its full name.
        return self.full_name if sys.platform == "darwin" else self.family


_LIBERATION = Path(arcade.resources.SYSTEM_PATH, "fonts", "ttf", "Liberation")
_LATIN_GREEK_CYRILLIC = re.compile(
    r"[ -~¡-¬®-ɏḀ-ẛẠ-ỹΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁҊ-ӿ–—‘’‚“”„•…‹›€←↑→↓−]*",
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
