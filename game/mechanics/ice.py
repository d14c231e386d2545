"""Ice: a hop that lands on it carries on, unsteered."""

from dataclasses import dataclass

from game.ecs.components import Lives, Sprite
from game.ecs.mechanic import Contact, Mechanic, Premises
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.hopping import SLIDE, hold, just_landed, last_hop, shift
from game.mechanics.players import PLAYER
from game.mechanics.respawning import restarted
from game.mechanics.riding import stand

ICE = "ice"
SLIDING = "sliding"
"""The state of the sprite meanwhile."""
TICKS_A_CELL = 6


@dataclass(slots=True)
class Sliding:
    """Carries on the way it hopped, until the ice ends."""

    dx: int
    dy: int
    moves_in: int = TICKS_A_CELL


def slip(world: World, entity: int, other: Body) -> None:
    if just_landed(world, entity) and (sprite := world.get(entity, Sprite)):
        world.add(entity, Sliding(*last_hop(sprite)))
        sprite.state = SLIDING
        hold(world, entity)


@needs(Sliding)
def sliding(world: World) -> None:
    """Move what slides on by a cell, unless something stops it. More ice starts it off again."""
    for entity, (slide, lives) in world.query(Sliding, Lives):
        slide.moves_in -= 1
        if slide.moves_in and not lives.wounds:
            hold(world, entity)
            continue
        stop_sliding(world, entity)
        if not lives.wounds and shift(world, entity, slide.dx, slide.dy):
            world.emit(SLIDE, entity)


@needs(Sliding)
def skidding(world: World) -> None:
    """Stop whoever has been sent back to the start, or they would slide on from there."""
    for entity, _ in world.query(Sliding):
        if entity in restarted(world):
            stop_sliding(world, entity)


def stop_sliding(world: World, entity: int) -> None:
    if world.has(entity, Sliding) and (sprite := world.get(entity, Sprite)):
        world.remove(entity, Sliding)
        sprite.state = ""


ICY = Mechanic(
    contacts=[Contact(PLAYER, ICE, (stand, slip), underfoot=True)],
    stats=[Stat("slides", "Slide over {}", "cell of ice", "cells of ice", cue=SLIDE)],
    premises=Premises(tags={ICE}, fleeting={Sliding}),
)
