"""Which cells of a sheet are people's names, and why each other row is left out."""

import unicodedata
from collections.abc import Iterator, Sequence

from game import limits
from game.names import results
from game.names.headings import SUMMARY, Kind, heads_names, kind_of
from game.names.sheets import NamesError, Row, Sheet
from game.names.tables import find_end, find_header, name_columns

HEADING = "the heading"
FAULTS = ("a double quote is not closed", "more cells than headings")


def checked_name(name: str, what: str = "a name") -> str:
    if len(name := name.strip()) > limits.NAME_LENGTH:
        raise NamesError(f"{what} is over the limit of {limits.NAME_LENGTH} characters")
    return name


def person(name: str) -> str:
    """Equal for two ways of typing one name."""
    return unicodedata.normalize("NFKC", " ".join(name.casefold().split()))


class Selection:
    """Rows go by their index in `sheet.rows`. With no `columns`, the user must be asked."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.marks: dict[int, bool] = {}  # The rows that the user has kept or left out.
        self.header = find_header(sheet)
        self.choose(*name_columns(sheet, self.header))

    @property
    def headings(self) -> list[str]:
        return [] if self.header is None else self.sheet.rows[self.header].cells

    def heading(self, column: int) -> str:
        return "" if self.header is None else self.sheet.rows[self.header].cell(column)

    def headed(self, kind: Kind) -> int | None:
        return next((at for at, cell in enumerate(self.headings) if kind_of(cell) == kind), None)

    def choose(self, columns: Sequence[int], spare: Sequence[int] = ()) -> None:
        """`columns` hold the parts of a name, and `spare` stands in where they are empty."""
        rows, is_exported = self.sheet.rows, tuple(self.headings) == results.HEADINGS
        self.columns, self.spare = list(columns), list(spare)
        names = [_joined(row, columns) or _joined(row, spare) for row in rows]
        self.names = list(map(results.unguarded, names)) if is_exported else names
        start = 0 if self.header is None else self.header + 1
        end = len(rows) if self.header is None else find_end(self.sheet, self.header)
        self._reasons = ["above the heading"] * (start - 1) + [HEADING] * (start > 0)
        is_table = sum(len(row.filled) > 1 for row in rows[start:end]) >= (end - start) / 2
        self._reasons += [self._fault(at, is_table, is_exported) for at in range(start, end)]
        self._reasons += ["in another table"] * (len(rows) - end)

    def reason(self, at: int) -> str:
        """Why the row is left out, or nothing if it is not."""
        if at not in self.marks:
            return self._reasons[at]
        return ("" if self.names[at] else "no name") if self.marks[at] else "your choice"

    def people(self) -> Iterator[tuple[Row, str]]:
        pairs = zip(self.sheet.rows, self.names, strict=True)
        return (pair for at, pair in enumerate(pairs) if not self.reason(at))

    def repeats(self) -> dict[str, list[Row]]:
        found: dict[str, tuple[str, list[Row]]] = {}
        for row, name in self.people():
            found.setdefault(person(name), (name, []))[1].append(row)
        return {name: rows for name, rows in found.values() if len(rows) > 1}

    def checked_names(self, most: int) -> list[str]:
        names: list[str] = []
        for row, name in self.people():
            if len(names) == most:
                raise NamesError(f"line {row.line}: the list is over the limit of {most:,} names")
            names.append(checked_name(name, f"line {row.line}: a name"))
        if not names:
            raise NamesError("there are no names in it")
        return names

    def _fault(self, at: int, is_table: bool, is_exported: bool) -> str:
        row, name, headings = self.sheet.rows[at], self.names[at], self.headings
        if row.has_stray_quote:
            return FAULTS[0]
        if len(headings) > 1 and any(row.cells[len(headings) :]):
            return FAULTS[1]
        if row.cells == headings and (len(headings) > 1 or row.after_gap):
            return HEADING
        if not name:
            return "no name"
        if len(row.filled) == 1:
            return "a title or a note" if is_table and row.after_gap else ""
        return "not a person" if SUMMARY.fullmatch(name) and not is_exported else ""


def likely_selections(sheets: list[Sheet]) -> list[Selection]:
    """One for each sheet that may hold the names. With more than one, the user must be asked."""
    if not (every := [Selection(sheet) for sheet in sheets if sheet.rows]):
        raise NamesError("there are no names in it")
    return [each for each in every if any(map(heads_names, each.headings))] or every


def _joined(row: Row, columns: Sequence[int]) -> str:
    """Beside "First name", a column headed "Name" may hold the whole of it already."""
    parts = list(filter(None, map(row.cell, columns)))
    longest = max(parts, key=len, default="")
    is_whole = " " in longest and all(f" {part} " in f" {longest} " for part in parts)
    return longest if is_whole else " ".join(parts)
