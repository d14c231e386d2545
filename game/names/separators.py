"""Works out what, if anything, parts the columns."""

import re
from itertools import islice

from game.names.header import SEARCHED_ROWS
from game.names.headings import heads_names
from game.names.rows import LINES, Row, split_rows

_SAMPLE_LENGTH = 50_000
_SAMPLE_ROWS = 200


def find_separator(text: str, *, typed: bool) -> str:
    """In typed text a comma is part of a name, unless a header shows that it is not."""
    sample = text.lstrip("\n")[:_SAMPLE_LENGTH]
    tables = {
        separator: list(islice(split_rows(sample, separator, typed=False), _SAMPLE_ROWS))
        for separator in "\t;,|"
    }
    # Judged first, as a cell that holds a comma can look like several.
    for separator, rows in tables.items():
        if _has_header(rows, typed and separator != "\t"):
            return separator
    if any(len(row.cells) > 1 for row in tables["\t"]):
        return "\t"
    lines = list(islice(split_rows(sample, LINES, typed=False), SEARCHED_ROWS))
    if typed or any(heads_names(row.cells[0]) for row in lines):
        return LINES
    separator = max(";,", key=lambda separator: _split_share(tables[separator]))
    share = _split_share(tables[separator])
    # A mark in only some lines, with a space after it, is punctuation: "Biscuit, Jr."
    unquoted = re.sub('"[^"]*"', "", sample)
    return separator if share == 1 or re.search(f"{separator}(?! )", unquoted) else LINES


def _has_header(rows: list[Row], must_be_even: bool) -> bool:
    for index, row in enumerate(rows[:SEARCHED_ROWS]):
        if row.width > 1 and any(map(heads_names, row.cells.values())):
            below = rows[index + 1 :]
            if not must_be_even or _split_share(below) > 0.5:
                return True
    return False


def _split_share(rows: list[Row]) -> float:
    return sum(row.width > 1 for row in rows) / max(1, len(rows))
