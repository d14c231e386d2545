"""Weapons that are chosen by pick-up and have levels, and what a lost life does to them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.carrying import Carried
from game.ecs.components import Position, Velocity
from game.ecs.mechanic import Contact, Gauge, Mechanic
from game.ecs.parts import FASTEST, Count, PrefabName, Seconds, Setting, Speed, part
from game.ecs.prefabs import part_of
from game.ecs.space import Body
from game.ecs.systems import needs, on
from game.ecs.units import CELL, cells_a_second
from game.ecs.world import World
from game.mechanics.bounds import Transient
from game.mechanics.bullets import cancel_bullets
from game.mechanics.damage import HURT, SHIELD
from game.mechanics.pickups import collect
from game.mechanics.players import PLAYER
from game.mechanics.scoring import Bounty
from game.mechanics.weapons import Weapon

ARMED = "weapon"
"""The gauge of a weapon's level. Its text is the weapon's name."""
MOST_LEVELS = 20
_THROWN = 7 * CELL
_DRIFT = cells_a_second(-2)


@dataclass(frozen=True, slots=True)
class Grade:
    """One level of a weapon."""

    shot: Annotated[str, PrefabName("What it fires.")] = "shot"
    cooldown: Annotated[int, Seconds("Seconds between volleys.", 0.05, 60)] = 15
    speed: Annotated[int, Speed("Cells a second.", 0.5, FASTEST)] = cells_a_second(22)
    count: Annotated[int, Count("Shots in a fan.", 1, 12)] = 1
    spread: Annotated[int, Count("Degrees between them.", 0, 180)] = 10


@part
@dataclass(slots=True)
class Armament:
    """Is a weapon. With the tag `armament`, whoever collects it changes to it and gains a level."""

    levels: Annotated[tuple[Grade, ...], Setting("The weakest first.")] = (Grade(),)


@part
@dataclass(slots=True)
class Arsenal:
    """Its `weapon` is set by an armament. A lost life drops a level, which can be caught again."""

    armament: Annotated[str, PrefabName("The one that it starts with.")] = ""
    level: Annotated[int, Count("The level that it starts at.", 1, MOST_LEVELS)] = 1
    levels: int = 0
    """How many its armament has, or 0 until that has been fitted."""


def rearm(world: World, entity: int, other: Body) -> None:
    item, _ = other
    if world.has(item, Armament) and (arsenal := world.get(entity, Arsenal)):
        arsenal.armament, arsenal.level, arsenal.levels = world.kinds[item], arsenal.level + 1, 0


@needs(Arsenal)
def arming(world: World) -> None:
    """Fit the weapon of each arsenal that has changed."""
    for _, (arsenal, weapon) in world.query(Arsenal, Weapon):
        if arsenal.levels or not arsenal.armament:
            continue
        grades = (part_of(world.prefabs[arsenal.armament], Armament) or Armament()).levels
        arsenal.level, arsenal.levels = min(arsenal.level, len(grades)), len(grades)
        grade = grades[arsenal.level - 1]
        weapon.name, weapon.shot, weapon.cooldown = arsenal.armament, grade.shot, grade.cooldown
        weapon.speed, weapon.count, weapon.spread = grade.speed, grade.count, grade.spread
        weapon.shot_state = str(arsenal.level)


@on(HURT, SHIELD)
def recovering(world: World) -> None:
    """After a hit, clear the bullets, and throw the level that a lost life costs out ahead."""
    for event in world.events:
        if event.cue not in (HURT, SHIELD) or not (arsenal := world.get(event.entity, Arsenal)):
            continue
        cancel_bullets(world, event.entity)
        at = world.get(event.entity, Position)
        if at and event.cue == HURT and arsenal.level > 1 and arsenal.armament:
            arsenal.level, arsenal.levels = arsenal.level - 1, 0
            x = min(at.x + _THROWN, world.state.width - CELL)
            world.spawn(arsenal.armament, x, at.y, Velocity(_DRIFT), Transient(), Bounty(0))


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (arsenal,) in world.query(Arsenal):
        yield Gauge(ARMED, entity, arsenal.level, arsenal.levels, arsenal.armament)


ARSENAL = Mechanic(
    contacts=[Contact(PLAYER, "armament", (rearm, collect), also=True)],
    gauges=_gauges,
    carried=[
        Carried("armament", Arsenal, "armament"),
        Carried("armament_level", Arsenal, "level", 1, MOST_LEVELS),
    ],
)
