"""What every level has."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from game import limits
from game.ecs.parts import LONGEST_TIME
from game.levels.models.prefab import PrefabSpec
from game.levels.models.values import Model, Numeric, folded_keys

FORMAT = 1

Name = Annotated[str, Field(min_length=1, max_length=limits.NAME_LENGTH)]
LifeCount = Annotated[int, Field(ge=1, le=9_999), Numeric]
MedalTime = Annotated[float, Field(gt=0, le=LONGEST_TIME), Numeric]


class LevelSpec(Model):
    schema_file: str = Field(
        "", alias="$schema", description="The schema that a text editor completes and checks from."
    )
    format: Annotated[int, Field(ge=FORMAT, le=FORMAT), Numeric] = Field(
        description="The version of the level format.", examples=[FORMAT]
    )
    game: str = Field(description="Which game it is for.")
    name: Name = Field(description="The title that players see.", examples=["My level"])
    hint: str = Field("", max_length=200, description="A line shown before play starts.")
    notes: str | list[str] = Field("", description="Text, or a list of lines, for you alone.")
    medals: tuple[MedalTime, MedalTime] | None = Field(
        None,
        description="Seconds to win in for gold and for silver. Any other win is bronze.",
        examples=[[20, 40]],
    )
    prefabs: Annotated[dict[str, PrefabSpec], BeforeValidator(folded_keys)] = Field(
        {}, description="Prefabs of this level's own, by name."
    )

    @property
    def never_ends(self) -> bool:
        return False

    @property
    def is_played(self) -> bool:
        """False for a level of pure chance, which is only watched."""
        return True

    @property
    def images(self) -> list[str]:
        """The image files that it names, apart from its prefabs'."""
        return []
