"""Things that hurt a player who runs into them."""

from game.ecs.mechanic import Contact, Mechanic, Mechanics, Premises
from game.ecs.space import Body
from game.ecs.world import World
from game.mechanics.damage import DESTROY, hurt, sensor_can_be_hurt
from game.mechanics.objectives import Tally
from game.mechanics.players import PLAYER
from game.mechanics.projectiles import strike


def crash(world: World, entity: int, other: Body) -> None:
    enemy, _ = other
    world.the(Tally).crashed += 1
    world.emit(DESTROY, enemy)
    world.despawn(enemy)


def hazards(mechanics: Mechanics) -> set[str]:
    """The tags of things that hurt a player who touches them, and that stay where they are."""
    rows = mechanics.rows[PLAYER].values()
    return {row.touches for row in rows if row.effects == (hurt,) and not row.underfoot}


def threats(mechanics: Mechanics) -> set[str]:
    """The tags of all that hurts a player, apart from the ground."""
    shots = {
        row.sensor for row in mechanics.contacts if row.touches == PLAYER and strike in row.effects
    }
    return hazards(mechanics) | mechanics.tags_causing(crash, PLAYER) | shots


HAZARDS = Mechanic(
    contacts=[
        Contact(PLAYER, "hazard", (hurt,), when=sensor_can_be_hurt),
        Contact(PLAYER, "enemy", (hurt, crash), when=sensor_can_be_hurt),
    ],
    # An enemy is left out because it goes when it is run into.
    premises=Premises(tags={"hazard"}),
)
