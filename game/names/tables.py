"""Finds the table of people in a sheet: its header, its names' columns and its end."""

from itertools import takewhile

from game.names.headings import (
    SEARCHED_ROWS,
    Kind,
    heads_names,
    is_wordy,
    kind_of,
    surely_heads_names,
)
from game.names.sheets import Row, Sheet

_SEARCHED_COLUMNS = 200
_LONGEST_TITLE = 3  # Rows, in a single column, where a title looks just like names.


def find_header(sheet: Sheet) -> int | None:
    """The fullest row that heads names, or else a first row that is unlike those below."""
    top = _corner(sheet.rows)
    widths = [len(row.filled) for row in top]
    is_list = max(widths) <= 1
    found = []
    for at, row in enumerate(top[: _LONGEST_TITLE + 1] if is_list else top):
        # "Horse" or "Guest" could be an entry, so it counts only where a table could start.
        is_start = row.after_gap or all(width < widths[at] for width in widths[:at])
        is_heading = heads_names if is_start and not sheet.is_typed else surely_heads_names
        if any(map(is_heading, row.cells)):
            found.append(at)
    if is_list:
        labelled = 0 if kind_of(sheet.rows[0].filled[0]) and not sheet.is_typed else None
        return 1 if found[:2] == [0, 1] else next(iter(found), labelled)
    if named := [at for at in found if name_columns(sheet, at)[0]] or found:
        return max(named, key=lambda at: widths[at])
    first = next(at for at, width in enumerate(widths) if width > 1)
    return first if _count_headings(top[first], top[first + 1 :]) else None


def name_columns(sheet: Sheet, header: int | None) -> tuple[list[int], list[int]]:
    """The parts of a name, if that is clear, and those to use where the first are empty."""
    below = _corner(sheet.rows[0 if header is None else header + 1 :])
    if header is not None:
        below[1:] = takewhile(lambda row: not row.after_gap, below[1:])
    headings = [] if header is None else sheet.rows[header].cells[:_SEARCHED_COLUMNS]
    filled = {at for row in below for at, cell in enumerate(row.cells) if cell}
    wordy = {at for row in below for at, cell in enumerate(row.cells) if is_wordy(cell)}
    if header is None or len(filled | {at for at, cell in enumerate(headings) if cell}) == 1:
        only = wordy or filled or {0}
        return list(only) if len(only) == 1 else [], []

    def headed(*kinds: Kind) -> list[int]:
        return [at for at, cell in enumerate(headings) if kind_of(cell) in kinds]

    name, first, last = headed(Kind.NAME), headed(Kind.FIRST_NAME), headed(Kind.LAST_NAME)
    # "Nom" beside "Prénom" is a last name; "Nombre" beside "Apellido" is a first name.
    if bool(first) != bool(last):
        name, first, last = [], first or name, last or name
    parts = first + last if len(first) <= 1 and len(last) <= 1 else []
    # "Guest" may head yes and no, and "Participants" a count.
    people, users = ([at for at in headed(k) if at in wordy] for k in (Kind.PERSON, Kind.USER))
    whole = name + headed(Kind.FULL_NAME) + people
    if len(whole) > 1 or (people and parts):
        return [], []
    return (whole, parts) if whole else (parts or (users if len(users) == 1 else []), [])


def find_end(sheet: Sheet, header: int) -> int:
    """Where another table starts: after a gap, with a header, perhaps under a title."""
    rows, own = sheet.rows, sheet.rows[header].filled
    for at in range(header + 2, len(rows)):
        if rows[at].after_gap and rows[at].filled != own:
            title = len(rows[at].filled) == 1 and at + 1 < len(rows)
            header_row, *below = rows[at + title : at + title + 4]
            if len(header_row.filled) > 1 and title + _count_headings(header_row, below) > 1:
                return at
    return len(rows)


def _corner(rows: list[Row]) -> list[Row]:
    return [row._replace(cells=row.cells[:_SEARCHED_COLUMNS]) for row in rows[:SEARCHED_ROWS]]


def _count_headings(row: Row, below: list[Row]) -> int:
    """Well-known headings that are not repeated below, and words above nothing but numbers."""
    count = 0
    for column, cell in enumerate(row.cells[:10]):
        others = list(filter(None, (each.cell(column) for each in below)))
        is_known = kind_of(cell) not in (None, Kind.PERSON) and cell not in others
        count += is_known or (is_wordy(cell) and bool(others) and not any(map(is_wordy, others)))
    return count
