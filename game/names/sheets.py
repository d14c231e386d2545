"""A file's cells, whatever its format."""

from typing import NamedTuple

from game import limits
from game.errors import UserError

_INVISIBLE = "\ufeff\u200b\x1a"  # A byte-order mark, a zero-width space and DOS's end of file.


class NamesError(UserError):
    """The input does not give a clear list of names."""


class Row(NamedTuple):
    line: int
    cells: list[str]
    after_gap: bool = False
    has_stray_quote: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class Sheet(NamedTuple):
    rows: list[Row]  # Only those that hold something.
    name: str = ""
    is_typed: bool = False  # A plain list, in which a heading is the exception.


def tidied(cell: str) -> str:
    """On one line, with nothing blank at either end."""
    if "\n" in cell:
        return " ".join(filter(None, map(tidied, cell.split("\n"))))
    return cell.strip().strip(_INVISIBLE).strip()


def check_size(line: int, columns: int) -> None:
    if line > limits.TABLE_LINES:
        raise NamesError(f"it is over the limit of {limits.TABLE_LINES:,} lines")
    if columns > limits.TABLE_COLUMNS:
        raise NamesError(f"line {line}: it is over the limit of {limits.TABLE_COLUMNS:,} columns")
