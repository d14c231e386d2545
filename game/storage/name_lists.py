"""Lists of names that are kept for later draws and races, with their tickets and pictures."""

from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from game import limits
from game.files import FileError, read_bytes, write_atomically
from game.storage.json_file import JsonFile
from game.storage.save_file import Tell

VERSION = 2


class Listed(NamedTuple):
    name: str
    tickets: int = 1
    picture: Path | None = None


@dataclass(frozen=True)
class NameList:
    people: tuple[Listed, ...] = ()
    repeats: str = ""
    prizes: tuple[str, ...] = ()
    """One for each winner of the next round. Any may be blank."""
    seed: str = ""
    record: str = ""
    """The file of the draw that is under way, if one is."""


class NameLists:
    def __init__(self, folder: Path, tell: Tell) -> None:
        self._folder, self._tell = folder, tell
        self._file = JsonFile(folder / "lists.json", tell, "lists", VERSION, limits.LISTS_BYTES)

    def all(self) -> dict[str, NameList]:
        """Every list by its title, oldest first."""
        self._file.sync()
        lists = {}
        for title, saved in self._file.entries().items():
            try:
                lists[title] = self._read(saved)
            except ValueError:
                self._file.tell_once(
                    f"In {self._file.path.name}, {title!r} is not a list of names, "
                    "so it is ignored."
                )
        return lists

    def keep(self, title: str, names: NameList) -> None:
        """Save a list, in place of any that has this title."""
        others = {key: value for key, value in vars(names).items() if value}
        self._file.update({title: others | {"people": list(map(self._written, names.people))}})

    def forget(self, title: str) -> None:
        self._file.update({title: None})

    def with_own_pictures(self, names: NameList) -> NameList:
        """With copies of its pictures, which outlive the user's files."""
        copies = {file: self._copy(file) for file in {p.picture for p in names.people} if file}
        people = (p._replace(picture=p.picture and copies[p.picture]) for p in names.people)
        return replace(names, people=tuple(people))

    def _copy(self, file: Path) -> Path:
        try:
            data = read_bytes(file, limits.IMAGE_BYTES)
            copy = self._folder / "pictures" / (sha256(data).hexdigest()[:20] + file.suffix.lower())
            if not copy.exists():
                write_atomically(copy, data)
        except FileError as error:
            self._tell(f"A picture was not copied into the list: {error}")
            return file
        return copy

    def _written(self, person: Listed) -> object:
        name, tickets, picture = person
        if picture and picture.is_relative_to(self._folder):
            picture = picture.relative_to(self._folder)
        facts = {"picture": picture.as_posix()} if picture else {}
        return {"name": name, "tickets": tickets} | facts if facts or tickets != 1 else name

    def _read(self, saved: object) -> NameList:
        # In version 1, a list was its names alone.
        fields: Any = saved if isinstance(saved, dict) else {"people": saved}
        people, prizes = fields.get("people"), fields.get("prizes", [])
        repeats, seed, record = (fields.get(key, "") for key in ("repeats", "seed", "record"))
        if not (isinstance(people, list) and isinstance(prizes, list | tuple)):
            raise ValueError
        if not all(isinstance(each, str) for each in (repeats, seed, record, *prizes)):
            raise ValueError
        return NameList(tuple(map(self._person, people)), repeats, tuple(prizes), seed, record)

    def _person(self, saved: object) -> Listed:
        match {"tickets": 1, "picture": ""} | saved if isinstance(saved, dict) else saved:
            case str(name):
                return Listed(name)
            case {"name": str(name), "tickets": int(tickets), "picture": str(file)} if tickets >= 0:
                return Listed(name, tickets, self._folder / file if file else None)
        raise ValueError
