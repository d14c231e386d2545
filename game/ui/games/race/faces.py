"""People's pictures: a photo is a round face for the jockey, and a GIF is the horse itself."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from game import pictures
from game.sprites import SpriteSpec
from game.ui.drawing.canvas import INK, WHITE
from game.ui.drawing.previews import Previews
from game.ui.drawing.textures import Art, Clip

_SIDE = 64
_DETAIL = 3
_HORSE_BOX = (64, 48)
# A portrait's face is above its middle.
_CENTRING = (0.5, 0.3)


class Faces(Previews):
    """Photos are read on another thread, and there is no face until one has been."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        super().__init__(_read_face, lambda error: tell(str(error)))

    def face(self, picture: Path | None) -> Clip | None:
        return self.clip(picture) if picture and not _is_horse(picture) else None


def horse_for(art: Art, picture: Path | None, number: int, state: str = "") -> Clip | None:
    own = art.picture(picture, *_HORSE_BOX) if picture and _is_horse(picture) else None
    return own or art.clip("horse", state, number)


def _is_horse(picture: Path) -> bool:
    return picture.suffix.lower() == ".gif"


def _read_face(path: Path) -> Clip:
    side = _SIDE * _DETAIL * 2
    photo = pictures.load(path, (2 * side, 2 * side)).frames[0]
    face = Image.new("RGBA", (side, side), WHITE)
    face.alpha_composite(ImageOps.fit(photo, face.size, centering=_CENTRING))
    box, mask = (0, 0, side - 1, side - 1), Image.new("L", face.size)
    for colour, share in ((WHITE, 0.075), (INK, 0.03)):
        ImageDraw.Draw(face).ellipse(box, outline=colour, width=round(side * share))
    ImageDraw.Draw(mask).ellipse(box, 255)
    face.putalpha(mask)
    return Clip(SpriteSpec([path.name]), pictures.Animation((face.reduce(2),), (1000,)), _DETAIL)
