"""What a thing leaves behind when it is shot."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Position, Velocity
from game.ecs.geometry import rotated
from game.ecs.parts import Count, PrefabName, part
from game.ecs.systems import on
from game.ecs.world import World
from game.mechanics.bounds import Transient
from game.mechanics.damage import DESTROY
from game.mechanics.weapons import fan_angles

DEGREES_BETWEEN_LOOT = 16


@part
@dataclass(slots=True)
class Loot:
    """Leaves something behind when it is shot."""

    prefab: Annotated[str, PrefabName("What it leaves.")] = ""
    count: Annotated[int, Count("How many, fanned out.", 1, 12)] = 1


@on(DESTROY)
def dropping(world: World) -> None:
    """Fan out the loot of what has been shot down. What has crashed is gone already."""
    for entity in world.cued(DESTROY):
        loot, position = world.get(entity, Loot), world.get(entity, Position)
        if not (loot and loot.prefab and position):
            continue
        for turn in fan_angles(loot.count, DEGREES_BETWEEN_LOOT):
            item = world.spawn(loot.prefab, position.x, position.y, Transient())
            if velocity := world.get(item, Velocity):
                velocity.dx, velocity.dy = rotated(velocity.dx, velocity.dy, turn)
