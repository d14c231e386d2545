"""`--names` and the options that go with it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from game.cli.name_account import account, race_account
from game.cli.output import remark
from game.files import FileError
from game.names.headings import SEARCHED_ROWS, Kind, folded, kind_of
from game.names.reading import read_sheets
from game.names.selection import FAULTS, Selection, checked_name, likely_selections
from game.names.sheets import NamesError, Sheet
from game.wording import printable, quoted, some


def _checked_encoding(name: str | None) -> str | None:
    try:
        "".encode(name or "utf-8")
    except (LookupError, ValueError):
        raise BadParameter(f"there is no encoding {name!r}; try utf-8, cp1250 or cp1252") from None
    return name


def typed_text(text: str, what: str) -> str:
    """A name or the like from the command line, trimmed."""
    if not text.strip():
        raise BadParameter(f"{what} is empty")
    try:
        # Bytes that are not text in the terminal's encoding arrive as lone surrogates.
        return checked_name(text, what=what).encode(errors="replace").decode()
    except NamesError as error:
        raise BadParameter(str(error)) from None


Names = Annotated[
    Path | None, Option(metavar="FILE", help="Names, one a line, or a CSV, TSV or workbook.")
]
SheetName = Annotated[str | None, Option(metavar="WHICH", help="The sheet's name or number.")]
Column = Annotated[
    str | None, Option(metavar="WHICH", help="The names' heading, number or letter.")
]
Tickets = Annotated[
    str | None,
    Option(metavar="WHICH", help="The tickets' heading, number or letter, or none for one each."),
]
Lines = Annotated[
    str | None, Option(metavar="RANGES", help="The lines to take names from, such as 2-30,35.")
]
Encoding = Annotated[
    str | None,
    Option(metavar="NAME", callback=_checked_encoding, help="The file's encoding, such as cp1250."),
]


@dataclass(frozen=True, slots=True)
class NameOptions:
    names: Path | None
    sheet: str | None = None
    column: str | None = None
    lines: str | None = None
    encoding: str | None = None
    tickets: str | None = None

    def read(self, most: int) -> list[str]:
        """The file's names, for a race."""
        with self.selected(most) as selection:
            if selection is None:
                return []
            for sentence in race_account(selection):
                self._remark(sentence)
            return selection.checked_names(most)

    @contextmanager
    def selected(self, most: int) -> Iterator[Selection | None]:
        """The file's people, if there is a file. A `NamesError` inside is put down to it.

        What was chosen and what was left out goes to standard error.
        """
        if self.names is None:
            for option in ("sheet", "column", "lines", "encoding", "tickets"):
                if getattr(self, option):
                    raise BadParameter(f"--{option} needs --names")
            yield None
            return
        try:
            encoding = self.encoding or None
            sheets, assumed = read_sheets(self.names, encoding, as_table=bool(self.column))
            if assumed:
                advice = "if letters are wrong, use --encoding, such as --encoding cp1250"
                self._remark(f"this is not Unicode, and was read as {assumed}; {advice}")
            selection = self._select(sheets)
            selection.checked_names(most)
            for sentence in account(selection, sheets):
                self._remark(sentence)
            yield selection
        except NamesError as error:
            raise FileError(self.names, str(error)) from None

    def tickets_column(self, selection: Selection) -> int | None:
        wanted, headings = (self.tickets or "").strip(), selection.headings
        if wanted.casefold() == "none":
            return None
        columns = [at for at, cell in enumerate(headings) if kind_of(cell) == Kind.TICKETS]
        if wanted:
            position = _position(wanted)
            columns = _headed(headings, wanted) or ([] if position is None else [position])
            if not columns:
                raise _ask_for_column(f"there is no column {quoted(wanted)}", selection, "tickets")
        if len(columns) > 1:
            raise _ask_for_column("more than one column may hold tickets", selection, "tickets")
        if columns:
            label = f"{columns[0] + 1} {quoted(selection.heading(columns[0]))}".strip()
            self._remark(f"took tickets from column {label}")
        elif any(len(row.filled) > len(selection.columns) for row, _ in selection.people()):
            self._remark("each row has one ticket; --tickets can choose a column of them")
        return next(iter(columns), None)

    def _remark(self, sentence: str) -> None:
        remark(printable(f"{self.names}: {sentence}"))

    def _select(self, sheets: list[Sheet]) -> Selection:
        selection = _choose_sheet(sheets, self.sheet)
        rows = selection.sheet.rows
        if self.column:
            _choose_column(selection, self.column.strip())
        elif not selection.columns:
            raise _ask_for_column("it is not clear which column holds the names", selection)
        elif not self.lines and _heading_may_be_a_name(selection):
            line, cell = rows[selection.header or 0].line, quoted(selection.heading(0))
            raise NamesError(
                f"line {line}: {cell} may be a name, or a heading under a title; use "
                f"--column {cell} to start below it, or --column 1 to keep every line"
            )
        if self.lines:
            spans = _spans(self.lines)
            selection.marks = {
                at: any(row.line in span for span in spans) for at, row in enumerate(rows)
            }
        for at, row in enumerate(rows):
            if (reason := selection.reason(at)) in FAULTS:
                advice = "put double quotes around a cell that holds a comma, or use --lines"
                raise NamesError(f"line {row.line}: {reason}; {advice}")
        return selection


