from collections.abc import Iterator

from game.ecs.units import CELL, cell_centre, cells_a_second, seconds
from game.ecs.world import World
from game.games.frogger.layout import run_length
from game.games.frogger.model import EndlessLanes, ExtraSpec, FroggerSpec, LaneSpec
from game.levels.prefabs import Library
from game.mechanics.crossing import Crossing, Deadline
from game.mechanics.damage import Respawn
from game.mechanics.lanes import LanePlan, lay_lane
from game.mechanics.objectives import Objective
from game.mechanics.players import spawn_player, spread_over
from game.mechanics.spawning import Extra, Traffic
from game.mechanics.treadmill import Treadmill, extend
from game.wording import counted

ENDLESS_ROWS = 12

_DIRECTIONS = {"left": -1, "right": 1, "random": 0}


def set_up(world: World, spec: FroggerSpec, prefabs: Library, players: int) -> None:
    rows = ENDLESS_ROWS if spec.endless else len(spec.lanes)
    world.state.width, world.state.height = spec.columns * CELL, rows * CELL
    for seat, column in enumerate(_start_columns(spec, players), 1):
        x, y = cell_centre(column), cell_centre(rows - 1)
        frog = spawn_player(world, spec.player, x, y, seat, spec.lives)
        world.add(frog, world.get(frog, Crossing) or Crossing(), Respawn(x, y))
        if spec.time_limit:
            world.add(frog, Deadline(seconds(spec.time_limit)))

    if spec.endless:
        mill = _treadmill(spec, spec.endless, prefabs)
        world.create("treadmill", mill, Objective())
        extend(world, mill)
    else:
        for row, lane in enumerate(spec.lanes):
            lay_lane(world, lane_plan(lane, spec, prefabs), row + 1, cell_centre(row))


def _start_columns(spec: FroggerSpec, players: int) -> Iterator[int]:
    """Evenly spread, or as near to that as the free cells allow."""
    free = sorted(set(range(spec.columns)) - set(spec.lanes[-1].taken_columns(spec.columns)))
    if len(free) < players:
        cells = counted(len(free), "free cell")
        raise ValueError(f"this level cannot seat {players} players: its last lane has {cells}")
    for wanted in spread_over(spec.columns, players):
        distances = [abs(column - wanted) for column in free]
        yield free.pop(distances.index(min(distances)))


def lane_plan(lane: LaneSpec, spec: FroggerSpec, prefabs: Library) -> LanePlan:
    ground: str = lane.type
    props: list[tuple[str, int]] = []
    spots = tuple(range(spec.columns))
    if lane.type == "goal":
        ground, goal = ("hedge", "home") if lane.homes else ("void", "goal")
        spots = lane.taken_columns(spec.columns)
        props = [(goal, column) for column in spots]
    elif lane.type == "rail":
        props = [("signal", 0), ("signal", spec.columns - 1)]
    traffic = _traffic(lane, spec, prefabs)
    visits = (tuple(lane.visitors), seconds(lane.visit_every), spots)
    return LanePlan(
        ground,
        traffic,
        tuple(props),
        *visits,
        seed=None if spec.endless else lane.seed,
        sprite=lane.ground,
    )


def _traffic(lane: LaneSpec, spec: FroggerSpec, prefabs: Library) -> Traffic | None:
    if not lane.prefab or (lane.pattern and not any(lane.cells)):
        return None
    return Traffic(
        prefab=lane.prefab,
        direction=_DIRECTIONS[lane.direction if lane.cells_a_second else "left"],
        speed=cells_a_second(lane.cells_a_second),
        stepped=spec.motion == "step",
        pattern=lane.cells,
        length=run_length(lane, prefabs[lane.prefab]),
        gap=lane.gaps,
        swap=_extra(lane.swap),
        carry=_extra(lane.carry),
    )


def _extra(extra: ExtraSpec | None) -> Extra | None:
    return Extra(extra.spawn, extra.every) if extra else None


def _treadmill(spec: FroggerSpec, endless: EndlessLanes, prefabs: Library) -> Treadmill:
    sections: list[list[LanePlan]] = []
    for lane in reversed(spec.lanes):
        if lane.is_haven:
            sections.append([])
        sections[-1].append(lane_plan(lane, spec, prefabs))
    return Treadmill(
        sections=tuple(map(tuple, sections)),
        creep=cells_a_second(endless.creep),
        ramp=round(endless.ramp * 100),
        top_pace=endless.top_pace,
    )
