"""A file or pasted text whose names are about to be entered, and the user's changes to them."""

from pathlib import Path

from game.draw.entries import Entry, entries_in, ticket_count
from game.files import FileError
from game.names.headings import Kind, kind_of
from game.names.photos import photo_column, photos_in
from game.names.reading import read_sheets
from game.names.selection import FAULTS, HEADING, Selection, likely_selections
from game.names.sheets import NamesError, Sheet
from game.names.tables import name_columns
from game.wording import counted, line_ranges, quoted, some

CODE_PAGES = {
    "Western": "cp1252",
    "Central Europe": "cp1250",
    "Cyrillic": "cp1251",
    "Greek": "cp1253",
    "Turkish": "cp1254",
    "Hebrew": "cp1255",
    "Arabic": "cp1256",
    "Baltic": "cp1257",
    "Vietnamese": "cp1258",
    "Thai": "cp874",
    "Chinese": "gb18030",
    "Chinese (Big5)": "cp950",
    "Japanese": "cp932",
    "Korean": "cp949",
    "Old Mac": "mac-roman",
}


class NameSource:
    def __init__(self, sheets: list[Sheet], path: Path | None = None, code_page: str = "") -> None:
        self.path = path
        self.code_page = code_page
        self.sheets = [sheet for sheet in sheets if sheet.rows]
        likeliest, *rivals = likely_selections(sheets)
        self.is_sheet_unclear = bool(rivals)
        self._show(likeliest)

    @classmethod
    def read(cls, path: Path) -> "NameSource":
        try:
            sheets, code_page = read_sheets(path)
            return cls(sheets, path, code_page)
        except NamesError as error:
            raise FileError(path, str(error)) from None

    @property
    def script(self) -> str:
        """The code page's everyday name, such as Cyrillic."""
        return next((name for name, page in CODE_PAGES.items() if page == self.code_page), "")

    @property
    def is_plain(self) -> bool:
        """Whether every line is simply a name, which leaves nothing to show or ask."""
        rows = self.selection.sheet.rows
        return len(self.columns) == 1 and self.count == len(rows)

    def use_sheet(self, name: str) -> None:
        self._show(Selection(next(sheet for sheet in self.sheets if sheet.name == name)))

    def use_script(self, script: str) -> None:
        if self.path is None:
            return
        try:
            sheets, _ = read_sheets(self.path, CODE_PAGES[script])
            selection = likely_selections(sheets)[0]
        except NamesError:
            raise FileError(self.path, f"it cannot be read as {script}") from None
        selection.marks = self.selection.marks
        if self.selection.columns and self.selection.header == selection.header:
            selection.choose(self.selection.columns, self.selection.spare)
        self.sheets, self.code_page = sheets, CODE_PAGES[script]
        self._show(selection)

    def use_columns(self, columns: list[int]) -> None:
        if columns != self.selection.columns:
            found, spare = name_columns(self.selection.sheet, self.selection.header)
            self.selection.choose(columns, spare if columns == found else [])
            self._recount()

    def mark(self, rows: range, keep: bool) -> None:
        self.selection.marks.update(dict.fromkeys(rows, keep))
        self._recount()

    def use_tickets(self, column: int | None) -> None:
        self.tickets, self.are_tickets_unclear = column, False
        self._recount()

    def use_photos(self, column: int | None) -> None:
        self.photo_column = column
        self._recount()

    def entries(self) -> list[Entry]:
        return list(entries_in(self.selection, self.tickets, self.photos.found))

    def unmark(self) -> None:
        self.selection.marks.clear()
        self._recount()

    def notes(self) -> list[str]:
        """What the user should know that the rows on screen may not show."""
        selection, notes = self.selection, []
        if self.code_page:
            notes.append(
                f"This file is not Unicode, and is read as {self.script} ({self.code_page}). "
                "If letters look wrong, change the encoding."
            )
        if others := [each.name for each in self.sheets if each is not selection.sheet]:
            notes.append(f"Other sheets are left out: {some(others, 6)}.")
        if self.faults:
            notes.append(f"Check {line_ranges(self.faults, 6)}: the cells may be mixed up.")
        if self.repeats:
            notes.append(f"Listed more than once: {self.repeats}. You choose what to do next.")
        if self.ticketless:
            notes.append(
                f"With 0 tickets, and so not in the draw: {line_ranges(self.ticketless, 6)}."
            )
        if missing := self.photos.missing:
            notes.append(f"No such photo beside the list: {line_ranges(missing, 6)}.")
        return [f"{problem}." for problem in self.bad_tickets.values()][:2] + notes

    def summary(self) -> str:
        if self.ticketless and not self.left_out:
            return f"{counted(self.count, 'name')}, {len(self.ticketless):,} with no tickets"
        if not self.left_out:
            return f"{counted(self.count, 'name')}, and nobody left out"
        return f"{counted(self.count, 'name')}. Left out: {line_ranges(self.left_out, 4)}"

    def _show(self, selection: Selection) -> None:
        self.selection = selection
        rows = selection.sheet.rows
        self.columns = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
        tickets = [
            at for at, cell in enumerate(selection.headings) if kind_of(cell) == Kind.TICKETS
        ]
        self.are_tickets_unclear = len(tickets) > 1
        self.tickets = tickets[0] if len(tickets) == 1 else None
        self.photo_column = photo_column(selection)
        self._recount()

    def _recount(self) -> None:
        selection = self.selection
        reasons = [(row.line, selection.reason(at)) for at, row in enumerate(selection.sheet.rows)]
        self.count = sum(not reason for _, reason in reasons)
        self.left_out = [line for line, reason in reasons if reason not in ("", HEADING)]
        self.faults = [line for line, reason in reasons if reason in FAULTS]
        self._count_tickets()
        self.photos = photos_in(
            selection, self.photo_column, self.path.parent if self.path else Path()
        )
        repeats = selection.repeats()
        self.repeats = some(repeats, 4)
        self.times = {id(row): len(rows) for rows in repeats.values() for row in rows}
        """By the row's identity, since a row of names has one line number for all."""

    def _count_tickets(self) -> None:
        self.ticketless: list[int] = []
        self.bad_tickets: dict[int, str] = {}
        """What is wrong, by line."""
        for row, name in self.selection.people() if self.tickets is not None else ():
            try:
                if not ticket_count(
                    row.cell(self.tickets or 0), f"Line {row.line}: {quoted(name)}"
                ):
                    self.ticketless.append(row.line)
            except NamesError as error:
                self.bad_tickets[row.line] = str(error)
