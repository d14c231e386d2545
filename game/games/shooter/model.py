from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from game import limits
from game.ecs.parts import FASTEST, LONGEST_TIME
from game.levels.models.base import LevelSpec, LifeCount
from game.levels.models.prefab import model_of
from game.levels.models.values import Keyword, Model, Numeric, PrefabRef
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
    path: (
        Annotated[Literal["straight", "swoop", "rise", "loop", "zigzag", "drop"], Keyword] | None
    ) = Field(None, description="How they fly in. Without one they start in place.")
    points: list[tuple[Percent, Percent]] = Field(
        [],
        max_length=50,
        description="In place of `path`: points to fly through, as percentages of the field's "
        "width and height.",
        examples=[[[110, 20], [50, 80]]],
    )
    flight_time: Annotated[float, Field(ge=0.5, le=60), Numeric] = Field(
        3, description="Seconds that the flight takes."
    )
    delay: Annotated[float, Field(ge=0, le=LONGEST_TIME), Numeric] = Field(
        0, description="Seconds from the wave's start until they fly in."
    )
    fire: WeaponSpec | None = Field(
        None, description="Arms them, or changes the weapon that they have."
    )
    drop: PrefabRef | None = Field(
        None, description="A power-up that one of them leaves when shot.", examples=["spread"]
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
        min_length=1, description="Front to back.", examples=[[{"spawn": "scout", "count": 1}]]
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

    @property
    def never_ends(self) -> bool:
        return self.endless is not None
