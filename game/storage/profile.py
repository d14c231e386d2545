"""What a player has earned and chosen, in progress.json. Nothing earned is ever taken back."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from game.storage.json_file import JsonFile
from game.storage.save_file import Tell

T = TypeVar("T", int, str)


class Profile:
    """Each fact is an entry of its own, `KIND:ID`, so that two copies of the game merge."""

    def __init__(self, folder: Path, tell: Tell) -> None:
        self._file = JsonFile(folder / "progress.json", tell)

    def read(self, kind: str, of: type[T]) -> dict[str, T]:
        """All the entries of one kind, by id."""
        found = {}
        for key, value in self._file.entries().items():
            prefix, _, name = key.partition(":")
            if prefix == kind and type(value) is of:
                found[name] = value
            elif prefix == kind:
                wanted = "text" if of is str else "a whole number"
                self._file.tell_once(
                    f"In {self._file.path.name}, {key[:80]!r} must be {wanted}, so it is ignored."
                )
        return found

    def write(self, kind: str, values: Mapping[str, int | str]) -> None:
        if values:
            self._file.update({f"{kind}:{name}": value for name, value in values.items()})

    def sync(self) -> None:
        self._file.sync()
