from collections.abc import Iterator

from game.ecs.units import CELL
from game.games.shooter.layout import FRONT_LINE, column_centres, row_spacing
from game.games.shooter.model import ColumnSpec, ShooterSpec, WaveSpec
from game.levels.prefabs import box_of
from game.levels.problems import FieldPath, Finding
from game.levels.validation.cast import Cast
from game.levels.validation.common import idle_keys, too_many_entities
from game.mechanics.collision import SOLID
from game.mechanics.damage import strike
from game.schedule import MECHANICS

# A solid thing stops a shot too, but is not meant to be shot at.
_SHOOTABLE = MECHANICS.tags_causing(strike, "shot") - {SOLID}


def check(spec: ShooterSpec, cast: Cast) -> Iterator[Finding]:
    yield from cast.check_player(spec.player)
    if spec.endless:
        yield from idle_keys(spec, (), ["medals"], "in an endless level")
    for number, wave in enumerate(spec.waves):
        at = ("waves", number)
        yield from too_many_entities(sum(each.count for each in wave.columns), (*at, "columns"))
        for index, column in enumerate(wave.columns):
            yield from _check_column(spec, wave, column, (*at, "columns", index), cast)
        if wave.bonus:
            yield from idle_keys(wave, at, ["charge_every"], "in a bonus wave")
            continue
        enemies = [enemy for column in wave.columns if (enemy := cast.get(column.spawn))]
        fitting = sum(x >= FRONT_LINE for x in column_centres(enemies, spec.width * CELL))
        if fitting < len(enemies):
            message = f"this formation is wider than the field; at most {fitting} columns fit"
            yield Finding((*at, "columns"), message)


def _check_column(
    spec: ShooterSpec, wave: WaveSpec, column: ColumnSpec, at: FieldPath, cast: Cast
) -> Iterator[Finding]:
    yield from cast.known(column.spawn, (*at, "spawn"))
    yield from cast.known(column.drop, (*at, "drop"))
    yield from cast.known(getattr(column.fire, "shot", None), (*at, "fire", "shot"))
    if (item := cast.get(column.drop or "")) and "velocity" not in item:
        message = f"a `{column.drop}` has no `velocity`, so it would never drift to the player"
        yield Finding((*at, "drop"), message, "warning")
    if column.points:
        yield from idle_keys(column, at, ["path"], "beside `points`")
    if wave.bonus:
        yield from idle_keys(column, at, ["speed", "fire"], "in a bonus wave")
    elif not (column.path or column.points):
        yield from idle_keys(column, at, ["delay", "flight_time"], "without `path` or `points`")

    enemy = cast.get(column.spawn)
    if not enemy:
        return
    if box_of(enemy).tag not in _SHOOTABLE or not ("lives" in enemy or column.lives):
        message = f"a `{column.spawn}` cannot be shot, so the wave would never end; use an enemy"
        yield Finding((*at, "spawn"), message)
    fitting = spec.height * CELL // row_spacing(enemy)
    if column.count > fitting and not wave.bonus:
        message = f"this formation is taller than the field; at most {fitting} of these fit"
        yield Finding((*at, "count"), message)
