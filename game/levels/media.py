"""The look and sound that a pack or a level brings, with its files found."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game.levels.models.base import LevelSpec
from game.levels.models.pack import PackSpec
from game.sounds.catalog import tunes
from game.sprites import Sheet


@dataclass(frozen=True)
class Media:
    sheets: tuple[Sheet, ...] = ()
    """To lay over a skin in turn."""
    sounds: dict[str, Path] = field(default_factory=dict)
    music: Path | None = None
    boss_music: Path | None = None

    def under(self, spec: LevelSpec | PackSpec, folder: Path) -> "Media":
        """This media, with the level's or the pack's own laid over it."""
        if not (spec.sprites or spec.sounds or spec.music or spec.boss_music):
            return self
        sheet = {key: (folder, each.spec) for key, each in spec.sprites.items()}
        return Media(
            (*self.sheets, sheet) if sheet else self.sheets,
            self.sounds | {cue: folder / file for cue, file in spec.sounds.items()},
            _tune(spec.music, folder) or self.music,
            _tune(spec.boss_music, folder) or self.boss_music,
        )

    @cached_property
    def sprites_key(self) -> str:
        """The same for levels that bring the same sprites."""
        return repr(self.sheets)

    @cached_property
    def files(self) -> set[Path]:
        sprites = (each for sheet in self.sheets for each in sheet.values())
        pictures = {folder / image for folder, spec in sprites for image in spec.images}
        return pictures | {*self.sounds.values(), *filter(None, [self.music, self.boss_music])}


def _tune(written: str, folder: Path) -> Path | None:
    return tunes().get(written.casefold(), folder / written) if written else None
