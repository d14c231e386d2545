"""A contest: players against one another and the clock, with nobody ever out."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ecs import rng
from game.ecs.components import Lives, Position
from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.systems import needs, on
from game.ecs.world import World
from game.mechanics.damage import HURT
from game.mechanics.deadlines import HURRY, HURRY_TICKS
from game.mechanics.nudging import pusher_of
from game.mechanics.objectives import Objective
from game.mechanics.players import Player
from game.mechanics.racing import PLACED

FORFEIT = Cue("forfeit")
"""A lost life has cost points. The detail is how many."""
STEAL = Cue("steal")
"""Those points go to whoever pushed."""

CLOCK, PLACE = "contest", "place"


@dataclass(slots=True)
class Contest:
    ticks: int
    forfeit: int


@dataclass(slots=True)
class Contestant:
    placed: int = 0
    """Its points for its place in a race. Contestants are ranked by these, and then by score."""


def open_contest(world: World, contest: Contest) -> None:
    """Deal the seats to the players by lot.

    Every rule breaks its ties by entity and none by seat, so shuffling the seats makes it fair.
    """
    world.create("contest", contest)
    players = world.query(Player)
    seats, stream = [player.seat for _, (player,) in players], rng.stream(world.state.seed, "seats")
    for draw, (entity, (player,)) in enumerate(players):
        player.seat = seats.pop(rng.roll(stream, draw, 0, len(seats) - 1))
        world.add(entity, Contestant())


@on(HURT)
def forfeiting(world: World) -> None:
    """Give a lost life back, and take points in its place."""
    for entity in world.cued(HURT):
        player, lives = world.get(entity, Player), world.get(entity, Lives)
        for _, (contest,) in world.query(Contest):
            if not (player and lives):
                continue
            lives.count, lives.lost, player.out = lives.count + lives.lost, 0, False
            if points := min(player.score, contest.forfeit):
                player.score -= points
                world.emit(FORFEIT, entity, str(points))
                if pusher := pusher_of(world, entity):
                    world.emit(STEAL, pusher, STEAL, points)


@needs(Contest)
def timekeeping(world: World) -> None:
    """Note who has been placed, and end the game when time is up."""
    for event in world.events:
        if event.cue == PLACED and (contestant := world.get(event.entity, Contestant)):
            contestant.placed = event.points
    for _, (contest,) in world.query(Contest):
        left = contest.ticks - world.state.tick
        if left == HURRY_TICKS:
            world.emit(HURRY)
        elif left <= 0:
            for objective, _ in world.query(Objective):
                world.remove(objective, Objective)


def places(world: World) -> dict[int, int]:
    """By seat, from 1. Those who are level share the better place."""
    merits = {
        player.seat: (contestant.placed, player.score)
        for _, (contestant, player) in world.query(Contestant, Player)
    }
    return {
        seat: 1 + sum(each > merits[seat] for each in merits.values()) for seat in sorted(merits)
    }


def _gauges(world: World) -> Iterator[Gauge]:
    for _, (contest,) in world.query(Contest):
        left, order = contest.ticks - world.state.tick, places(world)
        yield Gauge(CLOCK, 0, left, contest.ticks, alarm=left <= 2 * HURRY_TICKS)
        for entity, (player, _) in world.query(Player, Position):
            yield Gauge(PLACE, entity, order[player.seat], len(order))


CONTESTS = Mechanic(gauges=_gauges)
