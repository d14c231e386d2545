from game.sim.components.core import Lives, Player
from game.sim.prefabs import part_of
from game.sim.world import World


def spawn_player(world: World, prefab: str, x: int, y: int, lives: int, player: Player) -> int:
    health = part_of(world.prefabs[prefab], Lives) or Lives()
    health.count = lives
    return world.spawn(prefab, x, y, player, health)
