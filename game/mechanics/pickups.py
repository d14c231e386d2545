"""Things to collect: for points, or for a boost that lasts until the next life is lost."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.carrying import Carried
from game.ecs.components import Lives, Position
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Mechanic, Premises
from game.ecs.parts import Count, PrefabName, Setting, part
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.systems import on
from game.ecs.units import CELL
from game.ecs.world import World
from game.mechanics.attachments import Attached
from game.mechanics.damage import HURT
from game.mechanics.players import PLAYER, Owned
from game.mechanics.scoring import BONUS, points_for
from game.mechanics.weapons import Weapon

POWER = Cue("power")

MOST_EXTRA_SHOTS = 4
MOST_HASTE = 100
ALLY_PLACES = (-CELL, CELL)


@part
@dataclass(slots=True)
class Boost:
    """Helps whoever collects it, until they next lose a life."""

    shots: Annotated[int, Count("More shots in a fan.", 0, 4)] = 0
    haste: Annotated[int, Count("Percent faster fire.", 0, 100)] = 0
    shield: Annotated[bool, Setting("Absorb one hit.")] = False
    lives: Annotated[int, Count("Extra lives.", 0, 9)] = 0
    ally: Annotated[str, PrefabName("What flies alongside.")] = ""


def collect(world: World, entity: int, other: Body) -> None:
    item, _ = other
    # It may have been taken earlier on this tick.
    if item not in world.kinds:
        return
    boost = world.get(item, Boost)
    world.emit(POWER if boost else BONUS, item, points=points_for(world, item), by=entity)
    world.despawn(item)
    if boost:
        _boost(world, entity, boost)


@on(HURT)
def losing_boosts(world: World) -> None:
    """Take the boosts and allies away from whoever has lost a life."""
    for entity in world.cued(HURT):
        if weapon := world.get(entity, Weapon):
            weapon.extra_shots = weapon.haste = 0
        for ally, (link,) in world.query(Attached):
            if link.to == entity:
                world.despawn(ally)


def _boost(world: World, entity: int, boost: Boost) -> None:
    if lives := world.get(entity, Lives):
        lives.count += boost.lives
        lives.shielded |= boost.shield
    if weapon := world.get(entity, Weapon):
        weapon.extra_shots = min(MOST_EXTRA_SHOTS, weapon.extra_shots + boost.shots)
        weapon.haste = min(MOST_HASTE, weapon.haste + boost.haste)
    taken = {link.dy for _, (link,) in world.query(Attached) if link.to == entity}
    dy = next((each for each in ALLY_PLACES if each not in taken), 0)
    if boost.ally and dy and (position := world.get(entity, Position)):
        world.spawn(boost.ally, position.x, position.y + dy, Attached(entity, 0, dy), Owned(entity))


PICKUPS = Mechanic(
    contacts=[Contact(PLAYER, "bonus", (collect,), also=True)],
    carried=[
        Carried("extra_shots", Weapon, "extra_shots", most=MOST_EXTRA_SHOTS),
        Carried("haste", Weapon, "haste", most=MOST_HASTE),
    ],
    stats=[Stat("boosts", "Collect {}", "power-up", cue=POWER)],
    premises=Premises(collected={"bonus"}),
)
