"""Points that lie on the track, to tempt a rider off the best line. Rivals leave them alone."""

from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Mechanic
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.world import World
from game.mechanics.players import Player
from game.mechanics.racing import RUNNER
from game.mechanics.scoring import points_for

MUNCH = Cue("munch")

CARROT = "carrot"


def eat(world: World, entity: int, other: Body) -> None:
    carrot, _ = other
    world.emit(MUNCH, entity, points=points_for(world, carrot))
    world.despawn(carrot)


def _is_for(world: World, entity: int, carrot: int) -> bool:
    return world.has(entity, Player) and carrot in world.kinds


CARROTS = Mechanic(
    stats=[Stat("carrots", "Eat {}", "carrot", cue=MUNCH)],
    contacts=[Contact(RUNNER, CARROT, (eat,), when=_is_for, also=True)],
)
