"""Running to a line, and the order at it."""

from dataclasses import dataclass

from game.ecs import rng
from game.ecs.components import Lane, Position
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Mechanic
from game.ecs.space import Body
from game.ecs.systems import needs
from game.ecs.units import PIXEL
from game.ecs.world import World
from game.mechanics.objectives import Objective
from game.mechanics.players import Player

PLACED = Cue("placed")

RUNNER = "runner"
FINISH_LINE = "finish"
POINTS_A_RIVAL = 100


@dataclass(slots=True)
class Racer:
    """Is placed by how far it has come."""


@dataclass(slots=True)
class Stride:
    """Jumps forward by a random number of pixels every few ticks."""

    least: int
    most: int
    every: int
    stream: int


def finish(world: World, entity: int, other: Body) -> None:
    line, _ = other
    world.remove(line, Objective)


def leaders(world: World) -> tuple[int, ...]:
    """The lanes of the racers that are furthest ahead."""
    racers = world.query(Racer, Lane, Position)
    front = max((position.x for _, (_, _, position) in racers), default=0)
    return tuple(lane.number for _, (_, lane, position) in racers if position.x == front)


def winners(world: World) -> tuple[int, ...]:
    return () if world.query(Objective) else leaders(world)


@needs(Stride)
def striding(world: World) -> None:
    """Take each random stride that is due."""
    tick = world.state.tick
    for _, (stride, position) in world.query(Stride, Position):
        if tick % stride.every == 0:
            position.x += rng.roll(stride.stream, tick, stride.least, stride.most) * PIXEL


@needs(Racer)
def placing(world: World) -> None:
    """At the line, score each player for the rivals behind them. One who has not won is out."""
    racers = world.query(Racer, Position)
    if racers and (won := winners(world)):
        for entity, (player, lane, position) in world.query(Player, Lane, Position):
            player.out = lane.number not in won
            beaten = sum(rival.x < position.x for _, (_, rival) in racers)
            world.emit(PLACED, entity, points=beaten * POINTS_A_RIVAL)


RACING = Mechanic(contacts=[Contact(RUNNER, FINISH_LINE, (finish,))])
