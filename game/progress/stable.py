"""Where the season in progress is kept."""

from pathlib import Path

from pydantic import ValidationError

from game.progress.season import Season
from game.storage.json_file import JsonFile
from game.storage.save_file import DamagedError, Tell


class Stable(JsonFile):
    def __init__(self, folder: Path, tell: Tell) -> None:
        super().__init__(folder / "season.json", tell)

    @property
    def season(self) -> Season | None:
        return _season_in(self.entries())

    def keep(self, season: Season) -> None:
        self.update({"season": season.model_dump(mode="json")})

    def _read(self) -> None:
        """A season that makes no sense is damage, and so is set aside and not written over."""
        sound = self._document
        super()._read()
        try:
            _season_in(self._document)
        except ValidationError as error:
            self._document, fault = sound, error.errors()[0]
            where = ".".join(map(str, ("season", *fault["loc"])))
            raise DamagedError(f"{where}: {fault['msg'].removeprefix('Value error, ')}") from None


def _season_in(entries: dict[str, object]) -> Season | None:
    return Season.model_validate(entries["season"]) if "season" in entries else None
