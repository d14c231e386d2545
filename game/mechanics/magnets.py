"""Pick-ups that come to a player, whose small hit box would otherwise make them hard to catch."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Position
from game.ecs.geometry import length, towards
from game.ecs.mechanic import Mechanic
from game.ecs.parts import Cells, part
from game.ecs.systems import needs
from game.ecs.units import CELL, cells_a_second
from game.ecs.world import World
from game.mechanics.players import nearest_player

_PULL = cells_a_second(16)


@part
@dataclass(slots=True)
class Magnet:
    """Is drawn to a player who comes near."""

    reach: Annotated[int, Cells("Cells, across or down.", 0.1, 30)] = CELL


@needs(Magnet)
def attracting(world: World) -> None:
    """Pull each magnet towards the nearest player, if they are in reach."""
    for _, (magnet, at) in world.query(Magnet, Position):
        if to := nearest_player(world, at):
            dx, dy = to.x - at.x, to.y - at.y
            if abs(dx) <= magnet.reach and abs(dy) <= magnet.reach:
                dx, dy = towards(dx, dy, min(_PULL, length(dx, dy)))
                at.x, at.y = at.x + dx, at.y + dy


MAGNETS = Mechanic(leaves_lane={Magnet})
