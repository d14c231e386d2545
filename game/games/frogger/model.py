from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from game import limits
from game.ecs.parts import FASTEST, LONGEST_TIME, SHORTEST_TIME, SLOWEST
from game.levels.models.base import LevelSpec, LifeCount
from game.levels.models.legend import CellRow, Legend, placed, plainly_typed
from game.levels.models.values import LOOK, InOrder, Keyword, Model, Numeric, PrefabRef
from game.levels.problems import FieldPath

LONGEST_PATTERN = 1_000
LAST_LANE_SEED = 1_000_000
MOST_ROUNDS = 20
RIVER_TRAFFIC_KEYS = ("spawn", "speed", "gap", "pattern", "length", "swap", "carry")
GOAL_PATTERN = "X."


GapCells = Annotated[int, Field(ge=0, le=LONGEST_PATTERN), Numeric]
Pattern = Annotated[
    str,
    Field(pattern=r"^[Xx.]+$", max_length=LONGEST_PATTERN),
    BeforeValidator(plainly_typed),
    AfterValidator(str.upper),
]
Theme = Annotated[Literal["marsh", "winter", "factory", "night_city"], Keyword]
Percent = Annotated[int, Field(ge=0, le=100), Numeric]
TopPace = Annotated[int, Field(ge=100, le=1_000), Numeric]


class LaneDefaults(NamedTuple):
    """What a type of lane has unless it says otherwise."""

    spawn: str
    speed: float | None
    gap: tuple[int, int]
    is_bare: bool = False
    """Nothing is in it until it has a prefab, a pattern or a gap."""


LANE_DEFAULTS = {
    "goal": LaneDefaults("", None, (0, 0)),
    "road": LaneDefaults("car", 2, (2, 5)),
    "river": LaneDefaults("log", 1.5, (2, 3)),
    "rail": LaneDefaults("train", 14, (45, 75)),
    "grass": LaneDefaults("bush", None, (2, 5), is_bare=True),
    "ice": LaneDefaults("rock", None, (2, 5), is_bare=True),
    "belt": LaneDefaults("box", 2, (2, 5), is_bare=True),
}


def lane_prefab(kind: str, spawn: str | None, written: Callable[[str], object]) -> str:
    """`written` gives the value of any other of the lane's keys."""
    if kind == "goal" or kind not in LANE_DEFAULTS:
        return ""
    if kind == "river" and written("place") and not any(map(written, RIVER_TRAFFIC_KEYS)):
        return ""
    defaults, has_layout = LANE_DEFAULTS[kind], written("pattern") or written("gap")
    return spawn or ("" if defaults.is_bare and not has_layout else defaults.spawn)


class ExtraSpec(Model):
    """Something that comes with every so many runs of a lane."""

    spawn: PrefabRef = Field(description="The prefab.", examples=["crocodile"])
    every: Annotated[int, Field(ge=1, le=100), Numeric] = Field(
        3, description="One run in this many."
    )


