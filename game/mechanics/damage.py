"""Being hurt, losing lives and being destroyed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.carrying import Carried
from game.ecs.components import Lives, Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Gauge, Mechanic, Mechanics, Premises
from game.ecs.parts import Count, part
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.systems import on
from game.ecs.world import World
from game.mechanics.collision import SOLID
from game.mechanics.looks import Title
from game.mechanics.objectives import Objective, Tally
from game.mechanics.players import PLAYER, Player, owner_of
from game.mechanics.scoring import points_for

HURT = Cue("hurt")
"""A player has lost a life. The detail is the cause."""
HIT = Cue("hit")
SHIELD = Cue("shield")
DESTROY = Cue("destroy")

HEALTH, GRACE, SHIELDED = "health", "grace", "shielded"
TARGET = "target"
"""The tag of what can be shot, and does no harm."""


@dataclass(slots=True)
class Respawn:
    """Where it starts again when it is hurt. What has this takes only one hit on a tick."""

    x: int = 0
    y: int = 0


@part
@dataclass(slots=True)
class Force:
    """Makes a shot hit harder, or carry on through what it hits."""

    hits: Annotated[int, Count("Hits that it deals.", 1, 9_999)] = 1
    pierce: Annotated[int, Count("Things that it passes through.", 0, 99)] = 0
    struck: tuple[int, ...] = ()


@dataclass(slots=True)
class Fired:
    """Remembers the prefab of the enemy that fired it, to be blamed for a lost life."""

    by: str


def can_be_hurt(world: World, entity: int) -> bool:
    lives = world.get(entity, Lives)
    if lives is None:
        return entity in world.kinds
    if lives.wounds and (lives.grace or world.has(entity, Respawn)):
        return False
    return not lives.safe_for and lives.wounds < lives.count


def wound(world: World, entity: int, cause: str, attacker: int = 0, hits: int = 1) -> None:
    """Mark a hit, for `damage` to settle."""
    lives = world.get(entity, Lives)
    if lives and can_be_hurt(world, entity):
        lives.wounds = min(lives.count, lives.wounds + hits)
        lives.cause, lives.attacker = cause, attacker


def hurt(world: World, entity: int, other: Body) -> None:
    source, (_, box) = other
    _blame(world, entity, source)
    wound(world, entity, box.tag)


def strike(world: World, shot: int, other: Body) -> None:
    target, (_, box) = other
    force = world.get(shot, Force) or Force()
    if box.tag == PLAYER:
        _blame(world, target, shot)
    wound(world, target, "shot", owner_of(world, shot), 1 if box.tag == PLAYER else force.hits)
    force.struck += (target,)
    if len(force.struck) > force.pierce or box.tag == SOLID:
        world.despawn(shot)


def _blame(world: World, player: int, source: int) -> None:
    if (lives := world.get(player, Lives)) and can_be_hurt(world, player):
        name, fired = world.kinds.get(source, ""), world.get(source, Fired)
        lives.culprit = f"{fired.by}'s {name}" if fired else name


def crash(world: World, entity: int, other: Body) -> None:
    enemy, _ = other
    world.the(Tally).crashed += 1
    world.emit(DESTROY, enemy)
    world.despawn(enemy)


def hazards(mechanics: Mechanics) -> set[str]:
    """The tags of things that hurt a player who touches them, and that stay where they are."""
    rows = mechanics.rows[PLAYER].values()
    return {row.touches for row in rows if row.effects == (hurt,) and not row.underfoot}


def shootable(mechanics: Mechanics) -> set[str]:
    """The tags that shots hurt. A solid thing stops them too, but is not meant to be shot at."""
    return mechanics.tags_causing(strike, "shot") - {SOLID}


def threats(mechanics: Mechanics) -> set[str]:
    """The tags of all that hurts a player, apart from the ground."""
    shots = {
        row.sensor for row in mechanics.contacts if row.touches == PLAYER and strike in row.effects
    }
    return hazards(mechanics) | mechanics.tags_causing(crash, PLAYER) | shots


def damage(world: World) -> None:
    """Turn this tick's wounds into lost lives, and count down the safety after a hit."""
    for entity, (lives,) in world.query(Lives):
        if lives.safe_for:
            lives.safe_for -= 1
        if lives.wounds:
            _settle(world, entity, lives)


@on(DESTROY)
def clearing(world: World) -> None:
    """Remove what has been destroyed."""
    for entity in world.cued(DESTROY):
        world.despawn(entity)


def _settle(world: World, entity: int, lives: Lives) -> None:
    wounds, cause, attacker = lives.wounds, lives.cause, lives.attacker
    lives.wounds, lives.cause, lives.attacker, lives.safe_for = 0, "", 0, lives.grace
    if lives.shielded:
        lives.shielded = False
        world.emit(SHIELD, entity)
        return
    lives.count -= wounds
    lives.lost += wounds
    if player := world.get(entity, Player):
        world.emit(HURT, entity, cause)
        player.out = lives.count == 0
        return
    world.emit(HIT, entity, by=attacker)
    if lives.count == 0:
        world.the(Tally).shot += world.has(entity, Objective)
        world.emit(DESTROY, entity, points=points_for(world, entity), by=attacker)
    elif _is_battered(lives) and (sprite := world.get(entity, Sprite)) and not sprite.state:
        sprite.state = "damaged"


def _is_battered(lives: Lives) -> bool:
    """A third of its lives are gone. With two or three lives, that is after the first hit."""
    return 2 * lives.lost >= lives.count


def sensor_can_be_hurt(world: World, sensor: int, other: int) -> bool:
    return can_be_hurt(world, sensor)


def _other_can_be_hurt(world: World, sensor: int, other: int) -> bool:
    force = world.get(sensor, Force)
    return not (force and other in force.struck) and can_be_hurt(world, other)


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (_, lives) in world.query(Player, Lives):
        if lives.safe_for:
            yield Gauge(GRACE, entity, lives.safe_for, lives.grace)
        if lives.shielded:
            yield Gauge(SHIELDED, entity)
    for entity, (lives,) in world.query(Lives):
        if lives.gauge:
            title = world.get(entity, Title)
            name = (title.text if title else world.kinds[entity]).replace("_", " ")
            full = lives.count + lives.lost
            yield Gauge(HEALTH, entity, lives.count, full, name, is_bar=True, alarm=True)


DAMAGE = Mechanic(
    contacts=[
        Contact(PLAYER, "hazard", (hurt,), when=sensor_can_be_hurt),
        Contact(PLAYER, "enemy", (hurt, crash), when=sensor_can_be_hurt),
        Contact("shot", "enemy", (strike,), when=_other_can_be_hurt),
        Contact("shot", TARGET, (strike,), when=_other_can_be_hurt),
        Contact("shot", "hazard", (strike,), when=_other_can_be_hurt),
        Contact("shot", SOLID, (strike,), when=_other_can_be_hurt),
        Contact("bullet", PLAYER, (strike,), when=_other_can_be_hurt),
    ],
    gauges=_gauges,
    # A player who was out comes back with one life.
    carried=[
        Carried("lives", Lives, "count", 1, 9_999),
        Carried("shield", Lives, "shielded"),
    ],
    stats=[
        Stat("deaths", "Lose {}", "life", "lives", cue=HURT, is_cost=True),
        Stat("kills", "Shoot {}", "enemy", "enemies", cue=DESTROY),
        Stat("blocks", "Take {} on a shield", "hit", cue=SHIELD),
    ],
    # An enemy is left out because it goes when it is run into.
    premises=Premises(on_player={Lives, Respawn}, steady={Lives}, tags={"hazard", TARGET}),
)
