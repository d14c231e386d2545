from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from game.ecs import rng
from game.ecs.components import Collider, Lives, Sprite
from game.ecs.geometry import Point
from game.ecs.prefabs import Bundle
from game.ecs.units import CELL, cells, cells_a_second, seconds
from game.ecs.world import World
from game.games.shooter.ground import terrain_plan
from game.games.shooter.layout import HERO_X, column_centres, row_spacing
from game.games.shooter.model import PATHS, ColumnSpec, ShooterSpec, SpawnSpec, WaveSpec
from game.games.shooter.paths import marker_for, spawn_path, spawn_times
from game.levels.prefabs import Library, overridden, to_bundle
from game.mechanics.charging import Charges
from game.mechanics.objectives import Objective
from game.mechanics.patterns import Pressure
from game.mechanics.players import spawn_player, spread_over
from game.mechanics.scoring import ExtraLives
from game.mechanics.timeline import SpawnPlan
from game.mechanics.waves import ColumnPlan, WavePlan, Waves, send_wave

# The weapon of an enemy that has none, before its column's `fire` changes it.
SIDEARM = {"shot": "bullet", "automatic": True, "cooldown": 3, "speed": 6}
# Percentages: how fast bullets fly, and how often attacks come.
PRESSURES = {"easy": (80, 60), "normal": (100, 100), "hard": (120, 160)}
# How far beyond the right edge a boss starts, so that its parts are out of sight too.
_OFFSTAGE = 5 * CELL


def set_up(world: World, spec: ShooterSpec, prefabs: Library, players: int) -> None:
    width, height = world.state.width, world.state.height = spec.width * CELL, spec.height * CELL
    sky = world.spawn("sky", width // 2, height // 2, Collider(width, height))
    if "backdrop" in spec.model_fields_set and (sprite := world.get(sky, Sprite)):
        sprite.name = spec.backdrop
    pressure = world.the(Pressure)
    pressure.speed, pressure.rate = PRESSURES[spec.difficulty]
    for seat, y in enumerate(spread_over(height, players), 1):
        hero = spawn_player(world, spec.player, HERO_X, y, seat, spec.lives)
        if spec.skip and (lives := world.get(hero, Lives)):
            # It may have been put down inside a wall.
            lives.safe_for = lives.grace
        if spec.extra_life_every:
            world.add(hero, ExtraLives(spec.extra_life_every))

    waves = Waves(wave_plans(spec, prefabs), spec.endless.ramp if spec.endless else None)
    charges = Charges(rng.stream(world.state.seed, "charges"))
    world.create("director", waves, charges, Objective())
    send_wave(world, waves, charges, seconds(spec.skip))


def wave_plans(spec: ShooterSpec, prefabs: Library) -> tuple[WavePlan, ...]:
    *plans, last = (_wave(wave, spec, prefabs) for wave in spec.waves)
    if last.terrain and not spec.endless:
        # The stage is not won until the ship has come through all of its terrain.
        walls = last.terrain.walls + (0,) * spec.width
        last = replace(last, terrain=replace(last.terrain, walls=walls))
    return (*plans, last)


def _wave(wave: WaveSpec, spec: ShooterSpec, prefabs: Library) -> WavePlan:
    enemies = [prefabs[column.spawn] for column in wave.columns]
    places = column_centres(enemies, spec.width * CELL)
    columns = tuple(
        ColumnPlan(
            prefab=column.spawn,
            overrides=_overrides(column, prefabs),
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
    charge_every = 0 if wave.bonus else seconds(wave.charge_every)
    spawns = tuple(_spawn(each, spec, prefabs) for each in wave.spawns)
    return WavePlan(columns, charge_every, wave.bonus, spawns, terrain_plan(wave, spec, prefabs))


def _spawn(spawn: SpawnSpec, spec: ShooterSpec, prefabs: Library) -> SpawnPlan:
    stays = "route" in prefabs[spawn.spawn]
    path, flight_time = _in_field(spawn_path(spawn), spec), seconds(spawn.flight_time)
    facing = 0 if path[-1][0] > path[0][0] and not stays else 180
    return SpawnPlan(
        prefab=spawn.spawn,
        overrides=_overrides(spawn, prefabs, facing),
        times=spawn_times(spawn),
        path=((spec.width * CELL + _OFFSTAGE, path[0][1]),) if stays else path,
        flight_time=flight_time,
        step=cells(spawn.step * spec.height / 100),
        scatter=cells(spawn.scatter * spec.height / 100),
        drop=spawn.drop or "",
        marker=None if stays else marker_for(path, flight_time, spec),
    )


def _overrides(column: ColumnSpec | SpawnSpec, prefabs: Library, facing: int = 180) -> Bundle:
    enemy = prefabs[column.spawn]
    changes: dict[str, Any] = {"sprite": {"facing": facing}}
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
    return _in_field(points, spec)


def _in_field(points: Iterable[tuple[float, float]], spec: ShooterSpec) -> tuple[Point, ...]:
    width, height = spec.width * CELL, spec.height * CELL
    return tuple((round(x * width / 100), round(y * height / 100)) for x, y in points)
