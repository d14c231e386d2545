"""Things that are made of parts, which can be shot off one by one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Collider, Lives, Position, Sprite
from game.ecs.events import Cue
from game.ecs.geometry import length, rotated, towards
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.parts import Cells, Count, PrefabName, Setting, part
from game.ecs.stats import Stat
from game.ecs.systems import needs, on
from game.ecs.units import TICKS_A_SECOND
from game.ecs.world import World
from game.mechanics.armour import ARMOUR
from game.mechanics.attachments import Attached
from game.mechanics.damage import DESTROY
from game.mechanics.patterns import MOST_ENTITIES

SEVER = Cue("sever")
"""A part has been shot off."""

PART_OF = "part"
"""A gauge on each part. Its value is the entity that it belongs to."""
GUARDED = "armoured"
"""The state of a sprite while parts guard it."""


@dataclass(frozen=True, slots=True)
class Mount:
    """One part, and where it is."""

    prefab: Annotated[str, PrefabName("What it is.")] = ""
    x: Annotated[int, Cells("Cells right of the centre.", -20, 20)] = 0
    y: Annotated[int, Cells("Cells below the centre.", -20, 20)] = 0
    guards: Annotated[bool, Setting("The whole cannot be hurt while this is on it.")] = False
    orbit: Annotated[int, Count("Degrees a second that it circles clockwise.", -360, 360)] = 0
    towed: Annotated[bool, Setting("Trail `x` cells behind the towed part before it.")] = False


@part
@dataclass(slots=True)
class Parts:
    """Carries other prefabs, which go when it does. Their own `parts` are left out."""

    mounts: Annotated[tuple[Mount, ...], Setting("The parts.")] = ()
    is_built: bool = False
    guard_lives: int = 0
    """The lives that all of its guards began with, for the health bar."""
    bare: tuple[str, str] | None = None
    """While it is guarded, the tag and the sprite's state that it has underneath."""


@dataclass(slots=True)
class Mounted:
    mount: Mount
    age: int = 0


def parts_of(world: World, whole: int) -> list[tuple[int, Mount]]:
    found = world.query(Mounted, Attached)
    return [(entity, fixing.mount) for entity, (fixing, link) in found if link.to == whole]


def guards_of(world: World, whole: int) -> list[Lives]:
    guards = (world.get(entity, Lives) for entity, mount in parts_of(world, whole) if mount.guards)
    return [lives for lives in guards if lives]


@needs(Parts)
def assembling(world: World) -> None:
    """Build the parts of what is new, and keep each whole armoured while it has a guard."""
    for whole, (parts, at, box, sprite) in world.query(Parts, Position, Collider, Sprite):
        if not parts.is_built:
            _build(world, whole, parts, at)
        if parts.guard_lives and guards_of(world, whole):
            parts.bare = parts.bare or (box.tag, sprite.state)
            box.tag, sprite.state = ARMOUR, GUARDED
        elif parts.bare:
            (box.tag, sprite.state), parts.bare = parts.bare, None


@needs(Mounted)
def articulating(world: World) -> None:
    """Swing the parts that orbit, and pull along those that are towed."""
    tails: dict[int, tuple[int, int]] = {}
    for _, (fixing, link, at) in world.query(Mounted, Attached, Position):
        mount = fixing.mount
        fixing.age += 1
        if mount.orbit:
            link.dx, link.dy = rotated(mount.x, mount.y, mount.orbit * fixing.age // TICKS_A_SECOND)
        elif mount.towed and (whole := world.get(link.to, Position)):
            ahead_x, ahead_y = tails.get(link.to, (whole.x, whole.y))
            dx, dy = at.x - ahead_x, at.y - ahead_y
            if (slack := length(dx, dy) - abs(mount.x)) > 0:
                # The gap that a lost part leaves closes over a few ticks.
                dx, dy = towards(dx, dy, abs(mount.x) + slack // 2)
            tails[link.to] = (ahead_x + dx, ahead_y + dy)
            link.dx, link.dy = ahead_x + dx - whole.x, ahead_y + dy - whole.y


@on(DESTROY)
def dismantling(world: World) -> None:
    """Count the parts that were shot off, and remove those of a whole that was destroyed."""
    for event in world.events:
        if event.cue == DESTROY and world.has(event.entity, Mounted):
            world.emit(SEVER, event.entity, by=event.by)
        elif event.cue == DESTROY and world.has(event.entity, Parts):
            for entity, _ in parts_of(world, event.entity):
                world.despawn(entity)


def _build(world: World, whole: int, parts: Parts, at: Position) -> None:
    parts.is_built = True
    for mount in parts.mounts:
        if mount.prefab and len(world.kinds) < MOST_ENTITIES:
            link = Attached(whole, mount.x, mount.y)
            entity = world.spawn(mount.prefab, at.x + mount.x, at.y + mount.y, link, Mounted(mount))
            world.remove(entity, Parts)
            if mount.guards and (lives := world.get(entity, Lives)):
                parts.guard_lives += lives.count


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (_, link) in world.query(Mounted, Attached):
        yield Gauge(PART_OF, entity, link.to)


ASSEMBLIES = Mechanic(gauges=_gauges, stats=[Stat("parts", "Shoot off {}", "part", cue=SEVER)])
