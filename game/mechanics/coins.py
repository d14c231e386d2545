"""Coins, which are counted towards a star and may buy lives."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Lives
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Gauge, Mechanic, Premises
from game.ecs.parts import Count, part
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.world import World
from game.mechanics.players import PLAYER
from game.mechanics.scoring import LIFE, points_for

COIN = Cue("coin")

COINS = "coins"
COIN_TAG = "coin"


@part
@dataclass(slots=True)
class Purse:
    """Counts the coins that a player collects. Every player has one in a level with coins."""

    life_every: Annotated[int, Count("Coins that earn a life, or 0 for never.", 0, 999)] = 0
    coins: int = 0
    in_level: int = 0
    """0 if they keep coming."""


def take_coin(world: World, entity: int, other: Body) -> None:
    coin, _ = other
    # Another player may have taken it on this tick.
    if coin not in world.kinds:
        return
    world.emit(COIN, coin, points=points_for(world, coin), by=entity)
    world.despawn(coin)
    if not (purse := world.get(entity, Purse)):
        world.add(entity, purse := Purse())
    purse.coins += 1
    earns_a_life = purse.life_every and purse.coins % purse.life_every == 0
    if earns_a_life and (lives := world.get(entity, Lives)):
        lives.count += 1
        world.emit(LIFE, entity)


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (purse,) in world.query(Purse):
        yield Gauge(COINS, entity, purse.coins, purse.in_level)


COINAGE = Mechanic(
    contacts=[Contact(PLAYER, COIN_TAG, (take_coin,), also=True)],
    gauges=_gauges,
    stats=[Stat(COINS, "Collect {}", "coin", gauge=COINS)],
    premises=Premises(collected={COIN_TAG}),
)
