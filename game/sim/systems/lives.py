from game.sim.components.combat import Loot, Morph, Weapon
from game.sim.components.core import Lives, Objective, Player, Position, Sprite, Velocity
from game.sim.components.motion import Attached, Transient
from game.sim.effects import points_for
from game.sim.geometry import rotated
from game.sim.prefabs import part_of
from game.sim.restart import restart_crossing
from game.sim.world import World

DEGREES_BETWEEN_LOOT = 16


def lives(world: World) -> None:
    for entity, (health,) in world.query(Lives):
        if health.safe_for:
            health.safe_for -= 1
        if health.wounds:
            _settle(world, entity, health)


def morphing(world: World) -> None:
    for entity, (morph, health) in world.query(Morph, Lives):
        if morph.into and 100 * health.count <= morph.at * (health.count + health.lost):
            for kind in (Sprite, Weapon, Morph):
                world.remove(entity, kind)
                if replacement := part_of(world.prefabs[morph.into], kind):
                    world.add(entity, replacement)
            # A phase that extends the one before inherits its morph, and would begin every tick.
            if (following := world.get(entity, Morph)) and following.at >= morph.at:
                world.remove(entity, Morph)
            world.emit("phase", entity)


def _settle(world: World, entity: int, health: Lives) -> None:
    wounds, cause = health.wounds, health.cause
    health.wounds, health.cause, health.safe_for = 0, "", health.grace
    if health.shielded:
        health.shielded = False
        world.emit("shield", entity)
        return
    health.count -= wounds
    health.lost += wounds
    if player := world.get(entity, Player):
        world.emit("hurt", entity, cause)
        player.out = health.count == 0
        _lose_boosts(world, entity)
        restart_crossing(world, entity)
        return
    world.emit("hit", entity)
    if health.count == 0:
        _destroy(world, entity)
    elif (sprite := world.get(entity, Sprite)) and not sprite.state:
        sprite.state = "damaged"


def _lose_boosts(world: World, entity: int) -> None:
    if weapon := world.get(entity, Weapon):
        weapon.extra_shots = weapon.haste = 0
    for ally, (link,) in world.query(Attached):
        if link.to == entity:
            world.despawn(ally)


def _destroy(world: World, entity: int) -> None:
    world.state.shot += world.has(entity, Objective)
    world.emit("destroy", entity, points=points_for(world, entity))
    loot, position = world.get(entity, Loot), world.get(entity, Position)
    world.despawn(entity)
    if loot and loot.prefab and position:
        for index in range(loot.count):
            item = world.spawn(loot.prefab, position.x, position.y, Transient())
            if velocity := world.get(item, Velocity):
                turn = (2 * index - loot.count + 1) * DEGREES_BETWEEN_LOOT // 2
                velocity.dx, velocity.dy = rotated(velocity.dx, velocity.dy, turn)
