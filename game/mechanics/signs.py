"""Signs, which are read from nearby."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ecs.components import Position
from game.ecs.mechanic import Gauge, Mechanic, Premises
from game.ecs.parts import part
from game.ecs.units import CELL
from game.ecs.world import World
from game.mechanics.players import Player

SIGN = "sign"
ROWS_AWAY, COLUMNS_AWAY = 2, 5


@part
@dataclass(slots=True)
class Sign:
    """Shows its lane's `text` while a player is near."""

    text: str = ""


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (sign, place) in world.query(Sign, Position):
        if sign.text and any(
            abs(at.x - place.x) <= COLUMNS_AWAY * CELL and abs(at.y - place.y) <= ROWS_AWAY * CELL
            for _, (_, at) in world.query(Player, Position)
        ):
            yield Gauge(SIGN, entity, text=sign.text)


SIGNS = Mechanic(gauges=_gauges, premises=Premises(steady={Sign}))
