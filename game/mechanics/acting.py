"""Acting out a script: being at given places at given times."""

from dataclasses import dataclass

from game.ecs.components import Position, Velocity
from game.ecs.events import Cue
from game.ecs.geometry import Point, along_curve
from game.ecs.mechanic import Mechanic
from game.ecs.systems import needs
from game.ecs.world import World

BEAT = 30
"""Ticks from one mark to the next."""


@dataclass(slots=True)
class Script:
    """Passes smoothly through a mark on every beat, and leaves after the last."""

    marks: tuple[Point, ...]
    cues: tuple[tuple[int, Cue], ...] = ()
    """Each with the beat that it falls on."""


@needs(Script)
def acting(world: World) -> None:
    """Set the velocity that keeps each actor to its script, and give its cues."""
    beat, ticks = divmod(world.state.tick, BEAT)
    for entity, (script, position, velocity) in world.query(Script, Position, Velocity):
        last = len(script.marks) - 1
        if beat >= last:
            world.despawn(entity)
            continue
        x, y = along_curve(script.marks, world.state.tick, last * BEAT)
        velocity.dx, velocity.dy = x - position.x, y - position.y
        for cue in (cue for when, cue in script.cues if when == beat and not ticks):
            world.emit(cue, entity)


ACTING = Mechanic(leaves_lane=[Script])
