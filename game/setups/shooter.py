from typing import Any

from game.levels.layout import HERO_X, column_centres, row_spacing
from game.levels.level import Level
from game.levels.models.shooter import PATHS, ColumnSpec, ShooterSpec, WaveSpec
from game.levels.prefabs import overridden, to_bundle
from game.setups.players import spawn_player
from game.sim import rng
from game.sim.components.combat import Charges, Waves
from game.sim.components.core import Collider, Objective, Player
from game.sim.geometry import Point
from game.sim.plans import Bundle, ColumnPlan, WavePlan
from game.sim.squadrons import send_wave
from game.sim.state import State
from game.sim.units import CELL, cells_a_second, seconds
from game.sim.world import World

# The weapon of an enemy that has none, before its column's `fire` changes it.
SIDEARM = {"shot": "bullet", "automatic": True, "cooldown": 3, "speed": 6}


def shooter(spec: ShooterSpec, level: Level, seed: int) -> World:
    width, height = spec.width * CELL, spec.height * CELL
    world = World(State(seed, width, height), level.prefabs)
    world.spawn("sky", width // 2, height // 2, Collider(width, height))
    player = Player(extra_life_every=spec.extra_life_every or 0)
    spawn_player(world, spec.player, HERO_X, height // 2, spec.lives, player)

    plans = tuple(_wave(wave, spec, level) for wave in spec.waves)
    waves = Waves(plans, spec.endless.ramp if spec.endless else None)
    charges = Charges(rng.stream(seed, "charges"))
    world.create("director", waves, charges, Objective())
    send_wave(world, waves, charges)
    return world


def _wave(wave: WaveSpec, spec: ShooterSpec, level: Level) -> WavePlan:
    enemies = [level.definitions[column.spawn] for column in wave.columns]
    places = column_centres(enemies, spec.width * CELL)
    columns = tuple(
        ColumnPlan(
            prefab=column.spawn,
            overrides=_overrides(column, level),
            count=column.count,
            x=x,
            spacing=row_spacing(enemy),
            speed=cells_a_second(column.speed),
            path=flight_path(column, wave, spec),
            flight_time=seconds(column.flight_time),
            delay=seconds(column.delay),
            drop=column.drop or "",
        )
        for column, enemy, x in zip(wave.columns, enemies, places, strict=True)
    )
    return WavePlan(columns, 0 if wave.bonus else seconds(wave.charge_every), wave.bonus)


def _overrides(column: ColumnSpec, level: Level) -> Bundle:
    enemy = level.definitions[column.spawn]
    changes: dict[str, Any] = {"sprite": {"facing": 180}}
    if column.lives:
        changes["lives"] = {"count": column.lives}
    if column.fire:
        changes["weapon"] = enemy.get("weapon", SIDEARM) | column.fire.model_dump(
            exclude_unset=True
        )
    changed = overridden(enemy, changes)
    return to_bundle({key: changed[key] for key in changes})


def flight_path(column: ColumnSpec, wave: WaveSpec, spec: ShooterSpec) -> tuple[Point, ...]:
    points = [*column.points] or [*PATHS.get(column.path or ("straight" if wave.bonus else ""), ())]
    if wave.bonus:
        points += [(20, points[-1][1]), (-10, points[-1][1])]
    width, height = spec.width * CELL, spec.height * CELL
    return tuple((round(x * width / 100), round(y * height / 100)) for x, y in points)
