"""What stops shots and takes no harm from them."""

from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Mechanic
from game.ecs.space import Body
from game.ecs.world import World
from game.mechanics.damage import hurt, sensor_can_be_hurt
from game.mechanics.players import PLAYER

CLINK = Cue("clink")

ARMOUR = "armour"


def glance_off(world: World, shot: int, other: Body) -> None:
    world.emit(CLINK, shot)
    world.despawn(shot)


def impassable(tag: str) -> list[Contact]:
    return [
        Contact(PLAYER, tag, (hurt,), when=sensor_can_be_hurt),
        Contact("shot", tag, (glance_off,)),
    ]


ARMOURED = Mechanic(contacts=impassable(ARMOUR))
