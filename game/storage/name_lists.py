"""Lists of horses' names that the player keeps for later races."""

from collections.abc import Iterable
from pathlib import Path

from game.storage.json_file import JsonFile
from game.storage.save_file import Tell


class NameLists:
    def __init__(self, folder: Path, tell: Tell) -> None:
        self._file = JsonFile(folder / "lists.json", tell, section="lists")

    def all(self) -> dict[str, list[str]]:
        """Every list by its title, oldest first."""
        self._file.sync()
        lists = {}
        for title, names in self._file.entries().items():
            if isinstance(names, list) and all(isinstance(name, str) for name in names):
                lists[title] = list(names)
            else:
                self._file.tell_once(
                    f"In {self._file.path.name}, {title!r} is not a list of names, "
                    "so it is ignored."
                )
        return lists

    def keep(self, title: str, names: Iterable[str]) -> None:
        """Save a list, in place of any that has this title."""
        self._file.update({title: list(names)})

    def forget(self, title: str) -> None:
        self._file.update({title: None})
