from typing import Any

from game.ecs import rng
from game.ecs.components import Collider
from game.ecs.geometry import Point
from game.ecs.prefabs import Bundle
from game.ecs.units import CELL, cells_a_second, seconds
from game.ecs.world import World
from game.games.shooter.layout import HERO_X, column_centres, row_spacing
from game.games.shooter.model import PATHS, ColumnSpec, ShooterSpec, WaveSpec
from game.levels.prefabs import Library, overridden, to_bundle
from game.mechanics.charging import Charges
from game.mechanics.objectives import Objective
from game.mechanics.players import spawn_player, spread_over
from game.mechanics.scoring import ExtraLives
from game.mechanics.waves import ColumnPlan, WavePlan, Waves, send_wave

# The weapon of an enemy that has none, before its column's `fire` changes it.
SIDEARM = {"shot": "bullet", "automatic": True, "cooldown": 3, "speed": 6}


def set_up(world: World, spec: ShooterSpec, prefabs: Library, players: int) -> None:
    width, height = world.state.width, world.state.height = spec.width * CELL, spec.height * CELL
    world.spawn("sky", width // 2, height // 2, Collider(width, height))
    for seat, y in enumerate(spread_over(height, players), 1):
        hero = spawn_player(world, spec.player, HERO_X, y, seat, spec.lives)
        if spec.extra_life_every:
            world.add(hero, ExtraLives(spec.extra_life_every))

    plans = tuple(_wave(wave, spec, prefabs) for wave in spec.waves)
    waves = Waves(plans, spec.endless.ramp if spec.endless else None)
    charges = Charges(rng.stream(world.state.seed, "charges"))
    world.create("director", waves, charges, Objective())
    send_wave(world, waves, charges)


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
    return WavePlan(columns, 0 if wave.bonus else seconds(wave.charge_every), wave.bonus)


def _overrides(column: ColumnSpec, prefabs: Library) -> Bundle:
    enemy = prefabs[column.spawn]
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
