"""What shots and bullets do to what they hit."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.mechanic import Contact, Mechanic, Mechanics, Premises
from game.ecs.parts import Count, part
from game.ecs.space import Body
from game.ecs.world import World
from game.mechanics.collision import SOLID
from game.mechanics.damage import blame, can_be_hurt, wound
from game.mechanics.players import PLAYER, owner_of

TARGET = "target"
"""The tag of what can be shot, and does no harm."""


@part
@dataclass(slots=True)
class Force:
    """Makes a shot hit harder, or carry on through what it hits."""

    hits: Annotated[int, Count("Hits that it deals.", 1, 9_999)] = 1
    pierce: Annotated[int, Count("Things that it passes through.", 0, 99)] = 0
    struck: tuple[int, ...] = ()


def strike(world: World, shot: int, other: Body) -> None:
    target, (_, box) = other
    force = world.get(shot, Force) or Force()
    if box.tag == PLAYER:
        blame(world, target, shot)
    wound(world, target, "shot", owner_of(world, shot), 1 if box.tag == PLAYER else force.hits)
    force.struck += (target,)
    if len(force.struck) > force.pierce or box.tag == SOLID:
        world.despawn(shot)


def shootable(mechanics: Mechanics) -> set[str]:
    """The tags that shots hurt. A solid thing stops them too, but is not meant to be shot at."""
    return mechanics.tags_causing(strike, "shot") - {SOLID}


def _other_can_be_hurt(world: World, sensor: int, other: int) -> bool:
    force = world.get(sensor, Force)
    return not (force and other in force.struck) and can_be_hurt(world, other)


PROJECTILES = Mechanic(
    contacts=[
        Contact("shot", "enemy", (strike,), when=_other_can_be_hurt),
        Contact("shot", TARGET, (strike,), when=_other_can_be_hurt),
        Contact("shot", "hazard", (strike,), when=_other_can_be_hurt),
        Contact("shot", SOLID, (strike,), when=_other_can_be_hurt),
        Contact("bullet", PLAYER, (strike,), when=_other_can_be_hurt),
    ],
    premises=Premises(tags={TARGET}),
)
