"""Beams that cross the whole field, after a harmless line has shown where."""

from game.ecs.components import NO_TAG, Collider, Position, Sprite
from game.ecs.geometry import rotated
from game.ecs.mechanic import Contact, Mechanic
from game.ecs.world import World
from game.mechanics.attachments import Attached
from game.mechanics.cycles import Cycle, CycleStep
from game.mechanics.damage import Fired, hurt, sensor_can_be_hurt
from game.mechanics.looks import WARNING
from game.mechanics.players import PLAYER

BEAM = "beam"
"""The tag of a beam while it burns. Shots pass through it."""


def project_beam(world: World, gun: int, prefab: str, angle: int, warn: int, lasts: int) -> None:
    """Along the nearest axis. It moves with its gun, and goes if that does."""
    facing = (angle + 45) // 90 % 4 * 90
    is_upright = facing % 180 != 0
    length = world.state.height if is_upright else world.state.width
    dx, dy = rotated(length // 2, 0, facing)
    muzzle = world.get(gun, Position) or Position()
    life = Cycle((CycleStep(warn, NO_TAG, WARNING), CycleStep(lasts, BEAM)), repeat=False)
    parts = (Attached(gun, dx, dy), life, Fired(world.kinds[gun]))
    beam = world.spawn(prefab, muzzle.x + dx, muzzle.y + dy, *parts)
    if (box := world.get(beam, Collider)) and (sprite := world.get(beam, Sprite)):
        thickness = min(box.width, box.height)
        box.width, box.height = (thickness, length) if is_upright else (length, thickness)
        box.tag, sprite.state, sprite.facing = NO_TAG, WARNING, facing


BEAMS = Mechanic(contacts=[Contact(PLAYER, BEAM, (hurt,), when=sensor_can_be_hurt)])
