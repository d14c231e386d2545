"""The people who are entered, with their tickets and pictures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle
from pathlib import Path

from game import limits, pictures
from game.draw.entries import Entry, Pool, Repeats, gather, ticket_count
from game.draw.method import fingerprint
from game.errors import UserError
from game.names.headings import folded
from game.names.selection import checked_name, person
from game.names.sheets import NamesError
from game.storage.name_lists import Listed
from game.wording import quoted, some


@dataclass(eq=False)
class Person:
    """A row of the list, which can be edited. Several may make one entrant of the draw."""

    name: str
    tickets: int = 1
    picture: Path | None = None


@dataclass(frozen=True)
class Tally:
    """What the draw makes of the list."""

    pool: Pool
    fingerprint: str = ""
    tickets: int = 0
    problem: str = ""
    """Why nothing can be drawn from it."""

    @cached_property
    def repeated(self) -> set[str]:
        return {row.name for rows in self.pool.repeated for row in rows}


class Entrants:
    def __init__(self, people: Iterable[Listed] = (), repeats: Repeats = Repeats.ADD) -> None:
        self.all = [Person(*each) for each in people]
        self.repeats = repeats
        self._picture_for_all: Path | None = None

    @property
    def listed(self) -> tuple[Listed, ...]:
        return tuple(Listed(each.name, each.tickets, each.picture) for each in self.all)

    @property
    def room(self) -> int:
        return max(0, limits.ENTRANTS - len(self.all))

    @cached_property
    def tally(self) -> Tally:
        try:
            rows = (Entry(each.name, each.tickets, 0, each.picture) for each in self.all)
            pool = gather(rows, self.repeats)
        except NamesError as error:
            return Tally(Pool(), problem=str(error))
        return Tally(pool, fingerprint(pool.entrants), sum(each.tickets for each in pool.entrants))

    def pictures(self) -> dict[str, Path]:
        """By the name that each has in the draw."""
        return self.tally.pool.pictures

    def add(self, entries: Sequence[Entry]) -> None:
        if len(entries) > self.room:
            raise UserError(f"That would be over the limit of {limits.ENTRANTS:,} entrants.")
        spare = self._picture_for_all
        self.all += [Person(_text(e.name), e.tickets, e.picture or spare) for e in entries]
        self._changed()

    def rename(self, entrant: Person, name: str) -> None:
        """With no name, it is withdrawn."""
        if name.strip():
            entrant.name = _text(name)
        elif entrant in self.all:
            self.all.remove(entrant)
        self._changed()

    def give_tickets(self, entrant: Person, typed: str) -> None:
        entrant.tickets = ticket_count(typed.strip(), quoted(entrant.name))
        self._changed()

    def treat_repeats(self, repeats: Repeats) -> None:
        self.repeats = repeats
        self._changed()

    def give_picture(self, file: Path | None, entrant: Person | None = None) -> None:
        """To one person, or else to all, now and later."""
        if file:
            pictures.inspect(file)
        for each in [entrant] if entrant else self.all:
            each.picture = file and file.absolute()
        if not entrant:
            self._picture_for_all = file and file.absolute()
        self._changed()

    def dress(self, files: Sequence[Path]) -> str:
        """Files go to the people that they are named after. Returns anything to be told.

        If none is named so, they go in turn to whoever has no picture of their own.
        """
        for file in files:
            pictures.inspect(file)
        files = [file.absolute() for file in files]
        if not self.all:
            self.add([Entry(file.stem) for file in files] if len(files) > 1 else [])
        by_name = {_key(file.stem): file for file in files}
        given = {each: own for each in self.all if (own := by_name.get(_key(each.name)))}
        note = ""
        if not given:
            bare = (each for each in self.all if each.picture in (None, self._picture_for_all))
            given = dict(zip(bare, cycle(files), strict=False))
            self._picture_for_all = files[0] if len(files) == 1 else None
            if given and len(files) > 1:
                note = "No picture is named after anyone, so they were dealt out in turn."
        for each, file in given.items():
            each.picture = file
        self._changed()
        used = {*given.values(), self._picture_for_all}
        if spare := [file.name for file in files if file not in used]:
            return note or f"Named after nobody, so not used: {some(spare, 5)}"
        return note

    def _changed(self) -> None:
        vars(self).pop("tally", None)


def _text(name: str) -> str:
    # A file's name may hold bytes that are not text.
    return checked_name(name).encode(errors="replace").decode()


def _key(name: str) -> str:
    return folded(name) or person(name)
