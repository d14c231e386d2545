"""The horses that are entered in the name picker."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from game import limits, pictures
from game.errors import UserError
from game.games import level_from_data
from game.games.race.variations import classic_race
from game.levels.level import Level
from game.names.selection import checked_name


@dataclass(eq=False)
class Entrant:
    name: str
    picture: Path | None = None


class Entrants:
    def __init__(self, names: Sequence[str] = ()) -> None:
        self.all = [Entrant(name) for name in names]
        self._picture_for_all: Path | None = None

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.all]

    @property
    def room(self) -> int:
        return max(0, limits.HORSES - len(self.all))

    def add(self, names: Sequence[str]) -> None:
        if len(names) > self.room:
            raise UserError(f"That would be over the limit of {limits.HORSES:,} horses.")
        self.all += [Entrant(checked_name(name), self._picture_for_all) for name in names]

    def rename(self, entrant: Entrant, name: str) -> None:
        """With no name, it is withdrawn."""
        if name.strip():
            entrant.name = checked_name(name)
        elif entrant in self.all:
            self.all.remove(entrant)

    def dress(self, files: Sequence[Path], entrant: Entrant | None = None) -> None:
        """One picture goes to one horse, or to all. Several go to them in turn."""
        for file in files:
            pictures.inspect(file)
        if len(files) == 1 and entrant is None:
            self._picture_for_all = files[0].absolute()
        if not self.all:
            self.add([file.stem for file in files])
        chosen = [entrant] if entrant and len(files) == 1 else self.all
        for each, file in zip(chosen, cycle(files), strict=False):
            each.picture = file.absolute()

    def level(self, seconds: int) -> Level:
        """With nobody entered, the classic's own horses run."""
        plain = classic_race(self.names, seconds=seconds)
        images = [{"image": str(each.picture)} if each.picture else {} for each in self.all]
        if not any(images):
            return plain
        horses = [horse | image for horse, image in zip(plain.data["horses"], images, strict=True)]
        return level_from_data(plain.data | {"horses": horses}, plain.id)
