"""The pictures and sounds that a skin, a pack or a level can bring."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from game.levels.models.values import LOOK, Keyword, Model, Numeric, folded_keys
from game.sprites import Fit, SpriteSpec, Turn


def _portable(path: str) -> str:
    # A Mac may store an accent apart from its letter; packs are stored with the two joined.
    return unicodedata.normalize("NFC", path).replace("\\", "/")


FilePath = Annotated[str, AfterValidator(_portable)]
_Offset = Annotated[float, Field(ge=-60, le=60), Numeric]
_Speed = Annotated[float, Field(ge=-1_000, le=1_000), Numeric]


class SpriteModel(Model):
    """A picture, and how it is drawn. Sizes are in field pixels: a cell is 30."""

    images: list[FilePath] = Field(
        min_length=1,
        description="PNG, GIF, JPEG or WebP files. With several, each thing gets one of them.",
        examples=[["picture.png"]],
    )
    frames: Annotated[int, Field(ge=1, le=1_000), Numeric] = Field(
        SpriteSpec.frames, description="Frames side by side in each still picture."
    )
    fps: Annotated[float, Field(ge=0, le=120), Numeric] = Field(
        SpriteSpec.fps, description="Frames a second. An animation brings its own delays."
    )
    loop: bool = Field(SpriteSpec.loop, description="`false` stops on the last frame.")
    scale: Annotated[float, Field(ge=0.25, le=32), Numeric] = Field(
        SpriteSpec.scale, description="Image pixels to a field pixel."
    )
    fit: Annotated[Fit, Keyword] = Field(
        SpriteSpec.fit,
        description="`centre` on the hit box; `tile` to fill it; `stretch` along it, repeating "
        "the middle.",
    )
    cap: Annotated[float, Field(ge=0, le=1_000), Numeric] = Field(
        SpriteSpec.cap, description="With `stretch`, the length of each end, which is drawn once."
    )
    turn: Annotated[Turn, Keyword] = Field(
        SpriteSpec.turn, description="How a picture that faces right comes to face the thing's way."
    )
    shadow: bool = Field(SpriteSpec.shadow, description="Draw a soft shadow under it.")
    lit: bool = Field(SpriteSpec.lit, description="Darkness does not dim it, as with a neon sign.")
    offset: tuple[_Offset, _Offset] = Field(
        SpriteSpec.offset, description="How far right and down it is drawn from its usual place."
    )
    density: Annotated[float, Field(ge=0, le=1), Numeric] = Field(
        SpriteSpec.density, description="For decor and weather: how many to a cell."
    )
    drift: tuple[_Speed, _Speed] = Field(
        SpriteSpec.drift, description="For weather: pixels a second, right and down."
    )
    sway: Annotated[float, Field(ge=0, le=60), Numeric] = Field(
        SpriteSpec.sway, description="For weather: how far it wanders from that course."
    )

    @property
    def spec(self) -> SpriteSpec:
        return SpriteSpec(**self.model_dump())


Sprites = Annotated[
    dict[str, SpriteModel],
    BeforeValidator(folded_keys),
    Field(description="Sprites by name, as in a skin: new ones, or in place of the skin's."),
    LOOK,
]
Sounds = Annotated[
    dict[str, FilePath],
    BeforeValidator(folded_keys),
    Field(description="Sound files by cue, such as `hop`, in place of the bundled ones."),
    LOOK,
]
Music = Annotated[
    FilePath, Field(description="A sound file to loop, or a bundled tune's name."), LOOK
]
BossMusic = Annotated[
    FilePath, Field(description="As `music`, for while a boss is on the field."), LOOK
]
