"""Finds the row of headings, if there is one. Whatever is above it is a title."""

import re

from game.names.headings import could_be_a_name, heads_names, kind_of
from game.names.rows import NamesError, Row, fullest

SEARCHED_ROWS = 10

_LONGEST_TITLE = 3  # Rows, in a single column, where a title looks just like names.
_NO_WORD = re.compile(r"[\W\d_]*|[^\s@]++@[^\s.]++\.\S++|n/?a|tb[acd]|dn[fs]|none", re.I)


def is_wordy(cell: str) -> bool:
    """Whether it could be a name, rather than a number, a date, an address or a placeholder."""
    return not _NO_WORD.fullmatch(cell)


def find_header(rows: list[Row], *, typed: bool, chosen: bool) -> Row | None:
    """`chosen` says that the user has picked a column by its position."""
    top = rows[:SEARCHED_ROWS]
    if all(len(row.cells) == 1 for row in rows):
        return _of_list(top, typed, chosen)
    named = fullest(row for index, row in enumerate(top) if _heads_table(row, top[:index]))
    if named and len(named.cells) > 1:
        return named
    first = next(row for row in rows if len(row.cells) > 1)
    below = [row for row in rows if row.line > first.line]
    if any(_stands_out(cell, column, below) for column, cell in first.cells.items()):
        return first
    return named


def _of_list(top: list[Row], typed: bool, chosen: bool) -> Row | None:
    (first_cell,) = top[0].cells.values()
    found = top[0] if kind_of(first_cell) and not typed else None
    for index, row in enumerate(top[: _LONGEST_TITLE + 1]):
        (cell,) = row.cells.values()
        if not heads_names(cell) or (typed and could_be_a_name(cell)):
            continue
        if found and (could_be_a_name(cell) or index > 1):
            continue
        if index == 0 or row.after_gap or not (typed or could_be_a_name(cell)):
            found = row
        elif not chosen:
            raise NamesError(
                f'line {row.line}: "{cell}" may be a name, or a heading under a title; use '
                f'--column "{cell}" to start below it, or --column 1 to keep every line',
                {"Below the heading": cell, "Every line": "1"},
            )
    return found


def _heads_table(row: Row, above: list[Row]) -> bool:
    headings = [cell for cell in row.cells.values() if heads_names(cell)]
    under_title = row.after_gap or all(len(other.cells) < len(row.cells) for other in above)
    return any(under_title or not could_be_a_name(cell) for cell in headings)


def _stands_out(cell: str, column: int, below: list[Row]) -> bool:
    """A well-known heading that is not repeated below, or a word above nothing but numbers."""
    others = [row.cells[column] for row in below if column in row.cells]
    if kind_of(cell) and not could_be_a_name(cell):
        return cell not in others
    return is_wordy(cell) and bool(others) and not any(map(is_wordy, others))
