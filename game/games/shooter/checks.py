from collections.abc import Iterator

from game.ecs.parts import LONGEST_TIME
from game.ecs.units import CELL, seconds
from game.games.shooter.ground import check_terrain
from game.games.shooter.layout import FRONT_LINE, column_centres, row_spacing
from game.games.shooter.model import ColumnSpec, ShooterSpec, SpawnSpec, WaveSpec
from game.games.shooter.paths import is_ever_seen, spawn_times
from game.levels.prefabs import Definition, box_of
from game.levels.problems import FieldPath, Finding
from game.levels.validation.cast import Cast
from game.levels.validation.common import idle_keys, too_many_entities
from game.levels.validation.legend import check_legend
from game.mechanics.projectiles import shootable
from game.schedule import MECHANICS

_SHOOTABLE = shootable(MECHANICS)


def check(spec: ShooterSpec, cast: Cast) -> Iterator[Finding]:
    yield from cast.check_player(spec.player)
    yield from cast.check_sprite(spec.backdrop, ("backdrop",))
    yield from check_legend(spec.legend, cast)
    if not any(wave.terrain for wave in spec.waves):
        yield from idle_keys(spec, (), ["legend", "scroll"], "without `terrain`")
    for number, wave in enumerate(spec.waves):
        at = ("waves", number)
        if not (wave.columns or wave.spawns or wave.terrain):
            where = (*at, "columns") if "columns" in wave.model_fields_set else at
            yield Finding(where, "this wave is empty; give it `columns`, `spawns` or `terrain`")
        yield from _check_spawns(wave, at, cast)
        yield from check_terrain(spec, wave, (*at, "terrain"), cast)
        yield from too_many_entities(sum(each.count for each in wave.columns), (*at, "columns"))
        for index, column in enumerate(wave.columns):
            yield from _check_column(spec, wave, column, (*at, "columns", index), cast)
        if not wave.columns:
            yield from idle_keys(wave, at, ["charge_every", "bonus"], "without `columns`")
        elif wave.bonus:
            yield from idle_keys(wave, at, ["charge_every"], "in a bonus wave")
        if wave.bonus:
            continue
        enemies = [enemy for column in wave.columns if (enemy := cast.get(column.spawn))]
        fitting = sum(x >= FRONT_LINE for x in column_centres(enemies, spec.width * CELL))
        if fitting < len(enemies):
            message = f"this formation is wider than the field; at most {fitting} columns fit"
            yield Finding((*at, "columns"), message)


def _check_spawns(wave: WaveSpec, at: FieldPath, cast: Cast) -> Iterator[Finding]:
    together = (min(each.count, 1 + each.flight_time / each.every) for each in wave.spawns)
    yield from too_many_entities(sum(together), (*at, "spawns"))
    for index, spawn in enumerate(wave.spawns):
        yield from _check_spawn(spawn, (*at, "spawns", index), cast)


def _check_spawn(spawn: SpawnSpec, at: FieldPath, cast: Cast) -> Iterator[Finding]:
    yield from _check_enemy(spawn, at, cast)
    if spawn.count == 1:
        yield from idle_keys(spawn, at, ["every", "step"], "with a `count` of 1")
    if spawn_times(spawn)[-1] > seconds(LONGEST_TIME):
        message = f"the last of these would come after the limit of {LONGEST_TIME:,} seconds"
        yield Finding((*at, "count"), message)
    if not (flier := cast.get(spawn.spawn)):
        return
    if "route" in flier:
        why = f"for a `{spawn.spawn}`, which follows its own `route`"
        yield from idle_keys(spawn, at, ["path", "points", "flight_time"], why)
        yield from _check_mortal(spawn, flier, at)
        yield from too_many_entities(spawn.count, (*at, "count"))
    elif not is_ever_seen(spawn):
        message = "this path stays outside the field, so they would never be seen"
        yield Finding((*at, "points") if spawn.points else at, message, "warning")


def _check_mortal(
    enemies: ColumnSpec | SpawnSpec, enemy: Definition, at: FieldPath
) -> Iterator[Finding]:
    if box_of(enemy).tag not in _SHOOTABLE or not ("lives" in enemy or enemies.lives):
        message = f"a `{enemies.spawn}` cannot be shot, so the wave would never end; use an enemy"
        yield Finding((*at, "spawn"), message)


def _check_enemy(column: ColumnSpec | SpawnSpec, at: FieldPath, cast: Cast) -> Iterator[Finding]:
    yield from cast.known(column.spawn, (*at, "spawn"))
    yield from cast.known(column.drop, (*at, "drop"))
    yield from cast.known(getattr(column.fire, "shot", None), (*at, "fire", "shot"))
    if (item := cast.get(column.drop or "")) and "velocity" not in item:
        message = f"a `{column.drop}` has no `velocity`, so it would never drift to the player"
        yield Finding((*at, "drop"), message, "warning")
    if column.points:
        yield from idle_keys(column, at, ["path"], "beside `points`")


def _check_column(
    spec: ShooterSpec, wave: WaveSpec, column: ColumnSpec, at: FieldPath, cast: Cast
) -> Iterator[Finding]:
    yield from _check_enemy(column, at, cast)
    if wave.bonus:
        yield from idle_keys(column, at, ["speed", "fire"], "in a bonus wave")
    elif not (column.path or column.points):
        yield from idle_keys(column, at, ["delay", "flight_time"], "without `path` or `points`")

    enemy = cast.get(column.spawn)
    if not enemy:
        return
    yield from _check_mortal(column, enemy, at)
    fitting = spec.height * CELL // row_spacing(enemy)
    if column.count > fitting and not wave.bonus:
        message = f"this formation is taller than the field; at most {fitting} of these fit"
        yield Finding((*at, "count"), message)
