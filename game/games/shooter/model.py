from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from game import limits
from game.ecs.parts import FASTEST, LONGEST_TIME, SHORTEST_TIME
from game.levels.models.base import LevelSpec, LifeCount
from game.levels.models.legend import CellRow, Legend
from game.levels.models.prefab import model_of
from game.levels.models.values import LOOK, Keyword, Model, Numeric, PrefabRef
from game.mechanics.weapons import Weapon

if TYPE_CHECKING:
    WeaponSpec = Model
else:
    WeaponSpec = model_of(Weapon)

Percent = Annotated[float, Field(ge=-50, le=150), Numeric]

# Points that each flight passes through, as percentages of the field's width and height.
PATHS: dict[str, tuple[tuple[float, float], ...]] = {
    "straight": ((110, 50), (95, 50)),
    "swoop": ((108, -10), (72, 18), (45, 50), (62, 82)),
    "rise": ((108, 110), (72, 82), (45, 50), (62, 18)),
    "loop": ((110, 78), (68, 80), (42, 52), (56, 18), (72, 42), (56, 64)),
    "zigzag": ((110, 15), (86, 85), (66, 15), (46, 80)),
    "drop": ((45, -15), (42, 35), (52, 80), (72, 70)),
}


PathName = Annotated[Literal["straight", "swoop", "rise", "loop", "zigzag", "drop"], Keyword]
Difficulty = Literal["easy", "normal", "hard"]
Moment = Annotated[float, Field(ge=0, le=LONGEST_TIME), Numeric]
MOST_POINTS = 50
MOST_SPAWNS = 500
LONGEST_TERRAIN = 2_000
TerrainRow = Annotated[CellRow, Field(max_length=LONGEST_TERRAIN)]


