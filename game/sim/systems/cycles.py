from game.sim.components.core import Collider, Sprite
from game.sim.components.motion import Cycle
from game.sim.world import World


def cycles(world: World) -> None:
    for entity, (cycle, collider, sprite) in world.query(Cycle, Collider, Sprite):
        laps, moment = divmod(cycle.age, cycle.duration)
        cycle.age += 1
        if laps and not cycle.repeat:
            world.despawn(entity)
        for phase in cycle.phases:
            moment -= phase.seconds
            if moment < 0:
                collider.tag, sprite.state = phase.tag, phase.state
                break
