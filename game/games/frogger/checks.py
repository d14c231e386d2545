from collections.abc import Iterator

from game.ecs.units import cells_a_second
from game.games.frogger.layout import footprint, run_length, takes_length
from game.games.frogger.model import FroggerSpec, LaneSpec
from game.levels.prefabs import Definition, box_of
from game.levels.problems import FieldPath, Finding
from game.levels.validation.cast import Cast
from game.levels.validation.common import idle_keys, too_many_entities
from game.mechanics.riding import FLOAT
from game.mechanics.spawning import pattern_runs
from game.wording import counted

LONGEST_SECTION = 8

_TRAFFIC_KEYS = ("spawn", "direction", "speed", "gap", "length", "swap", "carry")


def check(spec: FroggerSpec, cast: Cast) -> Iterator[Finding]:
    yield from cast.check_player(spec.player)
    yield from _check_endless(spec) if spec.endless else _check_goal(spec)
    yield from _check_start(spec)
    for index, lane in enumerate(spec.lanes):
        at = ("lanes", index)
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
    population = sum(_population(lane, spec.columns, cast) for lane in spec.lanes)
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
    yield from idle_keys(spec, (), ["medals"], "in an endless level")
    since_haven = 0
    for index, lane in reversed(list(enumerate(spec.lanes))):
        yield from idle_keys(lane, ("lanes", index), ["seed"], "in an endless level")
        since_haven = 0 if lane.is_haven else since_haven + 1
        if lane.type == "goal" and lane is not spec.lanes[-1]:
            yield Finding(("lanes", index, "type"), "an endless level has no goal; remove it")
        elif since_haven == LONGEST_SECTION + 1:
            message = f"an endless level needs plain grass after at most {LONGEST_SECTION} lanes"
            yield Finding(("lanes", index), message)


def _check_start(spec: FroggerSpec) -> Iterator[Finding]:
    start, at = spec.lanes[-1], ("lanes", len(spec.lanes) - 1)
    column = spec.columns // 2
    if start.type != "grass":
        yield Finding((*at, "type"), "the frog starts in the last lane, so it must be `grass`")
    elif spec.endless and not start.is_haven:
        yield Finding(at, "the last lane of an endless level must be plain grass")
    elif start.prefab and (start.speed or not start.pattern):
        yield Finding(at, "the frog starts here, so things need a `pattern` and no `speed`")
    elif column in start.taken_columns(spec.columns):
        yield Finding((*at, "pattern"), f"the frog starts in column {column}, so leave that free")


def _check_idle_keys(lane: LaneSpec, at: FieldPath, cast: Cast) -> Iterator[Finding]:
    if not lane.visitors:
        yield from idle_keys(lane, at, ["visit_every"], "without `visitors`")
    if lane.type == "goal":
        yield from idle_keys(lane, at, _TRAFFIC_KEYS, "on a goal lane")
        return
    yield from idle_keys(lane, at, ["homes"], f"on a {lane.type} lane; it is for the goal")
    if not lane.prefab:
        yield from idle_keys(lane, at, _TRAFFIC_KEYS, "on grass with nothing in it; add `spawn`")
        return
    if not lane.cells_a_second:
        yield from idle_keys(lane, at, ["direction"], "on grass without `speed`")
    if lane.pattern:
        yield from idle_keys(lane, at, ["gap", "length"], "beside `pattern`, which says it all")
    elif (traveller := cast.get(lane.prefab)) and not takes_length(traveller):
        yield from idle_keys(lane, at, ["length"], f"for a `{lane.prefab}`, whose size is fixed")


def _check_cast(lane: LaneSpec, at: FieldPath, cast: Cast) -> Iterator[Finding]:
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
    lane: LaneSpec, at: FieldPath, traveller: Definition, player: Definition | None
) -> Iterator[Finding]:
    box = box_of(traveller)
    if lane.type == "river" and box.tag != FLOAT:
        message = f"a `{lane.prefab}` does not float, so there is nothing to stand on"
        yield Finding((*at, "spawn"), message, "warning")
    elif lane.type == "river" and lane.pattern and not any(lane.cells):
        yield Finding((*at, "pattern"), "with no `X` there is nothing to stand on", "warning")
    if "velocity" in traveller:
        message = f"the `velocity` of `{lane.prefab}` does nothing here; the lane sets its speed"
        yield Finding((*at, "spawn"), message, "warning")
    if player and cells_a_second(lane.cells_a_second) > box.width + box_of(player).width:
        yield Finding((*at, "speed"), f"at this speed a `{lane.prefab}` would jump over the frog")


def _check_fit(
    lane: LaneSpec, at: FieldPath, name: str, definition: Definition, length: int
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


def _population(lane: LaneSpec, columns: int, cast: Cast) -> float:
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
