"""Keys, and the gates that they open. A key is kept through a lost life."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ecs.components import NO_TAG, Collider, Position
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Gauge, Mechanic, Premises
from game.ecs.parts import part
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.collision import SOLID
from game.mechanics.hopping import Hopper, next_cell, wanted_hop
from game.mechanics.players import PLAYER, Player
from game.mechanics.scoring import points_for

KEY = Cue("key")
UNLOCK = Cue("unlock")

KEYS = "keys"


@part
@dataclass(slots=True)
class Key:
    """Opens one `lock`. It is collected if its tag is `key`."""


@part
@dataclass(slots=True)
class Lock:
    """While it is solid, hopping at it with a key spends the key and removes it."""


@dataclass(slots=True)
class Keyring:
    count: int


def take_key(world: World, entity: int, other: Body) -> None:
    key, _ = other
    if world.has(key, Key):
        world.emit(KEY, key, points=points_for(world, key), by=entity)
        world.despawn(key)
        _give(world, entity, 1)


@needs(Keyring)
def unlocking(world: World) -> None:
    """Remove a gate that is about to be hopped at with a key, so that the hop goes through."""
    for entity, (_, hopper, at, box) in world.query(Keyring, Hopper, Position, Collider):
        if hopper.ready_in > 1 or not (hop := wanted_hop(world, entity)):
            continue
        to = next_cell(at, *hop)
        in_the_way = dict(world.space.touching(to.x, to.y, box, (SOLID,)))
        gate = next(iter(in_the_way), 0)
        # With anything else in the way too, the key would be spent on a hop that fails.
        if len(in_the_way) == 1 and world.has(gate, Lock):
            world.emit(UNLOCK, gate, points=points_for(world, gate), by=entity)
            world.despawn(gate)
            # It stays in the survey until the next tick.
            in_the_way[gate][1].tag = NO_TAG
            _give(world, entity, -1)


@needs(Keyring)
def handing_on_keys(world: World) -> None:
    """Hand the keys of a player who is out to one who is not, or the rest would be locked in."""
    for entity, (ring, player) in world.query(Keyring, Player):
        if player.out:
            heirs = (each for each, (other,) in world.query(Player) if not other.out)
            if heir := next(heirs, 0):
                _give(world, heir, ring.count)
                world.remove(entity, Keyring)


def _give(world: World, entity: int, keys: int) -> None:
    if count := (world.get(entity, Keyring) or Keyring(0)).count + keys:
        world.add(entity, Keyring(count))
    else:
        world.remove(entity, Keyring)


def _gauges(world: World) -> Iterator[Gauge]:
    return (Gauge(KEYS, entity, ring.count) for entity, (ring,) in world.query(Keyring))


LOCKS = Mechanic(
    contacts=[Contact(PLAYER, "key", (take_key,), also=True)],
    gauges=_gauges,
    stats=[Stat("keys", "Find {}", "key", cue=KEY), Stat("gates", "Unlock {}", "gate", cue=UNLOCK)],
    premises=Premises(tags={"key"}, lasting={Key, Lock, Keyring}, changes={KEY, UNLOCK}),
)
