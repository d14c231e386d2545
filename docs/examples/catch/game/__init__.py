"""Catch: run along the foot of the field, and catch what falls."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from game.ecs.components import Collider, Position
from game.ecs.units import CELL
from game.ecs.world import World
from game.games.game import Game
from game.levels.models.base import LevelSpec
from game.levels.models.values import Keyword
from game.levels.prefabs import Library
from game.levels.problems import Finding
from game.levels.validation.cast import Cast
from game.mechanics.input import Action
from game.mechanics.objectives import Objective
from game.mechanics.players import spawn_player, spread_over
from game.playtest.bots import Bot

COLUMNS, ROWS = 16, 10


class CatchSpec(LevelSpec):
    """A game of catch."""

    game: Annotated[Literal["catch"], Keyword] = Field(description="Which game it is for.")
    drops: list[Annotated[int, Field(ge=1, le=COLUMNS)]] = Field(
        min_length=1, max_length=100, description="The column of each fly, in order."
    )


def check(spec: CatchSpec, cast: Cast) -> Iterator[Finding]:
    yield from cast.check_player("catcher")
    for index in range(1, len(spec.drops)):
        if abs(spec.drops[index] - spec.drops[index - 1]) > 10:
            yield Finding(("drops", index), "this is too far from the one before", "warning")


def set_up(world: World, spec: CatchSpec, prefabs: Library, players: int) -> None:
    width, height = world.state.width, world.state.height = COLUMNS * CELL, ROWS * CELL
    world.spawn("grass", width // 2, height // 2, Collider(width, height))
    for seat, x in enumerate(spread_over(width, players), 1):
        spawn_player(world, "catcher", x, height - CELL, seat, lives=1)
    for index, column in enumerate(spec.drops):
        world.spawn("falling_fly", column * CELL - CELL // 2, CELL - index * 4 * CELL)


class Catcher(Bot):
    """Runs under the lowest fly."""

    def choose(self, player: int, position: Position, box: Collider) -> Action:
        flies = [place for _, (_, place) in self.world.query(Objective, Position)]
        way = max(flies, key=lambda place: place.y, default=position).x - position.x
        return Action.NONE if abs(way) < CELL // 4 else Action.RIGHT if way > 0 else Action.LEFT


CATCH = Game(
    "catch", folder=Path(__file__).parent, model=CatchSpec, check=check, set_up=set_up, bot=Catcher
)
