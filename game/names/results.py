"""Results as a CSV in which a spreadsheet runs nothing and changes nothing."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass

HEADINGS = ("Place", "Number", "Name", "Distance", "Seed")

_GUARD = "'"
# Excel set to another language starts a new cell at a semicolon, even inside quotes.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = re.compile(rf"{_CELL_START}(?=\s*[-=+@＝＋－＠{_GUARD}]|\"+[-=+@])")
_GUARDED = re.compile(_CELL_START + _GUARD)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?![a-z])"
_VALUE = re.compile(rf"true|false|#\S+[!?]|#n/a|(?=.*\d)(?:[\d\W]|e|[ap]m|{_MONTH})+", re.I)
_PLAIN_DIGITS = 11  # Excel shows a longer number as 1.2E+11, and rounds it past 15 digits.


@dataclass(frozen=True, slots=True)
class Result:
    place: int
    number: int
    name: str
    distance: int


def results_csv(rows: Iterable[Result], seed: int) -> bytes:
    shown_seed = seed if len(str(seed)) <= _PLAIN_DIGITS else f"{_GUARD}{seed}"
    cells = ((r.place, r.number, as_text(r.name), r.distance, shown_seed) for r in rows)
    return spreadsheet(HEADINGS, cells)


def spreadsheet(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(headings)
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def unguarded(cell: str) -> str:
    """The name that an exported cell stands for."""
    return _GUARDED.sub("", cell)


def as_text(name: str) -> str:
    """With an apostrophe before what would turn into a formula, a number or a date."""
    cell = _FORMULA.sub(_GUARD, name)
    return _GUARD + cell if _VALUE.fullmatch(name) and not cell.startswith(_GUARD) else cell
