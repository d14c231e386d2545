"""What every level has."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from game import limits
from game.ecs.parts import LONGEST_TIME
from game.levels.models.contest import ContestSpec
from game.levels.models.goals import FINISH, MOST_STARS, TIME, Goal
from game.levels.models.media import BossMusic, Music, Sounds, Sprites
from game.levels.models.prefab import Prefabs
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
        description="Seconds to win in for the third star and for the second. Any win earns one.",
        examples=[[20, 40]],
    )
    stars: list[Goal] = Field(
        [],
        max_length=MOST_STARS,
        description="What each star needs, in place of `medals`. Each is earned on its own.",
    )
    contest: ContestSpec | None = Field(
        None, description="With several players: each for themselves, and not on one side."
    )
    prefabs: Annotated[Prefabs, BeforeValidator(folded_keys)] = Field(
        {}, description="Prefabs of this level's own, by name."
    )
    sprites: Sprites = Field({})
    sounds: Sounds = Field({})
    music: Music = ""
    boss_music: BossMusic = ""

    @property
    def never_ends(self) -> bool:
        return False

    @property
    def winning(self) -> str:
        """The verb for it, in what a star needs."""
        return "Finish"

    @property
    def is_played(self) -> bool:
        """False for a level of pure chance, which is only watched."""
        return True

    @property
    def is_shared(self) -> bool:
        """Whether several players can win it together."""
        return True

    @property
    def goals(self) -> list[Goal]:
        """One for each of its stars."""
        if not self.is_played:
            return []
        if self.stars or self.never_ends:
            return self.stars
        times = [Goal(goal=TIME, target=time) for time in reversed(self.medals or ())]
        return [Goal(goal=FINISH), *(times or self.default_goals)]

    @property
    def default_goals(self) -> list[Goal]:
        """The second and third stars of a level that has neither `stars` nor `medals`."""
        return [Goal(goal="deaths", target=1), Goal(goal="deaths")]

    @property
    def grounds(self) -> dict[str, str]:
        """The sprites that it draws grounds with, each with the prefab of such a ground."""
        return {}

    @property
    def images(self) -> list[str]:
        """The image files that it names, apart from its prefabs'."""
        return []
