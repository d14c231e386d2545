from game.sim.components.core import Collider, Position, Sprite
from game.sim.components.motion import Attached, Pacer
from game.sim.geometry import back_and_forth
from game.sim.units import CELL
from game.sim.world import World


def pacing(world: World) -> None:
    for _, (pacer, link, sprite) in world.query(Pacer, Attached, Sprite):
        if deck := world.get(link.to, Collider):
            span = max(0, deck.width - CELL)
            pacer.walked += pacer.speed
            dx = back_and_forth(pacer.walked, span) - span // 2
            sprite.facing = 0 if dx > link.dx else 180
            link.dx = dx


def attachments(world: World) -> None:
    for entity, (link, position) in world.query(Attached, Position):
        if anchor := world.get(link.to, Position):
            position.x, position.y = anchor.x + link.dx, anchor.y + link.dy
        else:
            world.despawn(entity)
