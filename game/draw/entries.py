"""From the rows of a list to the entrants of a draw."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game import garbage, limits
from game.draw.method import Entrant
from game.names.selection import Selection, person
from game.names.sheets import NamesError
from game.wording import quoted

# "1,000" is a thousand in London and one in Berlin, so three decimals are never taken.
_WHOLE_NUMBER = re.compile(r"\+?(\d{1,20})(?:[.,]0{1,2})?")
_GROUPED_NUMBER = re.compile(r"\d{1,3}(?:[.,'’\s]\d{3})+")


class Repeats(StrEnum):
    """What to make of a name that is listed more than once."""

    ADD = "add"
    ONCE = "once"
    APART = "apart"


class Entry(NamedTuple):
    """A row of a list."""

    name: str
    tickets: int = 1
    line: int = 0
    """0 if it is not from a file."""
    picture: Path | None = None


@dataclass
class Pool:
    entries: dict[Entrant, list[Entry]] = field(default_factory=dict)
    """The entrants in the order listed, each with the rows that they came from."""
    repeated: list[list[Entry]] = field(default_factory=list)
    ticketless: list[Entry] = field(default_factory=list)
    """Rows with zero tickets."""

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        return tuple(self.entries)


def entries_in(
    selection: Selection, tickets_column: int | None, photos: Mapping[int, Path] | None = None
) -> Iterator[Entry]:
    """`photos` are by line."""
    for row, name in selection.people():
        cell = "1" if tickets_column is None else row.cell(tickets_column)
        tickets = 1 if cell == "1" else ticket_count(cell, f"line {row.line}: {quoted(name)}")
        yield Entry(name, tickets, row.line, photos.get(row.line) if photos else None)


def ticket_count(cell: str, whose: str) -> int:
    if number := _WHOLE_NUMBER.fullmatch(cell):
        return _within_limit(int(number[1]), whose)
    if not cell:
        raise NamesError(f"{whose} has no number of tickets; write 0 to leave someone out")
    is_grouped = _GROUPED_NUMBER.fullmatch(cell)
    advice = "write it in digits alone" if is_grouped else "it must be a whole number, from 0"
    raise NamesError(f"{whose} has {quoted(cell)} tickets; {advice}")


@garbage.paused()
def gather(entries: Iterable[Entry], repeats: Repeats = Repeats.ADD) -> Pool:
    """Names that differ only in case or spacing are one name, spelt as it first was."""
    pool = Pool()
    by_person: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.tickets:
            by_person.setdefault(person(entry.name), []).append(entry)
        else:
            pool.ticketless.append(entry)
    for rows in by_person.values():
        name = canonical(rows[0].name)
        if len(rows) > 1:
            pool.repeated.append(rows)
        if len(rows) > 1 and repeats is Repeats.APART:
            # The room must be able to tell which of them has won.
            numbered = (f"{name} ({number})" for number in count(1))
            unused = (each for each in numbered if person(each) not in by_person)
            pool.entries |= {Entrant(next(unused), row.tickets): [row] for row in rows}
        else:
            counted = rows if repeats is Repeats.ADD else rows[:1]
            tickets = _within_limit(sum(row.tickets for row in counted), quoted(name))
            pool.entries[Entrant(name, tickets)] = rows
    if not pool.entries:
        raise NamesError("nobody has a ticket")
    if len(pool.entries) > limits.ENTRANTS:
        raise NamesError(f"the list is over the limit of {limits.ENTRANTS:,} entrants")
    return pool


def canonical(name: str) -> str:
    """One spelling for names that look alike, so that a fingerprint survives retyping."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _within_limit(tickets: int, whose: str) -> int:
    if tickets > limits.TICKETS:
        raise NamesError(f"{whose} has {tickets:,} tickets, over the limit of {limits.TICKETS:,}")
    return tickets
