"""The packs that the menus offer, and their covers."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from game.games import load_pack
from game.levels.catalog import pack_folders
from game.levels.level import Level
from game.levels.pack import Pack
from game.levels.problems import LevelError
from game.ui.drawing.canvas import INK
from game.ui.drawing.icons import fitted
from game.ui.drawing.rect import Rect
from game.ui.play.library import Entry
from game.ui.screens.screen import Shell

_COVER_HEIGHT = 340


@dataclass
class Cover:
    pack: Pack

    @cached_property
    def level(self) -> Level | None:
        """One to picture, and to tell the pack's game by. A late one has the most to show."""
        entries = [Entry(*each) for each in self.pack.levels.items()]
        late = entries[len(entries) * 4 // 5]
        return late.level or entries[0].level

    def draw(self, shell: Shell, rect: Rect) -> None:
        shell.canvas.fill(rect, INK)
        file = None if shell.art.skin.is_fixed else self.pack.cover
        if file and (clip := shell.art.ground(file, False, _COVER_HEIGHT)):
            fitted(shell.canvas, clip, rect)
        elif self.level:
            shell.thumbnails.draw(self.level, rect, sharpness=4)


def covers_for(shell: Shell, game: str) -> list[Cover]:
    """The game's own packs, gentlest first, and then the user's. A broken one is in My levels."""
    own, covers = shell.view_of(game).packs, []
    for folder in pack_folders():
        with suppress(LevelError):
            covers.append(Cover(load_pack(folder)))
    bundled = {each.pack.id: each for each in covers if each.pack.is_bundled}
    guests = [each for each in covers if not each.pack.is_bundled]
    return [
        *(bundled[name] for name in own if name in bundled),
        *(each for each in guests if each.level and each.level.game == game),
    ]
