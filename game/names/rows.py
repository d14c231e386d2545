"""Splits text into rows of cells.

The csv module will not do: it takes the quotes out of `"Lucky" Jim`, and lets one stray quote
swallow the lines below it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from game.errors import UserError

LINES = "\n"  # As a separator, it makes each line one cell.

_MOST_COLUMNS = 16_384  # As in Excel.
_INVISIBLE = "\ufeff\u200b\x1a"  # A byte-order mark, a zero-width space and DOS's end of file.


class NamesError(UserError):
    """The text does not give a clear list of names."""

    def __init__(self, message: str, choices: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.choices = choices or {}
        """If a `column` would settle it: each one that might, by its label."""


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[int, str]  # The filled ones, by column from 0.
    width: int  # Counting the empty ones.
    after_gap: bool
    has_stray_quote: bool  # A cell opens a quote and does not close it.


def fullest(rows: Iterable[Row]) -> Row | None:
    return max(rows, key=lambda row: len(row.cells), default=None)


def with_plain_line_ends(text: str) -> str:
    return re.sub("\r\r?\n|[\r\v\f\x85\u2028\u2029]", "\n", text)


def split_rows(text: str, separator: str, *, typed: bool) -> Iterator[Row]:
    """The rows that hold something. In typed text, quotes that protect nothing are kept."""
    mark = re.escape(separator)
    space = rf"[^\S{mark}\n]*+"
    cell = re.compile(rf'{space}"((?:[^"]++|"")*+)"{space}(?=[{mark}\n]|\Z)|[^{mark}\n]*+')
    empty_rows = re.compile(rf"[\s{mark}]*\n")
    empty_cells = re.compile(rf"(?:(?!\n){mark})*+")
    at, line, counted = 0, 1, 0
    while at < len(text):
        if gap := empty_rows.match(text, at):
            at = gap.end()
        line, counted = line + text.count("\n", counted, at), at
        cells, column, stray = {}, 0, False
        while (found := cell.match(text, at)) and (skip := empty_cells.match(text, found.end())):
            if content := _content(found, typed):
                cells[column] = content
                stray |= found[1] is None and content[0] == '"' and content.count('"') % 2 == 1
            at, column = skip.end(), column + len(skip[0])
            if len(cells) > _MOST_COLUMNS:
                raise NamesError(f"line {line}: it is over the limit of {_MOST_COLUMNS:,} columns")
            if not skip[0]:
                break
        at += 1
        if cells:
            yield Row(line, cells, column + 1, gap is not None, stray and not typed)


def _content(cell: re.Match[str], typed: bool) -> str:
    quoted = cell[1]
    if quoted is None or (typed and not re.search('[",;\t\n]', quoted)):
        return _trimmed(cell[0])
    lines = map(_trimmed, quoted.replace('""', '"').split("\n"))
    return " ".join(filter(None, lines))


def _trimmed(text: str) -> str:
    return text.strip().strip(_INVISIBLE).strip()
