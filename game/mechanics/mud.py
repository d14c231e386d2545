"""Heavy going, which slows a runner and tires it."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Mechanic
from game.ecs.parts import Count, part
from game.ecs.space import Body
from game.ecs.world import World
from game.mechanics.galloping import Effort, Gallop
from game.mechanics.racing import RUNNER

SQUELCH = Cue("squelch")

MUD = "mud"

_TICKS_A_SQUELCH = 14


@part
@dataclass(slots=True)
class Mud:
    """Slows and tires a horse that runs through it. It needs the tag `mud`."""

    drag: Annotated[int, Count("Percent of speed that it takes.", 0, 80)] = 20
    tiring: Annotated[int, Count("Percent of a horse's `recovery` that it takes.", 0, 400)] = 30


def wade(world: World, entity: int, other: Body) -> None:
    mud, effort, gallop = (
        world.get(other[0], Mud),
        world.get(entity, Effort),
        world.get(entity, Gallop),
    )
    if mud and effort and gallop and not gallop.airborne_for:
        effort.drag += mud.drag
        effort.rest -= mud.tiring
        effort.strain += mud.tiring
        if world.state.tick % _TICKS_A_SQUELCH == 0:
            world.emit(SQUELCH, entity)


MUDDY = Mechanic(contacts=[Contact(RUNNER, MUD, (wade,), underfoot=True, also=True)])
