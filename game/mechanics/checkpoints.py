"""Where players begin, and the flags that they go back to when a life is lost."""

from dataclasses import dataclass

from game.ecs.components import Collider, Position, Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Mechanic, Premises
from game.ecs.parts import part
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.crossing import HOME
from game.mechanics.damage import HURT
from game.mechanics.goals import Home
from game.mechanics.players import PLAYER
from game.mechanics.riding import stand
from game.mechanics.scoring import points_for

FLAG = Cue("flag")

CHECKPOINT = "flag"
"""The tag of a flag."""
RAISED = "raised"


@part
@dataclass(slots=True)
class Start:
    """Marks where a player begins. Nothing is made of it."""


@dataclass(slots=True)
class Checkpoint:
    """Is on the flag that was raised last. All players go back to it, so that they stay close."""


def raise_flag(world: World, entity: int, other: Body) -> None:
    flag, _ = other
    sprite = world.get(flag, Sprite)
    if sprite and sprite.state != RAISED:
        for former, _ in world.query(Checkpoint):
            world.remove(former, Checkpoint)
        world.add(flag, Checkpoint())
        sprite.state = RAISED
        world.emit(FLAG, flag, points=points_for(world, flag), by=entity)


@needs(Checkpoint)
def returning(world: World) -> None:
    """Move whoever has lost a life on to the flag. Filling a home lowers every flag."""
    for flag, (_, place) in world.query(Checkpoint, Position):
        for entity in world.cued(HURT):
            if position := world.get(entity, Position):
                position.x, position.y = place.x, place.y
        if world.cued(HOME) and world.query(Home):
            world.remove(flag, Checkpoint)
            for _, (box, sprite) in world.query(Collider, Sprite):
                if box.tag == CHECKPOINT:
                    sprite.state = ""


CHECKPOINTS = Mechanic(
    contacts=[Contact(PLAYER, CHECKPOINT, (stand, raise_flag), underfoot=True)],
    stats=[Stat("flags", "Raise {}", "flag", cue=FLAG)],
    premises=Premises(tags={CHECKPOINT}),
)
