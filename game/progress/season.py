"""A season: one horse of your own, trained between the races of a pack, and a table of points."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from game.ecs import rng
from game.frame import Frame
from game.games import load_level, load_pack
from game.games.race.builds import Build, with_horse
from game.games.race.model import BEST, RaceSpec
from game.games.race.standings import standings
from game.levels.level import Level

PACK = "season"
RACES = 8
POINTS = (10, 7, 5, 3, 2, 1)
"""By place. The last race counts twice."""
UNTRAINED = 4
CARROTS_A_SESSION = 15
LONGEST_NAME = 20

Drill = Literal["speed", "stamina", "jumping"]
DRILLS: tuple[Drill, ...] = ("speed", "stamina", "jumping")
Place = Annotated[int, Field(ge=1, le=len(POINTS))]


@cache
def calendar() -> list[Level]:
    """The same horses run in each, from the same stalls."""
    return [load_level(name) for name in load_pack(PACK).levels]


class Finish(BaseModel):
    model_config = ConfigDict(frozen=True)

    places: Annotated[tuple[Place, ...], Field(min_length=len(POINTS), max_length=len(POINTS))]
    """By stall."""
    carrots: Annotated[int, Field(ge=0)] = 0


class Row(NamedTuple):
    rank: int
    stall: int
    name: str
    points: int


class Season(BaseModel):
    """All that was chosen and all that happened. The rest follows from it."""

    model_config = ConfigDict(frozen=True)

    horse: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
    seed: Annotated[int, Field(ge=0, lt=rng.SEEDS)]
    training: tuple[Drill, ...] = ()
    finishes: Annotated[tuple[Finish, ...], Field(max_length=RACES)] = ()

    @model_validator(mode="after")
    def _was_earned(self) -> Self:
        if self.sessions < 0 or max(self.build) > BEST:
            raise ValueError("the horse has had more training than it could")
        return self

    @property
    def is_over(self) -> bool:
        return len(self.finishes) == RACES

    @property
    def build(self) -> Build:
        return Build(*(UNTRAINED + self.training.count(each) for each in DRILLS))

    @property
    def carrots(self) -> int:
        return sum(each.carrots for each in self.finishes)

    @property
    def sessions(self) -> int:
        """Training sessions still to be taken: one a race, and one for each bag of carrots."""
        return len(self.finishes) + self.carrots // CARROTS_A_SESSION - len(self.training)

    @property
    def stall(self) -> int:
        """The stall of the player's horse, from 0."""
        field = calendar()[0].spec_as(RaceSpec).horses
        return next(index for index, each in enumerate(field) if each.player)

    @property
    def names(self) -> list[str]:
        field = calendar()[0].spec_as(RaceSpec).horses
        return [self.horse if each.player else each.name for each in field]

    def next_race(self) -> tuple[Level, int]:
        """With its seed, which is the same however often the race is begun."""
        number = len(self.finishes)
        level = with_horse(calendar()[number], self.horse, self.build)
        return level, (self.seed + number) % rng.SEEDS

    def can_train(self, drill: Drill) -> bool:
        return self.sessions > 0 and not self.is_over and getattr(self.build, drill) < BEST

    def trained(self, drill: Drill) -> "Season":
        return self.model_validate(dict(self) | {"training": (*self.training, drill)})

    def after(self, frame: Frame, carrots: int) -> "Season":
        """`frame` is the last of its next race."""
        order = sorted(standings(frame), key=lambda each: each.number)
        finish = Finish(places=tuple(each.place for each in order), carrots=carrots)
        return self.model_validate(dict(self) | {"finishes": (*self.finishes, finish)})

    def points_in(self, race: int, stall: int) -> int:
        """Both are counted from 0."""
        return POINTS[self.finishes[race].places[stall] - 1] * (2 if race == RACES - 1 else 1)

    def table(self) -> list[Row]:
        """Best first. Of those level on points, the better in the latest race is ahead."""

        def merit(stall: int) -> tuple[int, Sequence[int]]:
            points = sum(self.points_in(race, stall) for race in range(len(self.finishes)))
            return -points, [each.places[stall] for each in reversed(self.finishes)]

        merits = sorted((merit(stall), stall) for stall in range(len(POINTS)))
        ranks, names = [each for each, _ in merits], self.names
        return [Row(ranks.index(each) + 1, stall, names[stall], -each[0]) for each, stall in merits]
