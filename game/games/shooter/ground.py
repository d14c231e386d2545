"""Reading and checking a wave's rows of `terrain`."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from game.ecs.units import cells_a_second
from game.games.shooter.model import ShooterSpec, WaveSpec
from game.levels.models.legend import EMPTY
from game.levels.prefabs import Library, Lookup, box_of
from game.levels.problems import FieldPath, Finding
from game.levels.validation.cast import Cast
from game.levels.validation.common import too_many_entities
from game.levels.validation.legend import check_row
from game.mechanics.terrain import WALL, Piece, TerrainPlan, rows_reached
from game.wording import counted

# Longer runs would be fewer entities, but would slow every search for what touches a wall.
_LONGEST_RUN = 8


def legend_of(spec: ShooterSpec) -> Mapping[str, str]:
    return {"#": "wall", **spec.legend}


def terrain_plan(wave: WaveSpec, spec: ShooterSpec, prefabs: Library) -> TerrainPlan | None:
    if not wave.terrain:
        return None
    legend, walled = legend_of(spec), _wall_characters(spec, prefabs.get)
    pieces = []
    for row, line in enumerate(wave.terrain):
        column = 0
        for character, run in groupby(line):
            end = column + len(list(run))
            if character in walled:
                pieces += [
                    Piece(start, row, legend[character], min(_LONGEST_RUN, end - start))
                    for start in range(column, end, _LONGEST_RUN)
                ]
            elif character != EMPTY:
                pieces += [Piece(each, row, legend[character], 0) for each in range(column, end)]
            column = end
    return TerrainPlan(tuple(sorted(pieces)), _walls(wave, walled), cells_a_second(spec.scroll))


def check_terrain(
    spec: ShooterSpec, wave: WaveSpec, at: FieldPath, cast: Cast
) -> Iterator[Finding]:
    if not wave.terrain:
        return
    for row, line in enumerate(wave.terrain):
        yield from check_row(line, legend_of(spec), (*at, row))
    if len(wave.terrain) != spec.height:
        rows = counted(len(wave.terrain), "row")
        yield Finding(at, f"this terrain has {rows}, but the field's `height` is {spec.height}")
        return
    walled = _wall_characters(spec, cast.get)
    loose = (sum(each not in (EMPTY, *walled) for each in line) for line in wave.terrain)
    yield from too_many_entities(sum(min(count, spec.width) for count in loose), at)
    reached = everywhere = (1 << spec.height) - 1
    for column, walls in enumerate(_walls(wave, walled), 1):
        if not (reached := rows_reached(reached, everywhere & ~walls)):
            message = f"the walls leave no way through, at character {column} of these rows"
            yield Finding(at, message, "warning")
            return


def _wall_characters(spec: ShooterSpec, find: Lookup) -> set[str]:
    found = ((character, find(name)) for character, name in legend_of(spec).items())
    return {character for character, prefab in found if prefab and box_of(prefab).tag == WALL}


def _walls(wave: WaveSpec, walled: set[str]) -> tuple[int, ...]:
    columns = [0] * max(map(len, wave.terrain))
    for row, line in enumerate(wave.terrain):
        for column, character in enumerate(line):
            if character in walled:
                columns[column] |= 1 << row
    return tuple(columns)
