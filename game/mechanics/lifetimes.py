"""Things that last a set time, as a shot of short range does."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.parts import LONGEST_TIME, SHORTEST_TIME, Seconds, part
from game.ecs.systems import needs
from game.ecs.units import seconds
from game.ecs.world import World


@part
@dataclass(slots=True)
class Lifetime:
    """Vanishes after a while."""

    seconds: Annotated[int, Seconds("How long.", SHORTEST_TIME, LONGEST_TIME)] = seconds(1)


@needs(Lifetime)
def expiring(world: World) -> None:
    """Remove what has run out of time."""
    for entity, (left,) in world.query(Lifetime):
        left.seconds -= 1
        if not left.seconds:
            world.despawn(entity)
