"""Winning and losing, and the count of what became of the objectives."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic, Premises
from game.ecs.parts import part
from game.ecs.world import World
from game.mechanics.players import Player, in_seat

WIN = Cue("win")
LOSE = Cue("lose")
FINISH = Cue("finish")

SHOT, ESCAPED, CRASHED = "shot", "escaped", "crashed"


@part
@dataclass(slots=True)
class Objective:
    """The game is won when nothing has this any more."""


@dataclass(slots=True)
class Tally:
    shot: int = 0
    escaped: int = 0
    crashed: int = 0


def outcome(world: World) -> None:
    """End the game when every player is out or no objective is left. If both, it is lost."""
    players = world.query(Player)
    if players and _are_all_out(players):
        world.state.outcome = "lost"
        world.emit(LOSE, in_seat(world, 1))
    elif not world.query(Objective):
        world.state.outcome = "won" if players else "finished"
        world.emit(WIN if players else FINISH)


def _are_all_out(players: Iterable[tuple[int, tuple[Player]]]) -> bool:
    for _, (player,) in players:  # noqa: SIM110 - a generator would cost more than the rest of `outcome`.
        if not player.out:
            return False
    return True


def _gauges(world: World) -> Iterator[Gauge]:
    tally = world.the(Tally)
    for name, count in ((SHOT, tally.shot), (ESCAPED, tally.escaped), (CRASHED, tally.crashed)):
        if count:
            yield Gauge(name, 0, count)


OBJECTIVES = Mechanic(resources=[Tally], gauges=_gauges, premises=Premises(steady={Objective}))
