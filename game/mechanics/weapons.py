"""Firing shots: singly, in fans and in bursts."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Collider, Position, Sprite, Velocity
from game.ecs.events import Cue
from game.ecs.geometry import Point, rotated, towards
from game.ecs.parts import (
    FASTEST,
    LONGEST_TIME,
    SHORTEST_TIME,
    Count,
    PrefabName,
    Seconds,
    Setting,
    Speed,
    part,
)
from game.ecs.systems import needs
from game.ecs.units import cells_a_second
from game.ecs.world import World
from game.mechanics.bounds import Transient, is_in_field
from game.mechanics.damage import Fired
from game.mechanics.players import Owned, intent_of, nearest_player, owner_of

FIRE = Cue("fire")
VOLLEY = Cue("volley")
"""An automatic weapon has fired."""

TICKS_WITHIN_A_BURST = 8


@part
@dataclass(slots=True)
class Weapon:
    """Fires the way that its sprite faces."""

    shot: Annotated[str, PrefabName("What it fires.", repeats=True)] = "shot"
    cooldown: Annotated[int, Seconds("Seconds between volleys.", SHORTEST_TIME, LONGEST_TIME)] = 15
    speed: Annotated[int, Speed("Cells a second.", 0.5, 10 * FASTEST)] = cells_a_second(20)
    count: Annotated[int, Count("Shots in a fan.", 1, 36)] = 1
    spread: Annotated[int, Count("Degrees between the shots of a fan.", 0, 180)] = 10
    burst: Annotated[int, Count("Fans in quick succession.", 1, 20)] = 1
    aimed: Annotated[bool, Setting("Fire at the nearest player.")] = False
    automatic: Annotated[bool, Setting("Fire unasked, not on the fire key.")] = False
    ready_in: int = 0
    fans_fired: int = 0
    extra_shots: int = 0
    haste: int = 0
    name: str = ""
    shot_state: str = ""


def fan_angles(count: int, spread: int) -> list[int]:
    """Degrees either side of straight ahead, `spread` apart."""
    return [(2 * index - count + 1) * spread // 2 for index in range(count)]


@needs(Weapon)
def firing(world: World) -> None:
    """Fire each weapon that is ready, if it is automatic, in mid-burst or told to."""
    for entity, (weapon, position, box, sprite) in world.query(Weapon, Position, Collider, Sprite):
        if weapon.automatic and not is_in_field(world, position):
            continue
        if weapon.ready_in:
            weapon.ready_in -= 1
        if weapon.ready_in:
            continue
        if not (weapon.automatic or weapon.fans_fired or intent_of(world, entity).fire):
            continue

        dx, dy = rotated(box.width // 2, 0, sprite.facing)
        _fire_fan(world, entity, weapon, Position(position.x + dx, position.y + dy), sprite.facing)
        weapon.fans_fired = (weapon.fans_fired + 1) % weapon.burst
        cooldown = max(1, weapon.cooldown * 100 // (100 + weapon.haste))
        weapon.ready_in = TICKS_WITHIN_A_BURST if weapon.fans_fired else cooldown
        world.emit(VOLLEY if weapon.automatic else FIRE, entity, weapon.name)


def _fire_fan(world: World, entity: int, weapon: Weapon, muzzle: Position, facing: int) -> None:
    aim, owner = _aim(world, weapon, muzzle, facing), owner_of(world, entity)
    for turn in fan_angles(weapon.count + weapon.extra_shots, weapon.spread):
        source = Owned(owner) if owner else Fired(world.kinds[entity])
        parts = (Velocity(*rotated(*aim, turn)), Transient(), source)
        shot = world.spawn(weapon.shot, muzzle.x, muzzle.y, *parts)
        if sprite := world.get(shot, Sprite):
            sprite.facing = (facing + turn) % 360
            sprite.state = weapon.shot_state or sprite.state


def _aim(world: World, weapon: Weapon, muzzle: Position, facing: int) -> Point:
    if weapon.aimed and (target := nearest_player(world, muzzle)):
        return towards(target.x - muzzle.x, target.y - muzzle.y, weapon.speed)
    return rotated(weapon.speed, 0, facing)
