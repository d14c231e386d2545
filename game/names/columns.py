"""Chooses the column, or the pair of them, that holds the names."""

from dataclasses import dataclass
from string import ascii_uppercase

from game.names.header import SEARCHED_ROWS, find_header, is_wordy
from game.names.headings import Kind, folded, kind_of
from game.names.rows import NamesError, Row, fullest

_LISTED = 30
_SHOWN_LENGTH = 40


@dataclass(frozen=True, slots=True)
class Choice:
    header: Row | None
    columns: tuple[int, ...]  # The parts of a name, in order.


def choose(rows: list[Row], wanted: str | None, *, typed: bool) -> Choice:
    if wanted is not None:
        return _as_asked(rows, wanted.strip(), typed)
    header = find_header(rows, typed=typed, chosen=False)
    body = [row for row in rows if header is None or row.line > header.line] or rows
    filled = {column for row in body for column in row.cells}
    wordy = {column for row in body for column, cell in row.cells.items() if is_wordy(cell)}
    if header is None or len(filled | set(header.cells)) == 1:
        only = wordy or filled
        columns = tuple(only) if len(only) == 1 else ()
    else:
        columns = _by_heading(header, wordy) or _by_heading(header, filled)
    if not columns:
        raise _unclear("it is not clear which column holds the names", header, rows)
    return Choice(header, columns)


def _by_heading(header: Row, among: set[int]) -> tuple[int, ...]:
    kinds = {column: kind_of(cell) for column, cell in header.cells.items() if column in among}

    def headed(*wanted: Kind) -> list[int]:
        return [column for column, kind in kinds.items() if kind in wanted]

    name, first, last = headed(Kind.NAME), headed(Kind.FIRST_NAME), headed(Kind.LAST_NAME)
    # "Nom" beside "Prénom" is a last name; "Nombre" beside "Apellido" is a first name.
    if last and not first:
        first, name = name, []
    elif first and not last:
        last, name = name, []
    whole = name + headed(Kind.FULL_NAME, Kind.ENTRANT)
    if whole:
        rival_parts = first + last if headed(Kind.ENTRANT) else []
        return tuple(whole) if len(whole + rival_parts) == 1 else ()
    return tuple(first + last) if len(first) <= 1 and len(last) <= 1 else ()


def _as_asked(rows: list[Row], wanted: str, typed: bool) -> Choice:
    position = _position(wanted)
    if position is None:
        header = _row_headed(rows, wanted) or find_header(rows, typed=typed, chosen=True)
    else:
        # "B" or "7" may well be in a cell, so only a sure header can give it another meaning.
        header = find_header(rows, typed=typed, chosen=True)
        if not any(position in row.cells for row in rows):
            position = None
            header = header if wanted.isdecimal() else _row_headed(rows, wanted) or header
    matches = _matches(header, wanted) if header else []
    if len(matches) > 1:
        raise _unclear(f'more than one column is headed "{wanted}"', header, rows)
    if matches:
        return Choice(header, (matches[0],))
    if position is None:
        raise _unclear(f'there is no column "{wanted}"', header, rows)
    return Choice(header, (position,))


def _row_headed(rows: list[Row], heading: str) -> Row | None:
    return fullest(row for row in rows[:SEARCHED_ROWS] if _matches(row, heading))


def _matches(row: Row, heading: str) -> list[int]:
    exact = [column for column, cell in row.cells.items() if cell.casefold() == heading.casefold()]
    words = folded(heading)
    return exact or [col for col, cell in row.cells.items() if words and folded(cell) == words]


def _position(wanted: str) -> int | None:
    if wanted.isdecimal() and len(wanted) < 6:
        return int(wanted) - 1
    if not (wanted.isascii() and wanted.isalpha() and len(wanted) <= 2):
        return None
    number = 0
    for letter in wanted.upper():
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return number - 1


def _unclear(problem: str, header: Row | None, rows: list[Row]) -> NamesError:
    labels = (header or fullest(rows[:SEARCHED_ROWS]) or rows[0]).cells
    for row in rows:
        labels = row.cells | labels
    listed = [f'{column + 1} "{_short(labels[column])}"' for column in sorted(labels)[:_LISTED]]
    more = ", …" if len(labels) > _LISTED else ""
    how = "its heading or number" if header else "its heading, or its number if it has none"
    return NamesError(
        f"{problem}; use --column with {how}. The columns are {', '.join(listed)}{more}",
        {label: label.partition(" ")[0] for label in listed},
    )


def _short(cell: str) -> str:
    return cell if len(cell) <= _SHOWN_LENGTH else cell[: _SHOWN_LENGTH - 1] + "…"
