from game.sim import rng
from game.sim.components.core import Lane, Objective, Player, Position
from game.sim.components.racing import Racer, Stride
from game.sim.units import PIXEL
from game.sim.world import World

POINTS_A_RIVAL = 100
POINTS_A_PERFECT_JUMP = 50


def striding(world: World) -> None:
    tick = world.state.tick
    for _, (stride, position) in world.query(Stride, Position):
        if tick % stride.every == 0:
            position.x += rng.roll(stride.stream, tick, stride.least, stride.most) * PIXEL


def placing(world: World) -> None:
    """Every racer has moved by now, so no lane is favoured."""
    racers = world.query(Racer, Position)
    if not racers:
        return
    for event in tuple(world.events):
        if event.cue == "perfect" and world.has(event.entity, Player):
            world.emit("bonus", event.entity, points=POINTS_A_PERFECT_JUMP)
    if world.query(Objective):
        return
    world.state.winners = leaders(world)
    for entity, (player, lane, position) in world.query(Player, Lane, Position):
        player.out = lane.number not in world.state.winners
        beaten = sum(rival.x < position.x for _, (_, rival) in racers)
        world.emit("placed", entity, points=beaten * POINTS_A_RIVAL)


def leaders(world: World) -> tuple[int, ...]:
    racers = world.query(Racer, Lane, Position)
    front = max((position.x for _, (_, _, position) in racers), default=0)
    return tuple(lane.number for _, (_, lane, position) in racers if position.x == front)