def _choose_sheet(sheets: list[Sheet], wanted: str | None) -> Selection:
    options = some(f"{at} {quoted(each.name)}" for at, each in enumerate(sheets, 1))
    advice = f"use --sheet with its name or number. The sheets are {options}"
    if wanted:
        if not any(each.name for each in sheets):
            raise NamesError("--sheet is for a workbook, and this is plain text")
        named = [each for each in sheets if each.name.casefold() == wanted.casefold()]
        sheets = named or [each for at, each in enumerate(sheets, 1) if str(at) == wanted]
        if not sheets:
            raise NamesError(f"there is no sheet {quoted(wanted)}; {advice}")
    selection, *rivals = likely_selections(sheets)
    if rivals:
        raise NamesError(f"it is not clear which sheet holds the names; {advice}")
    return selection


def _choose_column(selection: Selection, wanted: str) -> None:
    top, position = selection.sheet.rows[:SEARCHED_ROWS], _position(wanted)
    if position is not None and not any(row.cell(position) for row in selection.sheet.rows):
        position = None
    # "B" or "7" may well be in a cell, so only the header can give it another meaning.
    if position is None and not wanted.isdecimal():
        headers = [at for at, row in enumerate(top) if _headed(row.cells, wanted)]
        if headers and selection.header not in headers:
            selection.header = max(headers, key=lambda at: len(top[at].filled))
    matches = _headed(selection.headings, wanted)
    if len(matches) > 1:
        raise _ask_for_column(f"more than one column is headed {quoted(wanted)}", selection)
    if matches:
        selection.choose(matches)
    elif position is None:
        raise _ask_for_column(f"there is no column {quoted(wanted)}", selection)
    else:
        if _heading_may_be_a_name(selection):
            selection.header = None
        selection.choose([position])


def _heading_may_be_a_name(selection: Selection) -> bool:
    """In a typed list, with other lines straight above it."""
    sheet, header = selection.sheet, selection.header or 0
    return sheet.is_typed and header > 0 and not sheet.rows[header].after_gap


def _headed(cells: list[str], heading: str) -> list[int]:
    exact = [at for at, cell in enumerate(cells) if cell and cell.casefold() == heading.casefold()]
    words = folded(heading)
    return exact or [at for at, cell in enumerate(cells) if words and folded(cell) == words]


def _position(wanted: str) -> int | None:
    if re.fullmatch("0?[1-9][0-9]{0,4}", wanted):
        return int(wanted) - 1
    if not re.fullmatch("[A-Za-z]{1,2}", wanted):
        return None
    digits = [ord(letter) - ord("A") + 1 for letter in wanted.upper()]
    return int(sum(digit * 26**power for power, digit in enumerate(digits[::-1]))) - 1


def _ask_for_column(problem: str, selection: Selection, option: str = "column") -> NamesError:
    labels: dict[int, str] = {}
    for row in selection.sheet.rows[selection.header or 0 :][:SEARCHED_ROWS]:
        labels = {at: cell for at, cell in enumerate(row.cells) if cell} | labels
    options = some(f"{at + 1} {quoted(labels[at])}" for at in sorted(labels))
    how = "its heading or number"
    if selection.header is None:
        how = "its heading, or its number if it has none"
    return NamesError(f"{problem}; use --{option} with {how}. The columns are {options}")


def _spans(text: str) -> list[range]:
    spans = []
    for part in text.split(","):
        found = re.fullmatch(r"([0-9]{1,9})(?:([-–])([0-9]{1,9})?)?", "".join(part.split()))
        if not found or int(found[3] or found[1]) < int(found[1]):
            raise BadParameter(f"--lines takes ranges such as 2-30,35,40-; not {part!r}")
        last = int(found[3] or (10**9 if found[2] else found[1]))
        spans.append(range(int(found[1]), last + 1))
    return spans
