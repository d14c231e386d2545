"""From the rows of a list to the entrants of a draw."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Mapping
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
    entrants: tuple[Entrant, ...] = ()
    """In the order listed."""
    pictures: dict[str, Path] = field(default_factory=dict)
    """By an entrant's name."""
    repeated: list[list[Entry]] = field(default_factory=list)
    ticketless: list[Entry] = field(default_factory=list)
    """Rows with zero tickets."""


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
        if (tickets := int(number[1])) > limits.TICKETS:
            raise _too_many(tickets, whose)
        return tickets
    if not cell:
        raise NamesError(f"{whose} has no number of tickets; write 0 to leave someone out")
    is_grouped = _GROUPED_NUMBER.fullmatch(cell)
    advice = "write it in digits alone" if is_grouped else "it must be a whole number, from 0"
    raise NamesError(f"{whose} has {quoted(cell)} tickets; {advice}")


@garbage.paused()
def gather(entries: Iterable[Entry], repeats: Repeats = Repeats.ADD) -> Pool:
    """Names that differ only in case or spacing are one name, spelt as it first was."""
    pool = Pool()
    # Most people are listed once, so only the others are given a list.
    firsts: dict[str, Entry] = {}
    repeated: dict[str, list[Entry]] = {}
    for entry in entries:
        if not entry.tickets:
            pool.ticketless.append(entry)
        elif (key := person(entry.name)) in firsts:
            repeated.setdefault(key, [firsts[key]]).append(entry)
        else:
            firsts[key] = entry
    entrants = []
    for key, first in firsts.items():
        if rows := repeated.get(key):
            pool.repeated.append(rows)
        for name, tickets, _, picture in _settled(rows, repeats, firsts) if rows else [first]:
            name = canonical(name)
            if tickets > limits.TICKETS:
                raise _too_many(tickets, quoted(name))
            entrants.append(Entrant(name, tickets))
            if picture:
                pool.pictures[name] = picture
    pool.entrants = _drawable(entrants)
    return pool


def _drawable(entrants: list[Entrant]) -> tuple[Entrant, ...]:
    if not entrants:
        raise NamesError("nobody has a ticket")
    if len(entrants) > limits.ENTRANTS:
        raise NamesError(f"the list is over the limit of {limits.ENTRANTS:,} entrants")
    return tuple(entrants)


def _settled(rows: list[Entry], repeats: Repeats, taken: Container[str]) -> list[Entry]:
    """From the rows of one name, a row for each entrant."""
    first = rows[0]
    if repeats is Repeats.APART:
        # The room must be able to tell which of them has won.
        numbered = (f"{canonical(first.name)} ({number})" for number in count(1))
        unused = (each for each in numbered if person(each) not in taken)
        return [row._replace(name=next(unused)) for row in rows]
    tickets = sum(row.tickets for row in rows) if repeats is Repeats.ADD else first.tickets
    picture = next((row.picture for row in rows if row.picture), None)
    return [first._replace(tickets=tickets, picture=picture)]


def canonical(name: str) -> str:
    """One spelling for names that look alike, so that a fingerprint survives retyping."""
    tidy = unicodedata.normalize("NFC", " ".join(name.split()))
    return name if tidy == name else tidy  # A long list is then not held twice.


def _too_many(tickets: int, whose: str) -> NamesError:
    return NamesError(f"{whose} has {tickets:,} tickets, over the limit of {limits.TICKETS:,}")
