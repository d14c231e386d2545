from game.sim.components.core import Position, Sprite
from game.sim.components.crossing import Signal, Spawner
from game.sim.lanes import distance_to_field
from game.sim.world import World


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
            world.emit("signal", entity)
        sprite.state = "warning" if coming or passing else ""
