"""What a bot sees of the field. It knows how things are moving, and not where they will turn."""

from typing import NamedTuple

from game.ecs.components import NO_TAG, Collider, Lives, Position, Sprite, Velocity
from game.ecs.geometry import rotated
from game.ecs.mechanic import Mechanics
from game.ecs.units import CELL
from game.ecs.world import World
from game.games.shooter.paths import INCOMING
from game.mechanics.assemblies import Parts
from game.mechanics.attachments import Attached
from game.mechanics.beams import BEAM
from game.mechanics.bosses import Boss
from game.mechanics.hazards import threats
from game.mechanics.looks import WARNING
from game.mechanics.pickups import Boost, collect
from game.mechanics.players import PLAYER
from game.mechanics.projectiles import shootable
from game.mechanics.terrain import WALL
from game.mechanics.traps import Trap

TERRAIN, DIGGING, BEAMS = "terrain", "digging", "beams"
BOMBS, AMBUSHES, LOCKS = "bombs", "ambushes", "locks"
"""What a bot can be told to ignore."""

_DANGER_AHEAD_OF_A_MARKER = 2 * CELL


class Blip(NamedTuple):
    entity: int
    x: float
    y: float
    dx: float
    dy: float
    width: int
    height: int


class Sighting(NamedTuple):
    dangers: list[Blip]
    targets: list[Blip]
    supplies: list[Blip]
    treasure: list[Blip]


class Radar:
    def __init__(self, world: World, ignores: str) -> None:
        mechanics = world.the(Mechanics)
        self._world, self._ignores = world, ignores
        self._harmful = threats(mechanics) - {{TERRAIN: WALL, BEAMS: BEAM}.get(ignores, "")}
        self._shootable = shootable(mechanics)
        self._prizes = mechanics.tags_causing(collect, PLAYER)
        self._before: dict[int, tuple[int, int, int]] = {}

    def sweep(self) -> Sighting:
        world, state = self._world, self._world.state
        velocities = {entity: each for entity, (each,) in world.query(Velocity)}
        before, self._before = self._before, {}
        seen = Sighting([], [], [], [])
        for entity, (at, box) in world.query(Position, Collider):
            x, y, tag = at.x, at.y, box.tag
            if tag in ("shot", PLAYER):
                continue
            dx: float
            dy: float
            if velocity := velocities.get(entity):
                dx, dy = velocity.dx, velocity.dy
            else:
                self._before[entity] = (x, y, state.tick)
                was_x, was_y, then = before.get(entity, (x, y, state.tick - 1))
                ticks = max(1, state.tick - then)
                dx, dy = (x - was_x) / ticks, (y - was_y) / ticks
            if (
                abs(2 * x - state.width) > state.width + box.width
                or abs(2 * y - state.height) > state.height + box.height
                or (dx > 0 and self._ignores == AMBUSHES and tag in self._shootable)
            ):
                continue
            blip = Blip(entity, x, y, dx, dy, box.width, box.height)
            if tag in self._harmful:
                seen.dangers.append(blip)
            if tag in self._shootable:
                self._note_target(blip, seen)
            elif tag in self._prizes:
                (seen.supplies if world.has(entity, Boost) else seen.treasure).append(blip)
            elif tag == NO_TAG:
                self._note_warning(blip, seen)
        return seen

    def is_block(self, blip: Blip) -> bool:
        """Whether it fills a cell of the terrain."""
        return blip.width == blip.height == CELL and self._world.has(blip.entity, Velocity)

    def is_lock(self, blip: Blip) -> bool:
        """Whether it holds something up that goes when it is shot."""
        return self._world.has(blip.entity, Parts) and not self._world.has(blip.entity, Boss)

    def _note_target(self, blip: Blip, seen: Sighting) -> None:
        world = self._world
        if world.has(blip.entity, Lives) and not (self._ignores == LOCKS and self.is_lock(blip)):
            seen.targets.append(blip)
        if (trap := world.get(blip.entity, Trap)) and trap.is_sprung:
            fall = trap.speed * max(0, 60 - trap.warn)
            seen.dangers.append(blip._replace(y=blip.y + fall / 2, height=blip.height + abs(fall)))

    def _note_warning(self, blip: Blip, seen: Sighting) -> None:
        world = self._world
        sprite = world.get(blip.entity, Sprite) or Sprite()
        if sprite.state == WARNING and world.has(blip.entity, Attached) and self._ignores != BEAMS:
            seen.dangers.append(blip)
        elif world.kinds[blip.entity] == INCOMING and self._ignores != AMBUSHES:
            dx, dy = rotated(_DANGER_AHEAD_OF_A_MARKER, 0, sprite.facing)
            size = (blip.width + 2 * abs(dx), blip.height + 2 * abs(dy))
            seen.dangers.append(Blip(blip.entity, blip.x + dx, blip.y + dy, 0, 0, *size))
