from collections.abc import Iterator

from game.ecs.units import cells_a_second
from game.games.frogger.layout import (
    FLOATS,
    barred_columns,
    footprint,
    marked_starts,
    run_length,
    takes_length,
)
from game.games.frogger.model import FroggerSpec, RowSpec
from game.games.frogger.placing_checks import check_placing
from game.levels.models.legend import EMPTY
from game.levels.prefabs import Definition, box_of
from game.levels.problems import FieldPath, Finding
from game.levels.validation.cast import Cast
from game.levels.validation.common import idle_keys, too_many_entities
from game.mechanics.spawning import pattern_runs
from game.wording import counted

LONGEST_SECTION = 8

_FLOW_KEYS = ("direction", "speed")
_TRAFFIC_KEYS = ("spawn", *_FLOW_KEYS, "gap", "length", "swap", "carry")


def check(spec: FroggerSpec, cast: Cast) -> Iterator[Finding]:
    yield from cast.check_player(spec.player)
    yield from _check_endless(spec) if spec.endless else _check_goal(spec)
    yield from _check_start(spec, cast)
    yield from _check_rounds(spec)
    yield from check_placing(spec, cast)
    if spec.chaser:
        yield from cast.known(spec.chaser.spawn, ("chaser", "spawn"))
    for at, lane in spec.rows():
        yield from _check_idle_keys(lane, at, cast)
        yield from _check_cast(lane, at, cast)
        yield from cast.check_sprite(lane.ground, (*at, "ground"))
        if traveller := cast.get(lane.prefab):
            yield from _check_traffic(lane, at, traveller, cast.get(spec.player))
            length = run_length(lane, traveller)
            sized_at = (*at, "pattern" if lane.pattern else "length")
            yield from _check_fit(lane, sized_at, lane.prefab, traveller, length)
            if lane.swap and (other := cast.get(lane.swap.spawn)):
                yield from _check_fit(lane, (*at, "swap", "spawn"), lane.swap.spawn, other, length)
    population = max(
        sum(_population(lane, spec.columns, cast) + _placed_in(lane) for lane in board)
        for board in spec.boards()
    )
    yield from too_many_entities(population, ("lanes",))


def _check_goal(spec: FroggerSpec) -> Iterator[Finding]:
    top = spec.lanes[0]
    if top.type != "goal":
        yield Finding(
            ("lanes", 0, "type"), "there is no goal at the top; make the first lane a `goal`"
        )
    elif not top.taken_columns(spec.columns):
        yield Finding(("lanes", 0, "pattern"), "there is no goal: no `X` falls on the board")
    for index, lane in enumerate(spec.lanes[1:-1], 1):
        if lane.type == "goal":
            yield Finding(("lanes", index, "type"), "only the first lane can be a `goal`")


def _check_endless(spec: FroggerSpec) -> Iterator[Finding]:
    since_haven = 0
    for index, lane in reversed(list(enumerate(spec.lanes))):
        yield from idle_keys(lane, ("lanes", index), ["seed"], "in an endless level")
        since_haven = 0 if lane.is_haven else since_haven + 1
        if lane.type == "goal" and lane is not spec.lanes[-1]:
            yield Finding(("lanes", index, "type"), "an endless level has no goal; remove it")
        elif since_haven == LONGEST_SECTION + 1:
            message = f"an endless level needs plain grass after at most {LONGEST_SECTION} lanes"
            yield Finding(("lanes", index), message)


def _check_rounds(spec: FroggerSpec) -> Iterator[Finding]:
    if spec.rounds and spec.endless:
        yield Finding(("rounds",), "a level has `rounds` or is `endless`, not both", on_key=True)
    elif spec.rounds and not spec.lanes[0].homes:
        message = 'a round ends when the homes are full, so the goal needs "homes": true'
        yield Finding(("rounds",), message, on_key=True)
    for index, lane in enumerate(spec.lanes):
        if not spec.rounds:
            yield from idle_keys(lane, ("lanes", index), ["later"], "without `rounds`")
        for turn, later in enumerate(lane.later):
            at = ("lanes", index, "later", turn)
            if turn and later.round <= lane.later[turn - 1].round:
                yield Finding((*at, "round"), "these go in order, so this must be a later round")
            if index and later.type == "goal":
                yield Finding((*at, "type"), "only the first lane can be a `goal`")
            elif not index and not (
                later.type == "goal" and later.homes and later.taken_columns(spec.columns)
            ):
                yield Finding(at, 'every round needs a `goal` with "homes": true, and an `X`')


