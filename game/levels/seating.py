"""What is added to any game's setup when there are several players."""

from game.ecs.components import Position
from game.ecs.units import seconds
from game.ecs.world import World
from game.levels.models.base import LevelSpec
from game.mechanics.contests import Contest, open_contest
from game.mechanics.hopping import Hopper
from game.mechanics.nudging import Nudger
from game.mechanics.players import Player
from game.mechanics.restocking import add_spawn_points
from game.mechanics.teamwork import Teammate


def seat_together(world: World, spec: LevelSpec) -> None:
    if contest := spec.contest:
        open_contest(world, Contest(seconds(contest.seconds), contest.forfeit))
        # A level that never ends lays new homes and coins by itself.
        if not spec.never_ends:
            add_spawn_points(world, seconds(contest.restock))
        for entity, _ in world.query(Player, Hopper):
            world.add(entity, Nudger())
    elif spec.is_shared:
        for entity, (_, at) in world.query(Player, Position):
            world.add(entity, Teammate((at.x, at.y)))
