from game.sim.components.core import Position
from game.sim.components.crossing import Rider
from game.sim.world import World


def riding(world: World) -> None:
    for _, (rider, position) in world.query(Rider, Position):
        if rider.carrier:
            for entity, (carrier, _) in world.space.in_row(position.y):
                if entity == rider.carrier:
                    position.x = carrier.x + rider.seat
