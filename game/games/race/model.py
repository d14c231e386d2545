from typing import Annotated, Literal

from pydantic import Field

from game import limits
from game.levels.models.base import LevelSpec, Name
from game.levels.models.goals import Goal
from game.levels.models.values import ImagePath, InOrder, Keyword, Model, Numeric

LONGEST_TRACK = 1_000_000

StridePixels = Annotated[int, Field(ge=0, le=1_000), Numeric]
TrackPixels = Annotated[int, Field(ge=1, le=LONGEST_TRACK), Numeric]


class HorseSpec(Model):
    """One runner."""

    name: Name = Field(description="Shown in its lane. Names may repeat.", examples=["Comet"])
    image: ImagePath | None = Field(
        None, description="A PNG, GIF, JPEG or WebP in the level's folder.", examples=["horse.gif"]
    )
    flip: bool = Field(False, description="Mirror the image. Horses run to the right.")
    crop: bool = Field(True, description="Trim the image's empty margins.")
    cut_out: bool = Field(True, description="Remove the image's plain opaque background.")
    player: bool = Field(False, description="The player rides this one, which makes it a derby.")
    skill: Annotated[int, Field(ge=0, le=100), Numeric] = Field(
        50, description="In a derby, how fast this rival is and how well it jumps."
    )


class RaceSpec(LevelSpec):
    """A horse race: pure chance, or a derby if the player rides."""

    game: Annotated[Literal["race"], Keyword] = Field(description="Which game it is for.")
    length: TrackPixels = Field(700, description="Pixels from the start to the line.")
    stride: Annotated[tuple[StridePixels, StridePixels], InOrder] = Field(
        (1, 5), description="The least and most pixels in a step. There are 20 steps a second."
    )
    horses: list[HorseSpec] = Field(
        min_length=1,
        max_length=limits.HORSES,
        description="Top to bottom.",
        examples=[[{"name": "Comet"}]],
    )
    hurdles: list[TrackPixels] = Field(
        [], description="In a derby: pixels from the start to each hurdle.", examples=[[600, 1200]]
    )

    @property
    def is_derby(self) -> bool:
        return any(horse.player for horse in self.horses)

    @property
    def is_shared(self) -> bool:
        return False

    @property
    def is_played(self) -> bool:
        return self.is_derby

    @property
    def default_goals(self) -> list[Goal]:
        if not self.hurdles:
            return [Goal(goal="winded")]
        half = (len(self.hurdles) + 1) // 2
        return [Goal(goal="stumbles"), Goal(goal="perfect_jumps", target=half)]

    @property
    def images(self) -> list[str]:
        return [horse.image for horse in self.horses if horse.image]
