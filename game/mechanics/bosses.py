"""A boss's name, its entrance and its long death."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Lives
from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.parts import Seconds, Text, part
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import seconds
from game.ecs.world import World
from game.mechanics.assemblies import Parts, guards_of, parts_of
from game.mechanics.bullets import cancel_bullets
from game.mechanics.damage import DESTROY, HEALTH
from game.mechanics.objectives import Objective
from game.mechanics.patterns import Attacks
from game.mechanics.players import Player
from game.mechanics.waves import BOSS

DEFEAT = Cue("defeat")

ENTRANCE = "entrance"
"""The gauge of a boss that is coming in. Its text is the boss's name."""
TRUCE = "truce"
"""The gauge of a boss that is breaking up, while nobody can be hurt."""
DEATH_TICKS = seconds(3.5)


@part
@dataclass(slots=True)
class Boss:
    """Is announced, has a health bar, and takes seconds to die."""

    name: Annotated[str, Text("What it is called.")] = ""
    entrance: Annotated[int, Seconds("Seconds before it fights or can be hurt.", 0, 30)] = seconds(
        3
    )
    age: int = 0


@dataclass(slots=True)
class Wreck:
    """Is an objective while a boss breaks up, so that its wave does not end at once."""

    left: int = DEATH_TICKS


@needs(Boss)
def entering(world: World) -> None:
    """Announce a new boss, and hold off the fight until it has come in."""
    for entity, (boss,) in world.query(Boss):
        boss.age += 1
        if boss.age > 1:
            continue
        world.emit(BOSS, entity, _name(world, entity, boss))
        for each in (entity, *(each for each, _ in parts_of(world, entity))):
            if lives := world.get(each, Lives):
                lives.safe_for = boss.entrance
            if gun := world.get(each, Attacks):
                gun.delay += boss.entrance


@needs(Boss)
def wrecking(world: World) -> None:
    """When a boss dies its bullets go, and nobody can be hurt until it has broken up."""
    for entity, (wreck,) in world.query(Wreck):
        wreck.left -= 1
        if not wreck.left:
            world.despawn(entity)
    for event in world.events:
        if event.cue == DESTROY and world.has(event.entity, Boss):
            world.emit(DEFEAT, event.entity, by=event.by)
            world.create("wreck", Wreck(), Objective())
            cancel_bullets(world, event.entity)
            for _, (_, lives) in world.query(Player, Lives):
                lives.safe_for = max(lives.safe_for, DEATH_TICKS)


def _name(world: World, entity: int, boss: Boss) -> str:
    return boss.name or world.kinds[entity].replace("_", " ")


def _gauges(world: World) -> Iterator[Gauge]:
    for _, (wreck,) in world.query(Wreck)[-1:]:
        yield Gauge(TRUCE, 0, wreck.left, DEATH_TICKS)
    for entity, (boss, lives) in world.query(Boss, Lives):
        name, parts = _name(world, entity, boss), world.get(entity, Parts) or Parts()
        left = lives.count + sum(guard.count for guard in guards_of(world, entity))
        full = max(left, lives.count + lives.lost + parts.guard_lives)
        if not lives.gauge:
            yield Gauge(HEALTH, entity, left, full, name, is_bar=True, alarm=True)
        if boss.age < boss.entrance:
            yield Gauge(ENTRANCE, entity, boss.age, boss.entrance, name)


BOSSES = Mechanic(gauges=_gauges, stats=[Stat("bosses", "Defeat {}", "boss", "bosses", cue=DEFEAT)])