class RowSpec(Model):
    """What a lane holds in one round."""

    type: Annotated[Literal["goal", "road", "river", "rail", "grass", "ice", "belt"], Keyword] = (
        Field(description="What the ground is.", examples=["grass"])
    )
    spawn: PrefabRef | None = Field(
        None,
        description="The prefab in it. Usually a car on a road, a log on a river, a train on a "
        "rail, a bush on grass, a rock on ice and a box on a belt.",
    )
    direction: Annotated[Literal["left", "right", "random"], Keyword] = Field(
        "random", description="The way it moves. `random` is drawn from the seed."
    )
    speed: Annotated[float, Field(ge=SLOWEST, le=FASTEST), Numeric] | None = Field(
        None,
        description="Cells a second: at zero nothing would move, and above the limit it would "
        "jump over the frog. Usually 2 on a road or a belt, 1.5 on a river and 14 on a rail; "
        "things on grass or ice stand still without it.",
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
    place: CellRow = Field(
        "",
        max_length=limits.COLUMNS,
        description="Things that stay where they are put: a character of the `legend` a cell, from "
        "column 0, and `.` for none. A river that has this and says nothing of traffic is still.",
        examples=["..c...#.."],
    )
    text: str = Field("", max_length=120, description="What the signs in it say.")
    theme: Theme | None = Field(None, description="In place of the level's.")
    darkness: Percent | None = Field(None, description="In place of the level's.")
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
        return lane_prefab(self.type, self.spawn, partial(getattr, self))

    @property
    def recurring(self) -> list[str]:
        """The prefabs that keep coming: its traffic and its visitors."""
        extras = [each.spawn for each in (self.swap, self.carry) if each]
        return ([self.prefab, *extras] if self.prefab else []) + self.visitors

    @property
    def ground_prefab(self) -> str:
        return ("hedge" if self.homes else "void") if self.type == "goal" else self.type

    @property
    def cells_a_second(self) -> float:
        moves = self.prefab or self.type == "belt"
        return (self.speed or LANE_DEFAULTS[self.type].speed or 0) if moves else 0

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
        return bool(self.visitors or turns or (self.prefab and not self.pattern))

    @property
    def is_haven(self) -> bool:
        return self.type == "grass" and not (self.prefab or self.visitors or self.place.strip("."))


class LaterLane(RowSpec):
    """A whole lane that takes this one's place, from some round on."""

    round: Annotated[int, Field(ge=2, le=MOST_ROUNDS), Numeric] = Field(
        description="The first round that has it.", examples=[2]
    )


class LaneSpec(RowSpec):
    """One row of the board."""

    later: list[LaterLane] = Field(
        [], max_length=MOST_ROUNDS, description="With `rounds`: what it becomes, in order."
    )

    def in_round(self, number: int) -> RowSpec:
        return [self, *(each for each in self.later if each.round <= number)][-1]


class EndlessLanes(Model):
    """Deals the stretches between plain grass lanes at random, for ever, bottom ones first."""

    creep: Annotated[float, Field(ge=0, le=5), Numeric] = Field(
        0.3, description="Cells a second that the board scrolls, once the frog has set off."
    )
    ramp: Annotated[float, Field(ge=0, le=10), Numeric] = Field(
        0.4, description="Percent faster with each lane."
    )
    top_pace: TopPace = Field(
        180, description="The percentage of the written speeds that it stops at."
    )
    stay: Annotated[int, Field(ge=1, le=10_000), Numeric] | None = Field(
        None,
        description="Lanes of one `theme` before the next has its turn. Without it they are mixed.",
        examples=[30],
    )


class RoundsSpec(Model):
    """Lays the board again when the last home is filled, for ever."""

    ramp: Annotated[float, Field(ge=0, le=100), Numeric] = Field(
        10, description="Percent faster with each round."
    )
    top_pace: TopPace = Field(
        180, description="The percentage of the written speeds that it stops at."
    )
    extra_life: Annotated[int, Field(ge=100, le=10_000_000), Numeric] | None = Field(
        None, description="Points for each extra life.", examples=[20_000]
    )


class ChaserSpec(Model):
    """A deadly front that comes up the board from the first hop. It falls back at a lost life."""

    spawn: PrefabRef = Field("flood", description="The prefab that it is drawn as.")
    speed: Annotated[float, Field(ge=SLOWEST, le=10), Numeric] = Field(
        0.6, description="Rows a second."
    )
    leash: Annotated[float, Field(ge=1, le=limits.LANES), Numeric] = Field(
        4, description="Rows behind the frog that it starts, and hurries to keep within."
    )


class FroggerSpec(LevelSpec):
    """A Frogger level."""

    game: Annotated[Literal["frogger"], Keyword] = Field(description="Which game it is for.")
    columns: Annotated[int, Field(ge=3, le=limits.COLUMNS), Numeric] = Field(
        description="Cells across.", examples=[13]
    )
    legend: Legend = Field(
        {},
        description="The prefab that each character of a `place` stands for.",
        examples=[{"#": "rock", "c": "coin"}],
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
    rounds: RoundsSpec | None = Field(None, description="Go on for ever, round after round.")
    chaser: ChaserSpec | None = Field(None, description="Something that follows the frog.")
    theme: Theme | None = Field(None, description="The world that it is drawn as.")
    darkness: Percent = Field(0, description="Percent dark, wherever no light falls.")

    @property
    def grounds(self) -> dict[str, str]:
        return {lane.ground: lane.ground_prefab for _, lane in self.rows() if lane.ground}

    @property
    def never_ends(self) -> bool:
        return bool(self.endless or self.rounds)

    def darkness_of(self, lane: RowSpec) -> int:
        return self.darkness if lane.darkness is None else lane.darkness

    def prefabs_in(self, lane: RowSpec) -> list[str]:
        """Its traffic, its visitors and what is placed in it, each once."""
        return list(dict.fromkeys([*lane.recurring, *dict(placed(lane.place, self.legend))]))

    def rows(self) -> Iterator[tuple[FieldPath, RowSpec]]:
        """Every lane of every round, with where it is written."""
        for index, lane in enumerate(self.lanes):
            yield ("lanes", index), lane
            for turn, later in enumerate(lane.later):
                yield ("lanes", index, "later", turn), later

    def boards(self) -> list[list[RowSpec]]:
        """The lanes of each round, up to the last that changes any."""
        last = max((each.round for lane in self.lanes for each in lane.later), default=1)
        numbers = range(1, (last if self.rounds else 1) + 1)
        return [[lane.in_round(number) for lane in self.lanes] for number in numbers]
