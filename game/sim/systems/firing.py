from game.sim.components.combat import Weapon
from game.sim.components.core import Collider, Player, Position, Sprite, Velocity
from game.sim.components.motion import Transient
from game.sim.geometry import Point, rotated, towards
from game.sim.world import World

TICKS_WITHIN_A_BURST = 8


def firing(world: World) -> None:
    state = world.state
    for entity, (weapon, position, box, sprite) in world.query(Weapon, Position, Collider, Sprite):
        in_field = 0 <= position.x <= state.width and 0 <= position.y - state.top <= state.height
        if weapon.automatic and not in_field:
            continue
        if weapon.ready_in:
            weapon.ready_in -= 1
        if weapon.ready_in or not (weapon.automatic or weapon.fans_fired or world.intent.fire):
            continue

        dx, dy = rotated(box.width // 2, 0, sprite.facing)
        muzzle = Position(position.x + dx, position.y + dy)
        _fire_fan(world, weapon, muzzle, _aim(world, weapon, muzzle, sprite.facing), sprite.facing)
        weapon.fans_fired = (weapon.fans_fired + 1) % weapon.burst
        cooldown = max(1, weapon.cooldown * 100 // (100 + weapon.haste))
        weapon.ready_in = TICKS_WITHIN_A_BURST if weapon.fans_fired else cooldown
        world.emit("volley" if weapon.automatic else "fire", entity)


def _aim(world: World, weapon: Weapon, muzzle: Position, facing: int) -> Point:
    if weapon.aimed:
        for _, (_, target) in world.query(Player, Position):
            return towards(target.x - muzzle.x, target.y - muzzle.y, weapon.speed)
    return rotated(weapon.speed, 0, facing)


def _fire_fan(world: World, weapon: Weapon, muzzle: Position, aim: Point, facing: int) -> None:
    count = weapon.count + weapon.extra_shots
    for index in range(count):
        turn = (2 * index - count + 1) * weapon.spread // 2
        velocity = Velocity(*rotated(*aim, turn))
        shot = world.spawn(weapon.shot, muzzle.x, muzzle.y, velocity, Transient())
        if sprite := world.get(shot, Sprite):
            sprite.facing = (facing + turn) % 360
