"""Picking up a friend, whose points are paid at the goal."""

from collections.abc import Iterator

from game.ecs.components import Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Gauge, Mechanic, Premises
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.world import World
from game.mechanics.crossing import Crossing
from game.mechanics.players import PLAYER
from game.mechanics.scoring import points_for

ESCORT = Cue("escort")

PASSENGER = "passenger"


def escort(world: World, entity: int, other: Body) -> None:
    friend, _ = other
    crossing, sprite = world.get(entity, Crossing), world.get(friend, Sprite)
    if crossing and sprite and not crossing.passenger:
        crossing.passenger, crossing.fare = sprite.name, points_for(world, friend)
        world.emit(ESCORT, entity)
        world.despawn(friend)


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (crossing,) in world.query(Crossing):
        if crossing.passenger:
            yield Gauge(PASSENGER, entity, text=crossing.passenger)


ESCORTS = Mechanic(
    contacts=[Contact(PLAYER, "friend", (escort,), also=True)],
    gauges=_gauges,
    stats=[Stat("friends", "Give {} a lift", "friend", cue=ESCORT)],
    premises=Premises(collected={"friend"}),
)
