"""Unicode's rules for where one letter ends, and for which way each part of a line runs."""

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate, groupby

import bidi
import regex

_GRAPHEME = regex.compile(r"\X")
# U+FE0F asks for a symbol's emoji form, and U+FE0E for its text form.
_EMOJI = regex.compile(r"\p{Emoji_Presentation}(?!\ufe0e)|.[\ufe0f\u20e3\p{Emoji_Modifier}]")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


@lru_cache(maxsize=512)
def boundaries(text: str) -> tuple[int, ...]:
    """Where each grapheme starts, and the end. A grapheme is a letter with its marks."""
    return (0, *(match.end() for match in _GRAPHEME.finditer(text)))


def is_emoji(grapheme: str) -> bool:
    return _EMOJI.match(grapheme) is not None


def visible(text: str) -> str:
    """Without joiners, selectors and direction marks, for which a font needs no glyph."""
    return _INVISIBLE.sub("", text)


def is_right_to_left(text: str) -> bool:
    """The screens are in English, so only a line that is wholly right-to-left starts at the right.

    A lane's number or an English verb beside a name then stays where it is for any other name.
    """
    classes = [unicodedata.bidirectional(each) for each in text]
    first = next((each for each in classes if each in ("L", "R", "AL", "EN")), "L")
    return first in ("R", "AL") and "L" not in classes


def embedding_levels(text: str) -> list[int]:
    """Each character's level in the bidirectional algorithm. Odd levels run right to left."""
    # python-bidi gives levels only in its debugging report, one for each byte of UTF-8.
    report = bidi.get_display(text, base_dir="R" if is_right_to_left(text) else "L", debug=True)
    levels = re.findall(r"Level\(\s*(\d+)", report.rpartition("levels: [")[2])
    offsets = [0, *accumulate(len(each.encode()) for each in text)]
    return [int(levels[offset]) for offset in offsets[:-1]]


def visual_order(levels: list[int]) -> list[int]:
    """The indexes of runs with these levels, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for is_reversed, group in groupby(each >= level for each in levels):
            end = start + len(list(group))
            if is_reversed:
                order[start:end] = reversed(order[start:end])
            start = end
    return order
