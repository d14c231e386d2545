from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from game import limits
from game.ecs.parts import FASTEST, LONGEST_TIME, SHORTEST_TIME, SLOWEST
from game.levels.models.base import LevelSpec, LifeCount
from game.levels.models.values import LOOK, InOrder, Keyword, Model, Numeric, PrefabRef

LONGEST_PATTERN = 1_000
LAST_LANE_SEED = 1_000_000
GOAL_PATTERN = "X."


def _plainly_typed(pattern: object) -> object:
    # Trimming "X   " would quietly fill the whole lane.
    if isinstance(pattern, str) and " " in pattern and "." not in pattern:
        raise ValueError("a space is not a cell; use `.` for a free one")
    if isinstance(pattern, str) and "…" in pattern:
        raise ValueError("your editor has joined three dots into `…`; type them again as `...`")
    return pattern


GapCells = Annotated[int, Field(ge=0, le=LONGEST_PATTERN), Numeric]
Pattern = Annotated[
    str,
    Field(pattern=r"^[Xx.]+$", max_length=LONGEST_PATTERN),
    BeforeValidator(_plainly_typed),
    AfterValidator(str.upper),
]


class LaneDefaults(NamedTuple):
    """What a type of lane has unless it says otherwise."""

    spawn: str
    speed: float | None
    gap: tuple[int, int]


LANE_DEFAULTS = {
    "goal": LaneDefaults("", None, (0, 0)),
    "road": LaneDefaults("car", 2, (2, 5)),
    "river": LaneDefaults("log", 1.5, (2, 3)),
    "rail": LaneDefaults("train", 14, (45, 75)),
    "grass": LaneDefaults("bush", None, (2, 5)),
}


def lane_prefab(kind: str, spawn: str | None, *, has_layout: bool) -> str:
    """Grass is bare until it has a prefab, a pattern or a gap."""
    if kind == "goal" or kind not in LANE_DEFAULTS:
        return ""
    return spawn or ("" if kind == "grass" and not has_layout else LANE_DEFAULTS[kind].spawn)


class ExtraSpec(Model):
    """Something that comes with every so many runs of a lane."""

    spawn: PrefabRef = Field(description="The prefab.", examples=["crocodile"])
    every: Annotated[int, Field(ge=1, le=100), Numeric] = Field(
        3, description="One run in this many."
    )


