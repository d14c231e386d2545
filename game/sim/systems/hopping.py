from game.sim.components.core import Collider, Lives, Position, Sensor, Sprite
from game.sim.components.crossing import Hopper
from game.sim.units import CELL
from game.sim.world import World

_FACING = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}


def hopping(world: World) -> None:
    intent, state = world.intent, world.state
    for entity, (hopper, position, box, sprite) in world.query(Hopper, Position, Collider, Sprite):
        if hopper.ready_in:
            hopper.ready_in -= 1
        if hopper.ready_in or not (intent.dx or intent.dy):
            continue
        if (lives := world.get(entity, Lives)) and lives.wounds:
            continue
        dx, dy = (0, intent.dy) if intent.dy else (intent.dx, 0)
        x, y = position.x + dx * CELL, position.y + dy * CELL
        if not (0 <= x <= state.width and state.top <= y <= state.top + state.height):
            continue
        sprite.facing = _FACING[dx, dy]
        if world.space.touching(x, y, box, ("solid",)):
            world.emit("bump", entity)
            continue
        position.x, position.y, hopper.ready_in = x, y, hopper.cooldown
        if sensor := world.get(entity, Sensor):
            sensor.moved = True
        world.emit("hop", entity)
