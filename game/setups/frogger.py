from game.levels.layout import run_length
from game.levels.level import Level
from game.levels.models.frogger import EndlessLanes, ExtraSpec, FroggerSpec, LaneSpec
from game.setups.players import spawn_player
from game.sim.components.core import Objective, Player
from game.sim.components.crossing import Deadline, Homing, Treadmill
from game.sim.lanes import lay_lane
from game.sim.plans import Extra, LanePlan, Traffic
from game.sim.state import State
from game.sim.systems.treadmill import extend
from game.sim.units import CELL, cell_centre, cells_a_second, seconds
from game.sim.world import World

ENDLESS_ROWS = 12

_DIRECTIONS = {"left": -1, "right": 1, "random": 0}


def frogger(spec: FroggerSpec, level: Level, seed: int) -> World:
    rows = ENDLESS_ROWS if spec.endless else len(spec.lanes)
    world = World(State(seed, spec.columns * CELL, rows * CELL), level.prefabs)

    x, y = cell_centre(spec.columns // 2), cell_centre(rows - 1)
    frog = spawn_player(world, spec.player, x, y, spec.lives, Player())
    trip = world.get(frog, Homing) or Homing()
    trip.start_x, trip.start_y = x, y
    world.add(frog, trip, *([Deadline(seconds(spec.time_limit))] if spec.time_limit else []))

    if spec.endless:
        mill = _treadmill(spec, spec.endless, level)
        world.create("treadmill", mill, Objective())
        extend(world, mill)
    else:
        for row, lane in enumerate(spec.lanes):
            lay_lane(world, _plan(lane, spec, level), row + 1, cell_centre(row))
    return world


def _plan(lane: LaneSpec, spec: FroggerSpec, level: Level) -> LanePlan:
    ground: str = lane.type
    fixtures: list[tuple[str, int]] = []
    spots = tuple(range(spec.columns))
    if lane.type == "goal":
        ground, goal = ("hedge", "home") if lane.homes else ("void", "goal")
        spots = lane.taken_columns(spec.columns)
        fixtures = [(goal, column) for column in spots]
    elif lane.type == "rail":
        fixtures = [("signal", 0), ("signal", spec.columns - 1)]
    traffic = _traffic(lane, spec, level)
    visits = (tuple(lane.visitors), seconds(lane.visit_every), spots)
    return LanePlan(ground, traffic, tuple(fixtures), *visits)


def _traffic(lane: LaneSpec, spec: FroggerSpec, level: Level) -> Traffic | None:
    if not lane.prefab or (lane.pattern and not any(lane.cells)):
        return None
    return Traffic(
        prefab=lane.prefab,
        direction=_DIRECTIONS[lane.direction if lane.cells_a_second else "left"],
        speed=cells_a_second(lane.cells_a_second),
        stepped=spec.motion == "step",
        pattern=lane.cells,
        length=run_length(lane, level.definitions[lane.prefab]),
        gap=lane.gaps,
        swap=_extra(lane.swap),
        carry=_extra(lane.carry),
    )


def _extra(extra: ExtraSpec | None) -> Extra | None:
    return Extra(extra.spawn, extra.every) if extra else None


def _treadmill(spec: FroggerSpec, endless: EndlessLanes, level: Level) -> Treadmill:
    sections: list[list[LanePlan]] = []
    for lane in reversed(spec.lanes):
        if lane.is_haven:
            sections.append([])
        sections[-1].append(_plan(lane, spec, level))
    return Treadmill(
        sections=tuple(map(tuple, sections)),
        creep=cells_a_second(endless.creep),
        ramp=round(endless.ramp * 100),
        top_pace=endless.top_pace,
    )
