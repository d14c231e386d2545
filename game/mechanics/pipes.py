"""Pipes: in at one, and out at the other of its colour."""

from dataclasses import dataclass

from game.ecs.components import Position
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Mechanic, Premises
from game.ecs.parts import part_named
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.world import World
from game.mechanics.colours import Colour
from game.mechanics.hopping import just_landed
from game.mechanics.players import PLAYER
from game.mechanics.riding import stand

PIPE = Cue("pipe")
"""The detail is `in`, and then `out`."""


@part_named("pipe", requires=(Colour,))
@dataclass(slots=True)
class Pipe:
    """Whoever lands on it comes out at the other pipe of its `colour`. Its tag must be `pipe`."""


def go_through(world: World, entity: int, other: Body) -> None:
    pipe, _ = other
    position = world.get(entity, Position)
    if not (position and world.has(pipe, Pipe) and just_landed(world, entity)):
        return
    colour, foot = world.get(pipe, Colour), world.state.top + world.state.height
    for twin, (_, own, mouth) in world.query(Pipe, Colour, Position):
        if own == colour and twin != pipe and mouth.y < foot:
            world.emit(PIPE, entity, "in")
            position.x, position.y = mouth.x, mouth.y
            world.emit(PIPE, entity, "out")
            return


PIPES = Mechanic(
    contacts=[Contact(PLAYER, "pipe", (stand, go_through), underfoot=True)],
    stats=[Stat("pipes", "Go through {}", "pipe", cue=PIPE, detail="in")],
    premises=Premises(tags={"pipe"}, fixtures={Pipe}),
)
