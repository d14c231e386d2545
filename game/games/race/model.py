from typing import Annotated, Literal

from pydantic import Field

from game import limits
from game.levels.models.base import LevelSpec, Name
from game.levels.models.goals import Goal
from game.levels.models.values import LOOK, ImagePath, InOrder, Keyword, Model, Numeric

LONGEST_TRACK = 1_000_000
MOST_OPEN_LANES = 12
USUAL, BEST = 5, 10
"""Of a horse's speed, stamina and jumping."""

StridePixels = Annotated[int, Field(ge=0, le=1_000), Numeric]
TrackPixels = Annotated[int, Field(ge=1, le=LONGEST_TRACK), Numeric]
Points = Annotated[int, Field(ge=1, le=BEST), Numeric]
LaneNumber = Annotated[int, Field(ge=1, le=limits.HORSES), Numeric]
Style = Literal["front_runner", "stalker", "closer", "spoiler"]
Course = Literal["park", "sands", "moor", "downs", "night"]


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
    style: Annotated[Style, Keyword] | None = Field(
        None, description="In a derby, how this rival rides.", examples=["closer"]
    )
    speed: Points = Field(
        USUAL, description="In a derby: a faster canter, and a much faster sprint."
    )
    stamina: Points = Field(
        USUAL, description="In a derby: a longer sprint, and less lost to mud and climbs."
    )
    jumping: Points = Field(
        USUAL, description="In a derby: a longer, faster jump, which is easier to time."
    )


class MudSpec(Model):
    """A stretch of mud."""

    at: TrackPixels = Field(description="Pixels from the start to its near end.", examples=[400])
    length: Annotated[int, Field(ge=40, le=LONGEST_TRACK), Numeric] = Field(
        300, description="Pixels."
    )
    lanes: list[LaneNumber] = Field(
        [], description="From 1 at the top. Without this, it is in all.", examples=[[1, 2]]
    )


class WaterSpec(MudSpec):
    """A water jump."""

    length: Annotated[int, Field(ge=40, le=400), Numeric] = Field(70, description="Pixels.")


class HillSpec(Model):
    """A slope, across every lane."""

    at: TrackPixels = Field(description="Pixels from the start to its near end.", examples=[400])
    length: Annotated[int, Field(ge=100, le=LONGEST_TRACK), Numeric] = Field(
        500, description="Pixels."
    )
    slope: Annotated[Literal["up", "down"], Keyword] = Field("up", description="Which way it goes.")


class CarrotSpec(Model):
    """Points for a player who runs over it."""

    at: TrackPixels = Field(description="Pixels from the start.", examples=[400])
    lane: LaneNumber = Field(description="From 1 at the top.", examples=[1])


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
    open_lanes: bool = Field(
        False,
        description="In a derby: horses change lanes, slipstream and get in each other's way.",
    )
    mud: list[MudSpec] = Field([], description="In a derby: ground that slows and tires.")
    hills: list[HillSpec] = Field([], description="In a derby: climbs and descents.")
    water: list[WaterSpec] = Field([], description="In a derby: water to jump.")
    carrots: list[CarrotSpec] = Field([], description="In a derby: points that lie on the track.")
    course: Annotated[Course, Keyword, LOOK] = Field("park", description="The scenery.")

    @property
    def has_tactics(self) -> bool:
        """Without any of these, rivals and bots ride as they did before there were any."""
        styles = any(horse.style for horse in self.horses)
        return bool(
            self.open_lanes or self.mud or self.hills or self.water or self.carrots or styles
        )

    @property
    def horse_prefab(self) -> str:
        return "racehorse" if self.open_lanes and self.is_derby else "horse"

    @property
    def is_derby(self) -> bool:
        return any(horse.player for horse in self.horses)

    @property
    def own_horse(self) -> HorseSpec:
        """The one that the player rides in a derby."""
        return next(horse for horse in self.horses if horse.player)

    @property
    def is_shared(self) -> bool:
        return False

    @property
    def is_played(self) -> bool:
        return self.is_derby

    @property
    def winning(self) -> str:
        return "Win"

    @property
    def default_goals(self) -> list[Goal]:
        if not self.hurdles:
            return [Goal(goal="winded")]
        half = (len(self.hurdles) + 1) // 2
        return [Goal(goal="stumbles"), Goal(goal="perfect_jumps", target=half)]

    @property
    def images(self) -> list[str]:
        return [horse.image for horse in self.horses if horse.image]
