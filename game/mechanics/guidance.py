"""Shots that turn towards a target."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Collider, Lives, Position, Sprite, Velocity
from game.ecs.geometry import heading, length, rotated
from game.ecs.mechanic import Mechanic, Mechanics
from game.ecs.parts import Count, Seconds, part
from game.ecs.systems import needs
from game.ecs.units import TICKS_A_SECOND, seconds
from game.ecs.world import World
from game.mechanics.bounds import is_in_field
from game.mechanics.players import Owned, Player
from game.mechanics.projectiles import shootable

TICKS_BETWEEN_TURNS = 4


@part
@dataclass(slots=True)
class Guidance:
    """Turns towards the nearest enemy if a player fired it, and otherwise the nearest player."""

    turn: Annotated[int, Count("Degrees a second.", 15, 2_700)] = 360
    fuel: Annotated[int, Seconds("Seconds until it flies straight.", 0.1, 60)] = seconds(1.5)


@needs(Guidance)
def guiding(world: World) -> None:
    """Turn what still has fuel. Doing so every few ticks looks the same, and costs less."""
    seekers = world.query(Guidance, Position, Velocity, Sprite)
    if world.state.tick % TICKS_BETWEEN_TURNS or not seekers:
        return
    tags = shootable(world.the(Mechanics))
    players = [at for _, (_, at) in world.query(Player, Position)]
    enemies = [
        at
        for _, (lives, at, box) in world.query(Lives, Position, Collider)
        if box.tag in tags and not lives.safe_for and is_in_field(world, at)
    ]
    for entity, (seeker, at, velocity, sprite) in seekers:
        seeker.fuel = max(0, seeker.fuel - TICKS_BETWEEN_TURNS)
        targets = enemies if world.has(entity, Owned) else players
        if seeker.fuel and targets:
            _, dx, dy = min(
                [(abs(to.x - at.x) + abs(to.y - at.y), to.x - at.x, to.y - at.y) for to in targets]
            )
            now, most = heading(velocity.dx, velocity.dy), seeker.turn * TICKS_BETWEEN_TURNS
            wanted, most = (heading(dx, dy) - now + 180) % 360 - 180, most // TICKS_A_SECOND
            sprite.facing = (now + min(max(wanted, -most), most)) % 360
            velocity.dx, velocity.dy = rotated(length(velocity.dx, velocity.dy), 0, sprite.facing)


GUIDANCE = Mechanic(leaves_lane={Guidance})
