from game.sim.components.core import Lives, Player
from game.sim.world import World


def scoring(world: World) -> None:
    if not world.events:
        return
    world.state.score += sum(event.points for event in world.events)
    for entity, (player, lives) in world.query(Player, Lives):
        earned = world.state.score // player.extra_life_every if player.extra_life_every else 0
        if earned > player.extra_lives and not player.out:
            lives.count += earned - player.extra_lives
            player.extra_lives = earned
            world.emit("life", entity)
