"""Geysers: safe to stand on, except while they erupt."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import NO_TAG, Collider, Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Mechanic
from game.ecs.parts import Seconds, part
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.damage import hurt
from game.mechanics.players import PLAYER

ERUPT = Cue("erupt")
STEAM = "steam"
ERUPTION_TICKS = 30


@part
@dataclass(slots=True)
class Geyser:
    """Erupts at regular times."""

    every: Annotated[int, Seconds("Seconds from one eruption to the next.", 1, 60)] = 120


@needs(Geyser)
def erupting(world: World) -> None:
    """Make each geyser scald for the first part of its period."""
    for entity, (geyser, collider, sprite) in world.query(Geyser, Collider, Sprite):
        moment = world.state.tick % geyser.every
        if moment == 0:
            collider.tag, sprite.state = STEAM, "erupting"
            world.emit(ERUPT, entity)
        elif moment == ERUPTION_TICKS:
            collider.tag, sprite.state = NO_TAG, ""


GEYSERS = Mechanic(contacts=[Contact(PLAYER, STEAM, (hurt,))])
