from game.sim.components.core import Objective, Player
from game.sim.world import World


def outcome(world: World) -> None:
    """Losing the last life counts for more than a win on the same tick."""
    players = world.query(Player)
    for entity, (player,) in players:
        if player.out:
            world.state.outcome = "lost"
            world.emit("lose", entity)
            return
    if not world.query(Objective):
        world.state.outcome = "won" if players else "finished"
        world.emit("win" if players else "finish")
