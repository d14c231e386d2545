"""From a file or pasted text to a list of names."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from game import limits
from game.files import FileError, read_bytes, read_text
from game.names import results
from game.names.columns import Choice, choose
from game.names.header import SEARCHED_ROWS, is_wordy
from game.names.headings import folded
from game.names.rows import LINES, NamesError, Row, split_rows, with_plain_line_ends
from game.names.separators import find_separator

_TABLES = {".csv", ".tsv", ".tab"}
_WORKBOOKS = {".xlsx", ".xlsm", ".xls", ".numbers", ".ods"}
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAVE_AS_CSV = "this is a workbook or document, not plain text; save it as CSV"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # Around a list copied from a chat.
_TOTALS = {"total", "totals", "grand total"}


def read_names(path: Path, column: str | None = None) -> list[str]:
    """Read one name a line, or a CSV or TSV. `column` is a heading, a number from 1 or a letter."""
    suffix = path.suffix.lower()
    if suffix in _WORKBOOKS or _is_workbook(path):
        raise FileError(path, _SAVE_AS_CSV)
    try:
        return _parse(read_text(path).content, column, typed=suffix not in _TABLES)
    except NamesError as error:
        raise FileError(path, str(error)) from error


def parse_names(text: str, column: str | None = None) -> list[str]:
    """Read typed or pasted text, as `read_names` reads a .txt file."""
    if len(text.encode(errors="replace")) > limits.TEXT_BYTES:
        megabytes = limits.TEXT_BYTES // limits.MEGABYTE
        raise NamesError(f"the text is over the limit of {megabytes} MB")
    return _parse(text, column, typed=True)


def _is_workbook(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():  # A pipe can be read only once.
            return read_bytes(path, limits.TEXT_BYTES).startswith(_WORKBOOK_STARTS)
    return False


def _parse(text: str, column: str | None, *, typed: bool) -> list[str]:
    text = _CODE_FENCE.sub("", with_plain_line_ends(text.lstrip("\ufeff")))
    if text.startswith("{\\rtf"):
        raise NamesError("this is rich text; save it as plain text")
    if stated := _SEPARATOR_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = find_separator(text, typed=typed and column is None)
    typed = typed and separator == LINES
    rows = split_rows(text, separator, typed=typed)
    # The rest is read lazily, so that an overlong list is refused at once.
    top = list(islice(rows, limits.HORSES + SEARCHED_ROWS))
    names = list(_names(chain(top, rows), choose(top, column, typed=typed))) if top else []
    if not names:
        raise NamesError("there are no names in it")
    return names


def _names(rows: Iterable[Row], choice: Choice) -> Iterator[str]:
    exported = choice.header is not None and tuple(choice.header.cells.values()) == results.HEADINGS
    count = 0
    for row in _body(rows, choice):
        name = _joined([row.cells[column] for column in choice.columns if column in row.cells])
        name = results.unguarded(name) if exported else name
        if not name or (not exported and _is_total(name, row)):
            continue
        count += 1
        if count > limits.HORSES:
            raise NamesError(
                f"line {row.line}: the list is over the limit of {limits.HORSES:,} names"
            )
        if len(name) > limits.NAME_LENGTH:
            raise NamesError(
                f"line {row.line}: the name is {len(name):,} characters long, "
                f"over the limit of {limits.NAME_LENGTH} characters"
            )
        yield name


def _body(rows: Iterable[Row], choice: Choice) -> Iterator[Row]:
    header = choice.header
    for row in rows:
        if header and (
            row.line <= header.line or (len(row.cells) > 1 and row.cells == header.cells)
        ):
            continue
        if row.has_stray_quote:
            raise NamesError(f"line {row.line}: a double quote is opened and not closed")
        too_long = header and max(row.cells) >= header.width > 1
        too_short = row.width == 1 and 0 not in choice.columns and is_wordy(row.cells[0])
        if too_long or too_short:
            raise NamesError(
                f"line {row.line}: its cells do not line up with the columns; give it one for "
                "each, with double quotes around any that holds a comma or a semicolon"
            )
        yield row


def _joined(parts: list[str]) -> str:
    """Beside "First name", a column headed "Name" may hold the whole of it already."""
    longest = max(parts, key=len, default="")
    is_whole = " " in longest and all(f" {part} " in f" {longest} " for part in parts)
    return longest if is_whole else " ".join(parts)


def _is_total(name: str, row: Row) -> bool:
    others = [cell for cell in row.cells.values() if cell != name]
    return bool(others) and folded(name) in _TOTALS and not any(map(is_wordy, others))
