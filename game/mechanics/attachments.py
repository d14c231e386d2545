"""Things that are fixed to another, or that walk about on it."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Collider, Position, Sprite
from game.ecs.geometry import back_and_forth
from game.ecs.mechanic import Mechanic, Premises
from game.ecs.parts import FASTEST, Speed, part_named
from game.ecs.systems import needs
from game.ecs.units import CELL
from game.ecs.world import World


@dataclass(slots=True)
class Attached:
    """Keeps its place on another entity, and goes when that does."""

    to: int
    dx: int = 0
    dy: int = 0


@part_named("pacer")
@dataclass(slots=True)
class Patrol:
    """Walks up and down whatever carries it."""

    speed: Annotated[int, Speed("Cells a second.", 0, FASTEST)] = 0
    walked: int = 0


@needs(Patrol)
def patrolling(world: World) -> None:
    """Walk from end to end of the carrier, and back."""
    for _, (patrol, link, sprite) in world.query(Patrol, Attached, Sprite):
        if deck := world.get(link.to, Collider):
            span = max(0, deck.width - CELL)
            patrol.walked += patrol.speed
            dx = back_and_forth(patrol.walked, span) - span // 2
            sprite.facing = 0 if dx > link.dx else 180
            link.dx = dx


@needs(Attached)
def attachments(world: World) -> None:
    """Move what is attached along with its carrier, or remove it if that has gone."""
    for entity, (link, position) in world.query(Attached, Position):
        if anchor := world.get(link.to, Position):
            position.x, position.y = anchor.x + link.dx, anchor.y + link.dy
        else:
            world.despawn(entity)


ATTACHMENTS = Mechanic(premises=Premises(timed={Patrol}))
