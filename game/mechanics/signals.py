"""Lights that warn of fast traffic."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Position, Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Mechanic, Premises
from game.ecs.parts import Seconds, part
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.looks import WARNING
from game.mechanics.spawning import Spawner, distance_to_field

SIGNAL = Cue("signal")


@part
@dataclass(slots=True)
class Signal:
    """Warns of its lane's traffic."""

    notice: Annotated[int, Seconds("Seconds of warning.", 0, 60)] = 60
    spawner: int = 0


@needs(Signal)
def signals(world: World) -> None:
    """Warn from shortly before a run arrives until all of it has left."""
    for entity, (signal, sprite) in world.query(Signal, Sprite):
        spawner, head = world.get(signal.spawner, Spawner), world.get(signal.spawner, Position)
        if not (spawner and head):
            continue
        distance = distance_to_field(world, spawner, head)
        coming = distance <= signal.notice * spawner.traffic.speed
        passing = spawner.gap_ahead - distance < world.state.width
        if coming and not sprite.state:
            world.emit(SIGNAL, entity)
        sprite.state = WARNING if coming or passing else ""


# Only its sprite changes, so to the solver it is steady.
SIGNALS = Mechanic(premises=Premises(steady={Signal}))
