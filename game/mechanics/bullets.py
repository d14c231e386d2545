"""Enemy bullets by the hundred. They sense nothing, so each costs little more than its moving."""

from game.ecs.components import Collider, Position, Velocity
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Mechanic
from game.ecs.world import World
from game.mechanics.damage import can_be_hurt, hurt
from game.mechanics.players import PLAYER

CANCEL = Cue("cancel")

FLAK = "flak"
"""The tag of a bullet that a player runs into."""


def cancel_bullets(world: World, by: int) -> None:
    for bullet, (_, box, _) in world.query(Position, Collider, Velocity):
        if box.tag == FLAK:
            world.emit(CANCEL, bullet, by=by)
            world.despawn(bullet)


def _strikes(world: World, player: int, bullet: int) -> bool:
    # One that a wall or a bomb has just removed is still in the survey.
    return bullet in world.kinds and can_be_hurt(world, player)


BULLETS = Mechanic(contacts=[Contact(PLAYER, FLAK, (hurt,), when=_strikes)])
