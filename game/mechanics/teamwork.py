"""Players on one side: reviving those who are out, and bringing stragglers along."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ecs.components import Collider, Lives, Position, Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.systems import needs
from game.ecs.units import CELL, seconds
from game.ecs.world import World
from game.mechanics.bosses import Boss
from game.mechanics.damage import HURT
from game.mechanics.hopping import Hopper, just_landed
from game.mechanics.ice import stop_sliding
from game.mechanics.players import Player
from game.mechanics.riding import GROUND, Rider
from game.mechanics.spawning import Spawner

REVIVE = Cue("revive")
"""`by` is the rescuer, if there was one."""
REJOIN = Cue("rejoin")

FALLEN = "fallen"
"""The gauge of a beacon: the ticks left, with the seat as its text."""
OUT_TICKS = seconds(10)
RESCUE_REACH = CELL
LIVES_IF_RESCUED = 2
SHARED_VIEW = 16 * CELL
"""How much of a board one camera shows. On a taller one, a team is kept together."""
FURTHEST_APART = 11 * CELL
BRINK = 2 * CELL
"""The bottom strip of a scrolling field. A straggler there is about to lose a life."""
# The percentage of a boss's lives that each player after the first adds.
BOSS_SHARE = 60


@dataclass(slots=True)
class Teammate:
    haven: tuple[int, int]
    """Where it last stood out of harm's way."""


@dataclass(slots=True)
class Beacon:
    """Marks where a player fell. They are back when it is reached, or else when it runs out."""

    player: int
    left: int = OUT_TICKS


@dataclass(slots=True)
class Toughened: ...


@needs(Teammate)
def reviving(world: World) -> None:
    """Light a beacon for whoever is out, and bring them back beside a friend."""
    standing = _standing(world)
    if not standing:
        return
    for beacon, (state, at) in world.query(Beacon, Position):
        state.left -= 1
        near = (
            each
            for each, _, to in standing
            if max(abs(to.x - at.x), abs(to.y - at.y)) <= RESCUE_REACH
        )
        if (rescuer := next(near, 0)) or not state.left:
            # Not at the beacon, which may be in a wall, on water or far behind.
            _revive(world, state.player, rescuer, [s for s in standing if rescuer in (0, s[0])])
            world.despawn(beacon)
    for entity in world.cued(HURT):
        player, fell_at = world.get(entity, Player), world.get(entity, Position)
        if player and player.out and fell_at:
            place = Position(fell_at.x, fell_at.y)
            world.create("beacon", Beacon(entity), place, Collider(), Sprite("ring"))


@needs(Teammate)
def gathering(world: World) -> None:
    """Bring a hopper who is too far behind for one camera up to the leader."""
    hoppers = [each for each in _standing(world) if world.has(each[0], Hopper)]
    for entity, mate, at in hoppers:
        if just_landed(world, entity) and _is_safe(world, entity, at):
            mate.haven = (at.x, at.y)
    for entity, _, at in hoppers:
        if _is_left_behind(world, at.y, min(other.y for _, _, other in hoppers)):
            _join_leader(world, entity, hoppers)
            world.emit(REJOIN, entity)


@needs(Teammate)
def toughening(world: World) -> None:
    """Give a new boss more lives for more guns."""
    for entity, (_, lives) in world.query(Boss, Lives):
        if not world.has(entity, Toughened):
            world.add(entity, Toughened())
            lives.count += lives.count * BOSS_SHARE * (len(world.query(Teammate)) - 1) // 100


_Standing = list[tuple[int, Teammate, Position]]


def _standing(world: World) -> _Standing:
    rows = world.query(Teammate, Player, Position)
    return [(entity, mate, at) for entity, (mate, player, at) in rows if not player.out]


def _revive(world: World, entity: int, rescuer: int, friends: _Standing) -> None:
    if (player := world.get(entity, Player)) and (lives := world.get(entity, Lives)):
        player.out = False
        lives.count, lives.safe_for = LIVES_IF_RESCUED if rescuer else 1, lives.grace
    if world.has(entity, Hopper):
        _join_leader(world, entity, friends)
    else:
        _, _, beside = friends[0]
        world.add(entity, Position(beside.x, beside.y))
    world.emit(REVIVE, entity, by=rescuer)


def _join_leader(world: World, entity: int, standing: _Standing) -> None:
    """At the leader's last safe place, unless that too has been left behind."""
    _, leader, front = min(standing, key=lambda each: each[2].y)
    x, y = leader.haven
    if y - front.y > FURTHEST_APART // 2 or _is_at_the_brink(world, y):
        x, y = front.x, front.y
        if lives := world.get(entity, Lives):
            lives.safe_for = seconds(1)
    world.add(entity, Position(x, y), Teammate((x, y)), *[Rider()] * world.has(entity, Rider))
    stop_sliding(world, entity)


def _is_left_behind(world: World, y: int, front: int) -> bool:
    if _is_at_the_brink(world, y):
        return y - front > BRINK
    return world.state.height > SHARED_VIEW and y - front > FURTHEST_APART


def _is_at_the_brink(world: World, y: int) -> bool:
    state = world.state
    return bool(state.top) and y > state.top + state.height - BRINK


def _is_safe(world: World, entity: int, at: Position) -> bool:
    lanes = world.query(Spawner, Position)
    is_busy = any(lane.y == at.y and spawner.traffic.speed for _, (spawner, lane) in lanes)
    ground = world.space.touching(at.x, at.y, Collider(1, 1), (GROUND,))
    return bool(ground) and not is_busy and entity not in world.cued(HURT)


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (beacon,) in world.query(Beacon):
        if player := world.get(beacon.player, Player):
            yield Gauge(FALLEN, entity, beacon.left, OUT_TICKS, str(player.seat))


TEAMWORK = Mechanic(gauges=_gauges)