class LaneSpec(Model):
    """One row of the board."""

    type: Annotated[Literal["goal", "road", "river", "rail", "grass"], Keyword] = Field(
        description="What the ground is.", examples=["grass"]
    )
    spawn: PrefabRef | None = Field(
        None,
        description="The prefab in it. Usually a car on a road, a log on a river, a train on a "
        "rail and a bush on grass.",
    )
    direction: Annotated[Literal["left", "right", "random"], Keyword] = Field(
        "random", description="The way it moves. `random` is drawn from the seed."
    )
    speed: Annotated[float, Field(ge=SLOWEST, le=FASTEST), Numeric] | None = Field(
        None,
        description="Cells a second: at zero nothing would move, and above the limit it would "
        "jump over the frog. Usually 2 on a road, 1.5 on a river and 14 on a rail; things on "
        "grass stand still without it.",
        examples=[2],
    )
    gap: Annotated[tuple[GapCells, GapCells], InOrder] | None = Field(
        None,
        description="The least and most free cells between two, drawn from the seed.",
        examples=[[2, 5]],
    )
    length: Annotated[int, Field(ge=1, le=limits.COLUMNS), Numeric] | None = Field(
        None, description="With `gap`: cells in a log, a train or a row of turtles.", examples=[3]
    )
    pattern: Pattern | None = Field(
        None,
        description="In place of `gap`: a character a cell, `X` taken and `.` free, repeating "
        "from column 0. On a goal lane `X` is safe.",
        examples=["X..."],
    )
    ground: Annotated[str, Keyword, LOOK] = Field(
        "", description="A sprite to draw the ground with, in place of its type's."
    )
    homes: bool = Field(
        False, description="On a goal lane: every `X` must be filled once. Otherwise one wins."
    )
    swap: ExtraSpec | None = Field(
        None, description="Replaces some runs, such as a log with a crocodile."
    )
    carry: ExtraSpec | None = Field(
        None, description="Rides on some runs, such as a snake or a friend on a log."
    )
    visitors: list[PrefabRef] = Field(
        [],
        max_length=20,
        description="Prefabs that take turns to appear on a random cell, or on a random goal.",
        examples=[["fly"]],
    )
    visit_every: Annotated[float, Field(ge=1, le=LONGEST_TIME), Numeric] = Field(
        6, description="Seconds between visitors."
    )
    seed: Annotated[int, Field(ge=1, le=LAST_LANE_SEED), Numeric] | None = Field(
        None,
        description="Which random traffic it has in a game; usually its number from the top. The "
        "editor sets this on a lane that moves, so that its traffic stays as it was.",
    )

    @property
    def prefab(self) -> str:
        """What is in the lane, if anything is."""
        return lane_prefab(self.type, self.spawn, has_layout=bool(self.pattern or self.gap))

    @property
    def cells_a_second(self) -> float:
        return (self.speed or LANE_DEFAULTS[self.type].speed or 0) if self.prefab else 0

    @property
    def gaps(self) -> tuple[int, int]:
        return self.gap or LANE_DEFAULTS[self.type].gap

    @property
    def cells(self) -> tuple[bool, ...]:
        """The pattern, true where it is taken."""
        written = self.pattern or (GOAL_PATTERN if self.type == "goal" else "")
        return tuple(character != "." for character in written)

    def taken_columns(self, columns: int) -> tuple[int, ...]:
        cells = self.cells
        return tuple(n for n in range(columns) if cells and cells[n % len(cells)])

    @property
    def is_random(self) -> bool:
        """Whether anything in it is drawn from the seed."""
        turns = self.direction == "random" and self.cells_a_second
        return bool(self.visitors or (self.prefab and (turns or not self.pattern)))

    @property
    def is_haven(self) -> bool:
        return self.type == "grass" and not (self.prefab or self.visitors)


class EndlessLanes(Model):
    """Deals the stretches between plain grass lanes at random, for ever, bottom ones first."""

    creep: Annotated[float, Field(ge=0, le=5), Numeric] = Field(
        0.3, description="Cells a second that the board scrolls, once the frog has set off."
    )
    ramp: Annotated[float, Field(ge=0, le=10), Numeric] = Field(
        0.4, description="Percent faster with each lane."
    )
    top_pace: Annotated[int, Field(ge=100, le=1_000), Numeric] = Field(
        180, description="The percentage of the written speeds that it stops at."
    )


class FroggerSpec(LevelSpec):
    """A Frogger level."""

    game: Annotated[Literal["frogger"], Keyword] = Field(description="Which game it is for.")
    columns: Annotated[int, Field(ge=3, le=limits.COLUMNS), Numeric] = Field(
        description="Cells across.", examples=[13]
    )
    lanes: list[LaneSpec] = Field(
        min_length=2,
        max_length=limits.LANES,
        description="Top to bottom: a goal first, and grass last.",
        examples=[[{"type": "goal"}, {"type": "grass"}]],
    )
    lives: LifeCount = Field(3, description="The player's lives.")
    time_limit: Annotated[float, Field(ge=SHORTEST_TIME, le=LONGEST_TIME), Numeric] | None = Field(
        None, description="Seconds for each crossing.", examples=[30]
    )
    motion: Annotated[Literal["smooth", "step"], Keyword] = Field(
        "smooth", description="Whether traffic glides, or moves a whole cell at a time."
    )
    player: PrefabRef = Field("frog", description="The prefab that the player controls.")
    endless: EndlessLanes | None = Field(None, description="Go on for ever, with no goal.")

    @property
    def never_ends(self) -> bool:
        return self.endless is not None
