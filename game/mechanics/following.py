"""Runners that share lanes cannot pass through each other, and so can be boxed in."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ecs.components import Collider, Position, Velocity
from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import PIXEL
from game.ecs.world import World
from game.mechanics.input import Intent
from game.mechanics.lane_changes import LaneChanger, has_room
from game.mechanics.players import Player

BOXED = Cue("boxed")

HELD_UP = "held_up"

CLOSEST = 4 * PIXEL
_YIELD = PIXEL // 3
"""A runner that has squeezed in too close drops back by this much a tick."""


@dataclass(slots=True)
class Follower:
    """Knows who is next ahead in its lane, and goes no faster once it has caught up."""

    ahead: int = 0
    gap: int = 0
    """From its nose to that one's tail."""
    is_held_up: bool = False
    """It is being urged, and has nowhere to go but sideways."""
    is_boxed: bool = False
    """It is held up, and has no room at either side."""


@needs(Follower)
def following(world: World) -> None:
    """Find who is ahead of each runner, and hold it back if it would run into them."""
    field = sorted(world.query(Follower, LaneChanger, Position, Collider), key=lambda r: -r[1][2].x)
    last_in: dict[int, tuple[int, int, int]] = {}
    """By lane: the tail, the speed and the id of the hindmost so far."""
    for entity, (follower, changer, at, box) in field:
        velocity = world.get(entity, Velocity) or Velocity()
        lanes = (changer.lane, changer.leaving)
        near = [last_in[lane] for lane in lanes if lane in last_in]
        tail, speed, follower.ahead = min(near, default=(0, 0, 0))
        follower.gap = tail - at.x - box.width // 2 if near else 0
        most = max(1, speed + max(follower.gap - CLOSEST, -_YIELD))
        is_stopped = bool(near) and velocity.dx > most
        if is_stopped:
            velocity.dx = most
        _judge(world, entity, follower, changer, is_stopped)
        last_in |= dict.fromkeys(lanes, (at.x - box.width // 2, velocity.dx, entity))


def _judge(
    world: World, entity: int, follower: Follower, changer: LaneChanger, is_stopped: bool
) -> None:
    follower.is_held_up = is_stopped and (world.get(entity, Intent) or Intent()).fire
    was_boxed = follower.is_boxed
    follower.is_boxed = (
        follower.is_held_up
        and changer.lane == changer.leaving
        and not any(has_room(world, entity, changer.lane + way) for way in (-1, 1))
    )
    if follower.is_boxed and not was_boxed:
        world.emit(BOXED, entity)


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (_, follower) in world.query(Player, Follower):
        if follower.is_held_up:
            yield Gauge(HELD_UP, entity, alarm=follower.is_boxed)


FOLLOWING = Mechanic(
    stats=[Stat("boxed_in", "Get boxed in {}", "time", cue=BOXED, is_cost=True)], gauges=_gauges
)
