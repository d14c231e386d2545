"""What a `pack.json` holds."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from game import limits
from game.levels.models.base import Name
from game.levels.models.media import BossMusic, FilePath, Music, Sounds, Sprites
from game.levels.models.prefab import Prefabs
from game.levels.models.values import Model, Numeric, folded_keys

FORMAT = 1


class PackSpec(Model):
    """Levels in order, with the prefabs, pictures and sounds that they share."""

    schema_file: str = Field(
        "", alias="$schema", description="The schema that a text editor completes and checks from."
    )
    format: Annotated[int, Field(ge=FORMAT, le=FORMAT), Numeric] = Field(
        description="The version of the pack format.", examples=[FORMAT]
    )
    name: Name = Field(description="The title that players see.", examples=["My pack"])
    author: str = Field("", max_length=limits.NAME_LENGTH, description="Who made it.")
    description: str = Field("", max_length=200, description="A line shown with its cover.")
    cover: FilePath = Field("", description="A picture for the menu, best at 16 by 9.")
    levels: list[FilePath] = Field(
        min_length=1,
        max_length=limits.PACK_LEVELS,
        description="Level files, in the order of play.",
        examples=[["01-first.json"]],
    )
    prefabs: Annotated[Prefabs, BeforeValidator(folded_keys)] = Field(
        {}, description="Prefabs that all of its levels can use, by name."
    )
    sprites: Sprites = Field({})
    sounds: Sounds = Field({})
    music: Music = ""
    boss_music: BossMusic = ""
    ending: str = Field("", max_length=1_000, description="Shown once the last level is won.")
    notes: str | list[str] = Field("", description="Text, or a list of lines, for you alone.")
