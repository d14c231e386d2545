"""Small pieces of the sentences that users read."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import groupby, islice

from game.limits import MEGABYTE

# Comparing words is slow, and a file may hold thousands of them.
_LONGEST_WORD = 60
_MOST_CHOICES = 300
_QUOTED_LENGTH = 60


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would obey."""
    return "".join(
        ascii(each)[1:-1] if unicodedata.category(each) in ("Cc", "Cs") else each for each in text
    )


def quoted(text: str) -> str:
    """In quotes and cut short, or nothing if it is empty."""
    short = text if len(text) <= _QUOTED_LENGTH else text[: _QUOTED_LENGTH - 1] + "…"
    return f'"{printable(short)}"' if text else ""


def closest(word: str, choices: Iterable[str]) -> str:
    """The choice that the word is most likely a typo of, or ""."""
    some = list(islice(choices, _MOST_CHOICES))
    return "".join(get_close_matches(word[:_LONGEST_WORD], some, n=1, cutoff=0.65))


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A suggestion to put at the end of a message, or nothing."""
    close = closest(word, choices)
    return f"; did you mean `{close}`?" if close else ""


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def slug(title: str) -> str:
    """The title as part of a file's name. It may be empty."""
    return re.sub(r"[\W_]+", "-", title.lower())[:40].strip("-")


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def megabytes(size: int) -> str:
    return f"{size // MEGABYTE} MB"


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number:,}{ending or 'th'}"


def some(items: Iterable[str], most: int = 30) -> str:
    """The first few, and a count of the rest."""
    every = list(items)
    return ", ".join(every[:most]) + (f" and {len(every) - most:,} more" if every[most:] else "")


def line_ranges(lines: Iterable[int], most: int = 30) -> str:
    """Such as "lines 2-4, 7"."""
    numbers = sorted(set(lines))
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    ranges = (f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"line{'s' * (len(numbers) > 1)} {some(ranges, most)}"
