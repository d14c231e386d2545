"""How the shooter's levels are measured."""

from collections.abc import Iterator, Sequence

from game.ecs.components import Lives
from game.ecs.events import Event
from game.ecs.prefabs import part_of
from game.ecs.units import CELL, seconds
from game.ecs.world import World
from game.games.shooter.bot import radar
from game.games.shooter.ground import legend_of
from game.games.shooter.model import ShooterSpec
from game.games.shooter.setup import wave_plans
from game.levels.fairness import FAIR_WARNING
from game.levels.level import Level
from game.levels.prefabs import box_of, with_references
from game.mechanics.beams import BEAM
from game.mechanics.hazards import threats
from game.mechanics.patterns import Attacks
from game.mechanics.routes import Route
from game.mechanics.terrain import WALL
from game.mechanics.timeline import SpawnPlan
from game.mechanics.traps import Trap
from game.mechanics.waves import Waves, waves_sent
from game.playtest.examiner import Examiner
from game.playtest.report import Budget
from game.schedule import MECHANICS

_NOTICE = seconds(FAIR_WARNING)
# Nobody is expected to be nearer than this to something that they shoot.
_ARMS_LENGTH = 2


class WaveExaminer(Examiner):
    part = "wave"

    def ideas(self, level: Level) -> Sequence[str]:
        spec = level.spec_as(ShooterSpec)
        if not level.definitions[spec.player].get("steering", {}).get("horizontal"):
            return ()
        cast = [level.definitions[name] for name in _cast(level)]
        ground = [level.definitions[name] for name in _ground(spec)]
        steps = [step for each in cast for step in each.get("attacks", {}).get("steps", ())]
        has = {
            radar.TERRAIN: any(box_of(each).tag == WALL for each in ground),
            radar.DIGGING: any("lives" in each and box_of(each).width == CELL for each in ground),
            radar.BEAMS: any(step.get("pattern") == BEAM for step in steps),
            radar.BOMBS: any(box_of(each).tag == "bomb" for each in cast),
            radar.AMBUSHES: any(
                each.marker and not each.marker.facing for _, each in _spawns(level)
            ),
            radar.LOCKS: any("parts" in each for each in ground),
        }
        return [name for name, is_there in has.items() if is_there]

    def unfair(self, level: Level, seed: int, budget: Budget) -> Sequence[str] | None:
        """From the level's data, so for any seed. A plain `weapon` gives no warning to judge."""
        cast = _cast(level)
        if any(wave.columns for wave in level.spec_as(ShooterSpec).waves) or any(
            level.definitions[name].get("weapon", {}).get("automatic") for name in cast
        ):
            return None
        sudden = [
            f"wave {number}: a {each.prefab} comes in unannounced"
            for number, each in _spawns(level)
            if each.marker and each.times[0] + each.marker.reached < _NOTICE
        ]
        return [*sudden, *(fault for name in cast for fault in _too_quick(level, name))]

    def progress(self, world: World) -> object:
        """A boss that is not being hurt is a stalemate. Anything else moves on by itself."""
        lives_left = [lives.count for _, (lives,) in world.query(Lives)]
        return lives_left if world.query(Route) else world.state.tick

    def place(self, world: World, hurt: Event) -> int | None:
        return waves_sent(world) or None

    def cause(self, world: World, hurt: Event) -> str:
        return (world.get(hurt.entity, Lives) or Lives()).culprit or hurt.detail

    def moment(self, world: World) -> int:
        return sum(world.state.tick - each.sent_at for _, (each,) in world.query(Waves))


def _ground(spec: ShooterSpec) -> list[str]:
    used = {symbol for wave in spec.waves for row in wave.terrain for symbol in row}
    return [name for symbol, name in legend_of(spec).items() if symbol in used]


def _spawns(level: Level) -> Iterator[tuple[int, SpawnPlan]]:
    plans = wave_plans(level.spec_as(ShooterSpec), level.definitions)
    return ((number, each) for number, plan in enumerate(plans, 1) for each in plan.spawns)


def _cast(level: Level) -> list[str]:
    """Every prefab that its waves bring into play."""
    spec = level.spec_as(ShooterSpec)
    named = [
        name for wave in spec.waves for each in wave.spawns for name in (each.spawn, each.drop)
    ]
    return with_references(filter(None, [*named, *_ground(spec)]), level.definitions)


def _too_quick(level: Level, name: str) -> Iterator[str]:
    gun, trap = part_of(level.prefabs[name], Attacks), part_of(level.prefabs[name], Trap)
    warnings = [*(step.warn for step in (gun.steps if gun else ())), *([trap.warn] if trap else [])]
    if min(warnings, default=_NOTICE) < _NOTICE:
        yield f"a {name} gives too little warning"
    if left := level.definitions.get(level.definitions[name].get("loot", {}).get("prefab")):
        speed = abs(left.get("velocity", {}).get("dx", 0))
        if box_of(left).tag in threats(MECHANICS) and speed * FAIR_WARNING > _ARMS_LENGTH:
            yield f"what a {name} leaves flies out too fast"
