"""Bullet patterns: a gun goes through its attacks in turn, and shows that each is coming."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from game.ecs import rng
from game.ecs.components import Position, Sprite, Velocity
from game.ecs.events import Cue
from game.ecs.geometry import heading, rotated, towards
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.parts import SHORTEST_TIME, Count, PrefabName, Seconds, Setting, Speed, part
from game.ecs.systems import needs
from game.ecs.units import cells_a_second, seconds
from game.ecs.world import World
from game.mechanics.beams import BEAM, project_beam
from game.mechanics.bounds import Transient, is_in_field
from game.mechanics.bullets import FLAK
from game.mechanics.damage import Fired
from game.mechanics.grazing import Spent
from game.mechanics.loot import Loot
from game.mechanics.players import Player
from game.mechanics.scoring import Bounty
from game.mechanics.weapons import VOLLEY, fan_angles

AIM = Cue("aim")

AIMING = "aiming"
STALE_AFTER = seconds(60)
"""What a gun fires after this long is worth nothing, so keeping it alive does not pay."""
MOST_ENTITIES = 3_000
"""Guns hold their fire in a world this full."""
# Any faster, and a bullet could pass through the smallest bundled hit box between two ticks.
_FASTEST_BULLET = 12
_USUAL_TWIST = 13


@dataclass(frozen=True, slots=True)
class Attack:
    """One attack: a warning, some volleys, and a rest."""

    pattern: Annotated[
        Literal["aimed", "fan", "ring", "spiral", "beam"], Setting("The shape of a volley.")
    ] = "aimed"
    shot: Annotated[
        str, PrefabName("What it fires, in place of `flak` or `beam`.", repeats=True)
    ] = ""
    count: Annotated[int, Count("Bullets in a volley.", 1, 72)] = 1
    spread: Annotated[int, Count("Degrees between those of `aimed` or a `fan`.", 0, 180)] = 12
    angle: Annotated[
        int, Count("Where a `fan` or `beam` points: 180 is left, and 270 up.", 0, 359)
    ] = 180
    speed: Annotated[int, Speed("Cells a second.", 0.5, _FASTEST_BULLET)] = cells_a_second(6)
    volleys: Annotated[int, Count("How many volleys.", 1, 200)] = 1
    every: Annotated[int, Seconds("Seconds between volleys.", 0.05, 60)] = seconds(0.2)
    turn: Annotated[
        int, Count(f"Degrees that each volley turns; {_USUAL_TWIST} in a `spiral`.", -180, 180)
    ] = 0
    lasts: Annotated[int, Seconds("Seconds that a `beam` burns.", SHORTEST_TIME, 60)] = seconds(1.2)
    warn: Annotated[int, Seconds("Seconds of warning.", SHORTEST_TIME, 10)] = seconds(0.6)
    rest: Annotated[int, Seconds("Seconds until the next attack.", 0, 600)] = seconds(1.5)


@part
@dataclass(slots=True)
class Attacks:
    """Fires patterns of bullets, one after another, while it is in the field."""

    steps: Annotated[tuple[Attack, ...], Setting("The attacks, which repeat.")] = (Attack(),)
    delay: Annotated[int, Seconds("Seconds in the field before the first.", 0, 600)] = 0
    done: int = 0
    has_warned: bool = False
    volleys: int = 0
    bearing: int = 0
    """Where a ring or a spiral began."""
    age: int = 0

    @property
    def current(self) -> Attack:
        return self.steps[self.done % len(self.steps)]


@dataclass(slots=True)
class Pressure:
    """How hard all guns press, in percent."""

    speed: int = 100
    rate: int = 100
    pace: int = 100
    """Multiplies the rate, and rises in an endless level."""


@needs(Attacks)
def attacking(world: World) -> None:
    """Take each gun that is due through its next warning or volley."""
    for entity, (gun, position) in world.query(Attacks, Position):
        if not is_in_field(world, position):
            continue
        gun.age += 1
        gun.delay -= 1
        if gun.delay > 0 or len(world.kinds) >= MOST_ENTITIES:
            continue
        if gun.has_warned:
            _fire(world, entity, gun, position)
        else:
            _warn(world, entity, gun)


def _warn(world: World, entity: int, gun: Attacks) -> None:
    attack = gun.current
    gun.has_warned, gun.delay = True, attack.warn
    gun.bearing = rng.roll(rng.stream(world.state.seed, "attacks", entity), gun.done, 0, 359)
    world.emit(AIM, entity)
    if attack.pattern == BEAM:
        project_beam(world, entity, attack.shot or BEAM, attack.angle, attack.warn, attack.lasts)


def _fire(world: World, entity: int, gun: Attacks, muzzle: Position) -> None:
    attack, pressure = gun.current, world.the(Pressure)
    is_beam = attack.pattern == BEAM
    if not is_beam:
        prefab, source = attack.shot or FLAK, Fired(world.kinds[entity])
        for velocity in _volley(world, entity, gun, muzzle, attack.speed * pressure.speed // 100):
            shot = world.spawn(prefab, muzzle.x, muzzle.y, velocity, Transient(), source)
            _launch(world, shot, velocity, gun.age > STALE_AFTER)
    world.emit(Cue(BEAM) if is_beam else VOLLEY, entity)
    gun.volleys += 1
    gun.delay = attack.every
    if is_beam or gun.volleys == attack.volleys:
        gun.done, gun.volleys, gun.has_warned = gun.done + 1, 0, False
        gun.delay = attack.lasts * is_beam + attack.rest * 100**2 // (pressure.rate * pressure.pace)


def _volley(
    world: World, entity: int, gun: Attacks, muzzle: Position, speed: int
) -> Iterator[Velocity]:
    attack, aim = gun.current, (speed, 0)
    count, turned = attack.count, attack.turn * gun.volleys
    if attack.pattern in ("ring", "spiral"):
        # Left alone, each ring fills the gaps of the one before.
        usual = 180 // count if attack.pattern == "ring" else _USUAL_TWIST
        start = gun.bearing + (turned or usual * gun.volleys)
        angles = [start + 360 * index // count for index in range(count)]
    else:
        angles = [turned + angle for angle in fan_angles(count, attack.spread)]
        players = world.query(Player, Position)
        if attack.pattern == "aimed" and players:
            # Guns take the players in turn, so that none can hide behind another.
            _, (_, target) = players[(entity + gun.done) % len(players)]
            aim = towards(target.x - muzzle.x, target.y - muzzle.y, speed)
        else:
            aim = rotated(speed, 0, attack.angle)
    return (Velocity(*rotated(*aim, angle)) for angle in angles)


def _launch(world: World, shot: int, velocity: Velocity, is_stale: bool) -> None:
    if sprite := world.get(shot, Sprite):
        sprite.facing = heading(velocity.dx, velocity.dy)
    if is_stale:
        world.add(shot, Spent())
        for kind in (Bounty, Loot, Attacks):
            world.remove(shot, kind)


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (gun,) in world.query(Attacks):
        if gun.has_warned and not gun.volleys:
            yield Gauge(AIMING, entity, gun.current.warn - gun.delay, gun.current.warn)


PATTERNS = Mechanic(resources=[Pressure], gauges=_gauges)
