"""What a star asks for."""

from typing import Annotated, Literal

from pydantic import Field

from game.levels.models.values import Keyword, Model, Numeric
from game.schedule import MECHANICS

FINISH, TIME, SCORE = "finish", "time", "score"
MOST_STARS = 3

_GOALS = (FINISH, TIME, SCORE, *MECHANICS.stats)


class Goal(Model):
    """One star. It also takes a win, unless the level is endless."""

    goal: Annotated[Literal[_GOALS], Keyword] = Field(  # type: ignore[valid-type]
        description="What is measured.", examples=[FINISH]
    )
    target: Annotated[float, Field(ge=0, le=1_000_000_000), Numeric] | None = Field(
        default=None,
        description="The least to reach. For `time`, in seconds, and for mishaps it is the most "
        "allowed. Without it: no mishap, all of what the level has a set number of, or else one.",
        examples=[30],
    )
    text: str = Field(
        default="", max_length=60, description="Says what it needs, in your own words."
    )
