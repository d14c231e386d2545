"""Lilies, which sink soon after they are stood on, and come back."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Mechanic, Premises
from game.ecs.parts import SHORTEST_TIME, Seconds, part
from game.ecs.space import Body
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.looks import WARNING
from game.mechanics.players import PLAYER
from game.mechanics.riding import ride

SINK = Cue("sink")
SURFACE = Cue("surface")

LILY = "lily"
UNDER = "under"


@part
@dataclass(slots=True)
class Sinker:
    """Sinks soon after it is stood on, and comes back. Its tag must be `lily`."""

    holds: Annotated[int, Seconds("Seconds until it sinks.", SHORTEST_TIME, 60)] = 90
    under: Annotated[int, Seconds("Seconds until it is back.", SHORTEST_TIME, 60)] = 90


@dataclass(slots=True)
class Sinking:
    afloat_for: int
    """Ticks. It goes on counting down under water."""


def tread(world: World, entity: int, other: Body) -> None:
    lily, _ = other
    if not world.has(lily, Sinking) and (sinker := world.get(lily, Sinker)):
        world.add(lily, Sinking(sinker.holds))


def is_afloat(world: World, entity: int, lily: int) -> bool:
    state = world.get(lily, Sinking)
    return state is None or state.afloat_for > 0


@needs(Sinking)
def sinking(world: World) -> None:
    """Take each lily that has been stood on under, and bring it up again."""
    for entity, (state, sinker, sprite) in world.query(Sinking, Sinker, Sprite):
        state.afloat_for -= 1
        sprite.state = WARNING if state.afloat_for > 0 else UNDER
        if state.afloat_for == 0:
            world.emit(SINK, entity)
        elif state.afloat_for == -sinker.under:
            world.remove(entity, Sinking)
            sprite.state = ""
            world.emit(SURFACE, entity)


LILIES = Mechanic(
    contacts=[Contact(PLAYER, LILY, (ride, tread), underfoot=True, when=is_afloat)],
    premises=Premises(tags={LILY}, fixtures={Sinker}, fleeting={Sinking}),
)
