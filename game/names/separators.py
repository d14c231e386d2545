"""Works out what, if anything, parts the columns."""

import re
from dataclasses import dataclass
from itertools import islice

from game.names.header import SEARCHED_ROWS
from game.names.headings import could_be_a_name, heads_names
from game.names.rows import LINES, Row, split_rows

_SAMPLE_LENGTH = 30_000  # Too short for any way of splitting it to pass the limit on columns.
_SAMPLE_ROWS = 200


@dataclass(frozen=True, slots=True)
class _Trial:
    """The start of the text, split one way."""

    separator: str
    rows: list[Row]
    is_punctuation: bool  # It has a space after it every time, as in "Biscuit, Jr."

    def has_header(self, typed: bool) -> bool:
        doubtful = self.is_punctuation or (typed and self.separator != "\t")
        return any(
            row.width > 1
            and any(map(self._is_heading, row.cells.values()))
            and (not doubtful or self.split_share(index + 1) > 0.5)
            for index, row in enumerate(self.rows[:SEARCHED_ROWS])
        )

    def split_share(self, start: int = 0) -> float:
        rows = self.rows[start:]
        return sum(row.width > 1 for row in rows) / max(1, len(rows))

    def _is_heading(self, cell: str) -> bool:
        return heads_names(cell) and not (self.is_punctuation and could_be_a_name(cell))


def find_separator(text: str, *, typed: bool) -> str:
    """In typed text a comma is part of a name, unless a header shows that it is not."""
    sample = text.lstrip("\n")[:_SAMPLE_LENGTH]
    tabs, semicolons, commas, bars, lines = (_try(sample, mark) for mark in "\t;,|" + LINES)
    for trial in (tabs, semicolons, commas, bars):
        if trial.has_header(typed):
            return trial.separator
    if any(len(row.cells) > 1 for row in tabs.rows):
        return tabs.separator
    if typed or any(heads_names(row.cells[0]) for row in lines.rows[:SEARCHED_ROWS]):
        return LINES
    best = max(semicolons, commas, key=lambda one: (one.split_share(), not one.is_punctuation))
    return LINES if best.is_punctuation and best.split_share() < 1 else best.separator


def _try(sample: str, separator: str) -> _Trial:
    rows = list(islice(split_rows(sample, separator, typed=False), _SAMPLE_ROWS))
    unquoted = re.sub('"[^"]*"', '""', sample)
    return _Trial(separator, rows, not re.search(f"{re.escape(separator)}(?! )", unquoted))