def _check_start(spec: FroggerSpec, cast: Cast) -> Iterator[Finding]:
    marked = [] if spec.endless else marked_starts(spec, cast.get)
    for column, row in marked or [(spec.columns // 2, len(spec.lanes) - 1)]:
        for at, lane in spec.rows():
            if at[1] == row:
                where = "this lane" if marked else "the last lane"
                yield from _check_start_lane(spec, lane, at, column, where)
                if column in barred_columns(lane, spec, cast.get) and not spec.endless:
                    message = f"the frog starts in column {column}, so leave that free"
                    yield Finding((*at, "place"), message, character=min(column, len(lane.place)))


def _check_start_lane(
    spec: FroggerSpec, start: RowSpec, at: FieldPath, column: int, where: str
) -> Iterator[Finding]:
    if start.type != "grass":
        yield Finding((*at, "type"), f"the frog starts in {where}, so it must be `grass`")
    elif spec.endless and not start.is_haven:
        yield Finding(at, "the last lane of an endless level must be plain grass")
    elif start.prefab and (start.speed or not start.pattern):
        yield Finding(at, "the frog starts here, so things need a `pattern` and no `speed`")
    elif column in start.taken_columns(spec.columns):
        yield Finding((*at, "pattern"), f"the frog starts in column {column}, so leave that free")


def _check_idle_keys(lane: RowSpec, at: FieldPath, cast: Cast) -> Iterator[Finding]:
    if not lane.visitors:
        yield from idle_keys(lane, at, ["visit_every"], "without `visitors`")
    if lane.type == "goal":
        yield from idle_keys(lane, at, _TRAFFIC_KEYS, "on a goal lane")
        return
    article = "an" if lane.type == "ice" else "a"
    yield from idle_keys(lane, at, ["homes"], f"on {article} {lane.type} lane; it is for the goal")
    if not lane.prefab:
        idle = [key for key in _TRAFFIC_KEYS if lane.type != "belt" or key not in _FLOW_KEYS]
        ground = {"belt": "a belt", "river": "still water"}.get(lane.type, lane.type)
        yield from idle_keys(lane, at, idle, f"on {ground} with nothing in it; add `spawn`")
        return
    if not lane.cells_a_second:
        yield from idle_keys(lane, at, ["direction"], f"on {lane.type} without `speed`")
    if lane.pattern:
        yield from idle_keys(lane, at, ["gap", "length"], "beside `pattern`, which says it all")
    elif (traveller := cast.get(lane.prefab)) and not takes_length(traveller):
        yield from idle_keys(lane, at, ["length"], f"for a `{lane.prefab}`, whose size is fixed")


def _check_cast(lane: RowSpec, at: FieldPath, cast: Cast) -> Iterator[Finding]:
    yield from cast.known(lane.spawn, (*at, "spawn"))
    for key, extra in (("swap", lane.swap), ("carry", lane.carry)):
        if extra:
            yield from cast.known(extra.spawn, (*at, key, "spawn"))
    for index, name in enumerate(lane.visitors):
        yield from cast.known(name, (*at, "visitors", index))
        visitor = cast.get(name)
        if visitor and visitor.get("cycle", {}).get("repeat", True):
            message = f'`{name}` would never leave; a visitor needs a `cycle` with "repeat": false'
            yield Finding((*at, "visitors", index), message)


def _check_traffic(
    lane: RowSpec, at: FieldPath, traveller: Definition, player: Definition | None
) -> Iterator[Finding]:
    box = box_of(traveller)
    if lane.type == "river" and box.tag not in FLOATS and not lane.place:
        message = f"a `{lane.prefab}` does not float, so there is nothing to stand on"
        yield Finding((*at, "spawn"), message, "warning")
    elif lane.type == "river" and lane.pattern and not (any(lane.cells) or lane.place):
        yield Finding((*at, "pattern"), "with no `X` there is nothing to stand on", "warning")
    if "velocity" in traveller:
        message = f"the `velocity` of `{lane.prefab}` does nothing here; the lane sets its speed"
        yield Finding((*at, "spawn"), message, "warning")
    if player and cells_a_second(lane.cells_a_second) > box.width + box_of(player).width:
        yield Finding((*at, "speed"), f"at this speed a `{lane.prefab}` would jump over the frog")


def _check_fit(
    lane: RowSpec, at: FieldPath, name: str, definition: Definition, length: int
) -> Iterator[Finding]:
    size = footprint(definition)
    if "stretchy" in definition or (lane.pattern and not any(lane.cells)):
        return
    lengths = [run for run, _ in pattern_runs(lane.cells, -1, 1)[1]] if lane.pattern else [length]
    if odd := next((run for run in lengths if run % size), 0):
        part = "half" if size == 2 else "part of"
        yield Finding(
            at,
            f"a run of {counted(odd, 'cell')} holds {part} a `{name}`, which is {size} cells "
            f"long; make each run a multiple of {size}",
        )


def _placed_in(lane: RowSpec) -> int:
    return len(lane.place) - lane.place.count(EMPTY)


def _population(lane: RowSpec, columns: int, cast: Cast) -> float:
    """Entities in a lane on average, with the run that waits to enter."""
    traveller = cast.get(lane.prefab)
    if not traveller:
        return 1 + len(lane.taken_columns(columns))
    if not lane.pattern:
        runs = [(run_length(lane, traveller), sum(lane.gaps) / 2)]
    elif any(lane.cells):
        runs = list(pattern_runs(lane.cells, -1, 1)[1])
    else:
        return 1
    size = footprint(traveller)
    counts = [1 if "stretchy" in traveller else length // size for length, _ in runs]
    per_cell = (sum(counts) + len(runs) * bool(lane.carry)) / sum(map(sum, runs))
    return 2 + per_cell * columns + max(counts)
