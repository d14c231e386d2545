"""The packs that the menus offer, and their covers."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import arcade

from game.games import load_pack
from game.levels.catalog import pack_folders
from game.levels.level import Level
from game.levels.pack import Pack
from game.levels.problems import LevelError
from game.ui.drawing.canvas import INK
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import detail_for, to_texture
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
        if not (file and draw_picture(shell, file, rect)) and self.level:
            shell.thumbnails.draw(self.level, rect, sharpness=4)


def draw_picture(shell: Shell, file: Path, rect: Rect) -> bool:
    """Fill the rect with the middle of a cover. Say whether the file could be read."""
    if not (clip := shell.art.ground(file, False, _COVER_HEIGHT)):
        return False
    zoom = max(rect.width / clip.width, rect.height / clip.height)
    whole = clip.texture(0, detail_for(zoom * shell.canvas.scale))
    texture = _cropped(whole, round(rect.width / rect.height, 2))
    shell.canvas.picture(texture, rect.cx, rect.cy, rect.width, rect.height)
    return True


@lru_cache(maxsize=32)
def _cropped(texture: arcade.Texture, aspect: float) -> arcade.Texture:
    width = max(1, min(texture.width, round(texture.height * aspect)))
    height = max(1, min(texture.height, round(texture.width / aspect)))
    left, top = (texture.width - width) // 2, (texture.height - height) // 2
    return to_texture(texture.image.crop((left, top, left + width, top + height)))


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
