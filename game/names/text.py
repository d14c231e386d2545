"""Splits a list, a CSV or a TSV into cells.

The csv module will not do: it takes the quotes out of `"Lucky" Jim`, and lets one stray quote
swallow the lines below it.
"""

import re
from collections.abc import Iterator
from itertools import islice

from game.names.headings import SEARCHED_ROWS, heads_names, surely_heads_names
from game.names.sheets import NamesError, Row, Sheet, check_size, tidied

_LINES = "\n"  # As a separator, it makes each line one cell.
_SAMPLE_LENGTH = 16_000  # Too short for any way of splitting it to pass the limit on columns.


def split_text(text: str, *, typed: bool = True, as_table: bool = False) -> Sheet:
    """In typed text a comma is part of a name, unless a heading or `as_table` says otherwise."""
    text = re.sub("\r\r?\n|[\r\v\f\x85\u2028\u2029]", "\n", text.lstrip("\ufeff")) + "\n"
    text = re.sub(r"(?m)^```\w*$", "", text)  # Around a list that was copied from a chat.
    if text.startswith("{\\rtf"):
        raise NamesError("this is rich text; save it as plain text")
    if stated := re.match(r'(?i)"?sep=(.)"?[,;\t ]*(?=\n)', text):
        return Sheet(list(_rows(text[stated.end() :], stated[1])))
    if not as_table and "\n" not in text.strip() and (names := _row_of_names(text, typed)):
        return Sheet([Row(names.line, [name]) for name in names.filled], is_typed=True)
    separator = _separator(text.lstrip("\n")[:_SAMPLE_LENGTH] + "\n", typed and not as_table)
    typed = typed and separator == _LINES
    return Sheet(list(_rows(text, separator, typed)), is_typed=typed)


def _row_of_names(text: str, typed: bool) -> Row | None:
    """A lone line may hold several names, though "Smith, Jo" is one."""
    marks, fewest = ("\t", 2) if "\t" in text.strip() else (";,", 3)
    splits = (row for mark in marks for row in _rows(text, mark, typed))
    row = next((row for row in splits if len(row.cells) >= fewest), None)
    return row if row and (typed or not any(map(heads_names, row.cells))) else None


def _separator(sample: str, typed: bool) -> str:
    splits = {mark: list(islice(_rows(sample, mark), SEARCHED_ROWS)) for mark in "\t;,|\n"}
    unquoted = re.sub('"[^"]*"', '""', sample)
    # A mark that always has a space after it may be punctuation, as in "Biscuit, Jr."
    tight = {mark for mark in splits if re.search(f"{re.escape(mark)}(?! )", unquoted)}
    for mark, rows in splits.items():
        is_doubtful = mark not in tight or (typed and mark != "\t")
        is_heading = heads_names if mark in tight else surely_heads_names
        for at, row in enumerate(rows):
            is_header = len(row.cells) > 1 and any(map(is_heading, row.cells))
            if is_header and (not is_doubtful or _share_split(rows[at + 1 :]) > 0.5):
                return mark
    if any(len(row.filled) > 1 for row in splits["\t"]):
        return "\t"
    if typed or any(heads_names(row.cells[0]) for row in splits[_LINES]):
        return _LINES
    best = max(";,", key=lambda mark: (_share_split(splits[mark]), mark in tight))
    return best if best in tight or _share_split(splits[best]) == 1 else _LINES


def _share_split(rows: list[Row]) -> float:
    return sum(len(row.cells) > 1 for row in rows) / max(1, len(rows))


def _rows(text: str, separator: str, typed: bool = False) -> Iterator[Row]:
    """`text` ends with a line end. In typed text, quotes that protect nothing are kept."""
    mark = re.escape(separator)
    space = rf"[^\S{mark}\n]*"
    cell = re.compile(rf'(?:{space}"([^"]*(?:""[^"]*){{0,99999}})"{space}|[^{mark}\n]*)[{mark}\n]')
    at, line, after_gap, stop = 0, 1, False, len(text.rstrip(f" \t\n{separator}"))
    while at < stop:
        end, is_stray = text.index("\n", at) + 1, False
        cells = text[at : end - 1].split(separator)
        if '"' in text[at:end]:
            cells, end = [], at
            while (not cells or text[end - 1] != "\n") and (found := cell.match(text, end)):
                end, quoted, plain = found.end(), found[1], found[0][:-1].strip()
                is_stray |= quoted is None and plain[:1] == '"' and plain.count('"') % 2 == 1
                as_typed = quoted is None or (typed and not re.search('[",;\t\n]', quoted))
                cells.append(plain if as_typed else quoted.replace('""', '"'))
                check_size(line, len(cells))
        check_size(line, len(cells))
        if any(cells := list(map(tidied, cells))):
            yield Row(line, cells, after_gap, is_stray and not typed)
        at, line, after_gap = end, line + text.count("\n", at, end), not any(cells)
