"""Being hurt, losing lives and being destroyed. `hazards` and `projectiles` deal the hits."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ecs.carrying import Carried
from game.ecs.components import Lives, Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic, Premises
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.systems import on
from game.ecs.world import World
from game.mechanics.looks import Title
from game.mechanics.objectives import Objective, Tally
from game.mechanics.players import Player
from game.mechanics.scoring import points_for

HURT = Cue("hurt")
"""A player has lost a life. The detail is the cause."""
HIT = Cue("hit")
SHIELD = Cue("shield")
DESTROY = Cue("destroy")

HEALTH, GRACE, SHIELDED = "health", "grace", "shielded"


@dataclass(slots=True)
class Respawn:
    """Where it starts again when it is hurt. What has this takes only one hit on a tick."""

    x: int = 0
    y: int = 0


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


def sensor_can_be_hurt(world: World, sensor: int, other: int) -> bool:
    return can_be_hurt(world, sensor)


def wound(world: World, entity: int, cause: str, attacker: int = 0, hits: int = 1) -> None:
    """Mark a hit, for `damage` to settle."""
    lives = world.get(entity, Lives)
    if lives and can_be_hurt(world, entity):
        lives.wounds = min(lives.count, lives.wounds + hits)
        lives.cause, lives.attacker = cause, attacker


def hurt(world: World, entity: int, other: Body) -> None:
    source, (_, box) = other
    blame(world, entity, source)
    wound(world, entity, box.tag)


def blame(world: World, player: int, source: int) -> None:
    """Note what is about to wound a player, to be named if it costs a life."""
    if (lives := world.get(player, Lives)) and can_be_hurt(world, player):
        name, fired = world.kinds.get(source, ""), world.get(source, Fired)
        lives.culprit = f"{fired.by}'s {name}" if fired else name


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
    premises=Premises(on_player={Lives, Respawn}, steady={Lives}),
)