class ColumnSpec(Model):
    """Enemies of one kind, one above the other."""

    spawn: PrefabRef = Field(description="The enemy's prefab.", examples=["scout"])
    count: Annotated[int, Field(ge=1, le=limits.ENTITIES), Numeric] = Field(
        description="How many.", examples=[1]
    )
    lives: LifeCount | None = Field(
        None, description="Hits that each takes, in place of the prefab's.", examples=[2]
    )
    speed: Annotated[float, Field(ge=0, le=FASTEST // 2), Numeric] = Field(
        2, description="Cells a second, up and down."
    )
    path: PathName | None = Field(
        None, description="How they fly in. Without one they start in place."
    )
    points: list[tuple[Percent, Percent]] = Field(
        [],
        max_length=MOST_POINTS,
        description="In place of `path`: points to fly through, as percentages of the field's "
        "width and height.",
        examples=[[[110, 20], [50, 80]]],
    )
    flight_time: Annotated[float, Field(ge=0.5, le=60), Numeric] = Field(
        3, description="Seconds that the flight takes."
    )
    delay: Moment = Field(0, description="Seconds from the wave's start until they fly in.")
    fire: WeaponSpec | None = Field(
        None, description="Arms them, or changes the weapon that they have."
    )
    drop: PrefabRef | None = Field(
        None, description="A power-up that one of them leaves when shot.", examples=["spread"]
    )


class SpawnSpec(Model):
    """A string of one kind, which flies through and leaves. It needs no room in a formation."""

    at: Moment = Field(0, description="Seconds from the wave's start until the first comes.")
    spawn: PrefabRef = Field(description="The prefab: an enemy, or a pick-up.", examples=["dart"])
    count: Annotated[int, Field(ge=1, le=limits.ENTITIES), Numeric] = Field(
        1, description="How many."
    )
    every: Annotated[float, Field(ge=SHORTEST_TIME, le=LONGEST_TIME), Numeric] = Field(
        0.4, description="Seconds between them."
    )
    path: PathName = Field("straight", description="How they fly.")
    points: list[tuple[Percent, Percent]] = Field(
        [],
        max_length=MOST_POINTS,
        description="In place of `path`: points to fly through, as percentages of the field's "
        "width and height. From a last point inside the field, they leave to the left.",
        examples=[[[110, 20], [50, 80], [-10, 20]]],
    )
    flight_time: Annotated[float, Field(ge=0.5, le=120), Numeric] = Field(
        6, description="Seconds that the flight takes. Each leg has an equal share."
    )
    y: Percent | None = Field(
        None, description="Moves the whole path, so that it starts at this height.", examples=[25]
    )
    step: Annotated[float, Field(ge=-100, le=100), Numeric] = Field(
        0, description="Percent of the height that each flies below the one before."
    )
    scatter: Annotated[float, Field(ge=0, le=50), Numeric] = Field(
        0, description="Percent of the height that each may be off, up or down, at random."
    )
    mirror: bool = Field(False, description="Turn the path upside down.")
    lives: LifeCount | None = Field(
        None, description="Hits that each takes, in place of the prefab's.", examples=[2]
    )
    fire: WeaponSpec | None = Field(
        None, description="Arms them, or changes the weapon that they have."
    )
    drop: PrefabRef | None = Field(
        None, description="What the last of them leaves when shot.", examples=["lance"]
    )


class WaveSpec(Model):
    """Enemies that come together. The next wave waits until all have gone."""

    charge_every: Annotated[float, Field(ge=0.05, le=LONGEST_TIME), Numeric] = Field(
        4, description="Seconds between charges."
    )
    bonus: bool = Field(
        False, description="They fly through harmlessly, with extra points for shooting them all."
    )
    columns: list[ColumnSpec] = Field(
        [], description="Front to back.", examples=[[{"spawn": "scout", "count": 1}]]
    )
    spawns: list[SpawnSpec] = Field(
        [], max_length=MOST_SPAWNS, description="What flies through, and when."
    )
    terrain: list[TerrainRow] = Field(
        [],
        max_length=limits.LANES,
        description="A line for each row of the field, with a character of the `legend` for each "
        "cell. `.` is empty, as is the rest of a short line.",
    )


class EndlessWaves(Model):
    """Sends the waves round again for ever."""

    ramp: Annotated[int, Field(ge=0, le=100), Numeric] = Field(
        5, description="Percent faster fire and charges with each wave."
    )


class ShooterSpec(LevelSpec):
    """A shooter stage."""

    game: Annotated[Literal["shooter"], Keyword] = Field(description="Which game it is for.")
    waves: list[WaveSpec] = Field(
        min_length=1,
        description="In the order that they come.",
        examples=[[{"columns": [{"spawn": "scout", "count": 1}]}]],
    )
    lives: LifeCount = Field(3, description="The player's lives.")
    extra_life_every: Annotated[int, Field(ge=1, le=1_000_000), Numeric] | None = Field(
        None, description="Points that earn another life.", examples=[1000]
    )
    width: Annotated[int, Field(ge=10, le=limits.COLUMNS), Numeric] = Field(
        27, description="The field's width in cells."
    )
    height: Annotated[int, Field(ge=5, le=limits.LANES), Numeric] = Field(
        14, description="The field's height in cells."
    )
    player: PrefabRef = Field("hero", description="The prefab that the player controls.")
    endless: EndlessWaves | None = Field(None, description="Go on for ever.")
    legend: Legend = Field(
        {}, description="The prefab for each character of `terrain`. `#` is a `wall` unless given."
    )
    scroll: Annotated[float, Field(ge=0.5, le=15), Numeric] = Field(
        3, description="Cells a second that terrain moves."
    )
    backdrop: Annotated[str, Keyword, LOOK] = Field("sky", description="The sprite behind it all.")
    difficulty: Annotated[Difficulty, Keyword] = Field(
        "normal", description="Changes how often `attacks` come, and how fast their bullets fly."
    )
    skip: Moment = Field(
        0, description="Seconds of the first wave's `spawns` and `terrain` to leave out."
    )

    @property
    def never_ends(self) -> bool:
        return self.endless is not None
