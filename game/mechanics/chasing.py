"""A chaser: a deadly front, as wide as the board, that comes up from below."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ecs.components import Collider, Position, Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic, Premises
from game.ecs.systems import needs
from game.ecs.units import CELL, PIXEL
from game.ecs.world import World
from game.mechanics.damage import wound
from game.mechanics.hopping import HOP
from game.mechanics.players import Player
from game.mechanics.respawning import restarted

CHASE = Cue("chase")

CHASER = "chaser"
CHASING = "chasing"
"""The state of its sprite while it moves."""
DEPTH = 10 * CELL
CLOSE = 2 * CELL
CATCH_UP_TICKS = 24


@dataclass(slots=True)
class Chaser:
    speed: int
    leash: int
    """It hurries when it is further than this behind the last player."""
    front: int = 0
    pace: int = 100
    """Percent of its speed."""
    is_moving: bool = False


def unleash(world: World, prefab: str, speed: int, leash: int) -> None:
    chaser, width = Chaser(speed, leash), world.state.width
    entity = world.spawn(prefab, width // 2, 0, chaser, Collider(width, DEPTH, CHASER))
    _fall_back(world, entity, chaser)


@needs(Chaser)
def chasing(world: World) -> None:
    """Come on from the first hop, and hurt whoever is overtaken."""
    for entity, (chaser,) in world.query(Chaser):
        if not chaser.is_moving and world.cued(HOP):
            chaser.is_moving = True
            world.emit(CHASE, entity)
        if not chaser.is_moving:
            continue
        slack = chaser.front - _last_player(world) - chaser.leash
        chaser.front -= max(chaser.speed * chaser.pace // 100, slack // CATCH_UP_TICKS)
        _show(world, entity, chaser)
        for player, (_, position) in world.query(Player, Position):
            if position.y >= chaser.front:
                wound(world, player, CHASER)


@needs(Chaser)
def falling_back(world: World) -> None:
    """Fall back behind whoever starts again, and wait for the next hop."""
    if restarted(world):
        for entity, (chaser,) in world.query(Chaser):
            # The game's last frame still shows what ended it.
            if not all(player.out for _, (player,) in world.query(Player)):
                _fall_back(world, entity, chaser)


def _fall_back(world: World, entity: int, chaser: Chaser) -> None:
    chaser.front, chaser.is_moving = _last_player(world) + chaser.leash, False
    _show(world, entity, chaser)


def _show(world: World, entity: int, chaser: Chaser) -> None:
    if (position := world.get(entity, Position)) and (sprite := world.get(entity, Sprite)):
        position.y, sprite.state = chaser.front + DEPTH // 2, CHASING * chaser.is_moving


def _last_player(world: World) -> int:
    playing = (at.y for _, (player, at) in world.query(Player, Position) if not player.out)
    return max(playing, default=world.state.top)


def _gauges(world: World) -> Iterator[Gauge]:
    for _, (chaser,) in world.query(Chaser):
        gap = max(0, chaser.front - _last_player(world))
        yield Gauge(CHASER, 0, gap // PIXEL, chaser.leash // PIXEL, alarm=gap < CLOSE)


CHASE_RULES = Mechanic(gauges=_gauges, premises=Premises(fleeting={Chaser}))
