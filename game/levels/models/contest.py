from typing import Annotated

from pydantic import Field

from game.ecs.parts import LONGEST_TIME
from game.levels.models.values import Model, Numeric


class ContestSpec(Model):
    """Sets two or more players against one another. A lone player plays the level without it."""

    seconds: Annotated[float, Field(ge=1, le=LONGEST_TIME), Numeric] = Field(
        60, description="The longest that it lasts."
    )
    restock: Annotated[float, Field(ge=0.1, le=LONGEST_TIME), Numeric] = Field(
        4, description="Seconds until a filled home, or a placed coin, is back."
    )
    forfeit: Annotated[int, Field(ge=0, le=1_000_000), Numeric] = Field(
        0, description="Points that a lost life costs. Whoever pushed the player gets them."
    )
