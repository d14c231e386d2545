from collections.abc import Iterator
from dataclasses import replace

from game.ecs.units import CELL, cell_centre, cells, cells_a_second, seconds
from game.ecs.world import World
from game.games.frogger.layout import barred_columns, marked_starts, run_length
from game.games.frogger.model import EndlessLanes, ExtraSpec, FroggerSpec, RowSpec
from game.levels.models.legend import placed
from game.levels.prefabs import Library, tags_of
from game.mechanics.chasing import unleash
from game.mechanics.coins import COIN_TAG, Purse
from game.mechanics.crossing import Crossing
from game.mechanics.damage import Respawn
from game.mechanics.deadlines import Deadline
from game.mechanics.lanes import LanePlan, lay_lane
from game.mechanics.objectives import Objective
from game.mechanics.players import spawn_player, spread_over
from game.mechanics.rounds import Rounds
from game.mechanics.scoring import ExtraLives
from game.mechanics.spawning import Extra, Traffic
from game.mechanics.treadmill import Treadmill, extend
from game.wording import counted

ENDLESS_ROWS = 12

_DIRECTIONS = {"left": -1, "right": 1, "random": 0}


def set_up(world: World, spec: FroggerSpec, prefabs: Library, players: int) -> None:
    rows = ENDLESS_ROWS if spec.endless else len(spec.lanes)
    world.state.width, world.state.height = spec.columns * CELL, rows * CELL
    coins = _coins(spec, prefabs)
    for seat, (column, row) in enumerate(_starts(spec, prefabs, players), 1):
        x, y = cell_centre(column), cell_centre(row + rows - len(spec.lanes))
        frog = spawn_player(world, spec.player, x, y, seat, spec.lives)
        world.add(frog, world.get(frog, Crossing) or Crossing(), Respawn(x, y))
        if spec.time_limit:
            world.add(frog, Deadline(seconds(spec.time_limit)))
        if coins is not None:
            world.add(frog, replace(world.get(frog, Purse) or Purse(), in_level=coins))
        if spec.rounds and spec.rounds.extra_life:
            world.add(frog, ExtraLives(spec.rounds.extra_life))

    if spec.endless:
        mill = _treadmill(spec, spec.endless, prefabs)
        world.create("treadmill", mill, Objective())
        extend(world, mill)
    else:
        boards = tuple(
            tuple(
                lane_plan(row, spec, prefabs, lane.seed)
                for row, lane in zip(board, spec.lanes, strict=True)
            )
            for board in spec.boards()
        )
        for row, plan in enumerate(boards[0]):
            lay_lane(world, plan, row + 1, cell_centre(row))
        if spec.rounds:
            rounds = Rounds(boards, round(spec.rounds.ramp * 100), spec.rounds.top_pace)
            world.create("rounds", rounds, Objective())
    if chaser := spec.chaser:
        unleash(world, chaser.spawn, cells_a_second(chaser.speed), cells(chaser.leash))


def _starts(spec: FroggerSpec, prefabs: Library, players: int) -> Iterator[tuple[int, int]]:
    """Those that are marked, and the rest beside the last. With none marked, evenly spread."""
    marked = marked_starts(spec, prefabs.get)[:players]
    yield from marked
    row = marked[-1][1] if marked else len(spec.lanes) - 1
    lane = spec.lanes[row]
    taken = {*lane.taken_columns(spec.columns), *barred_columns(lane, spec, prefabs.get)}
    room = set(range(spec.columns)) - taken
    free = sorted(room - {column for column, at in marked if at == row})
    if len(free) < players - len(marked):
        which, count = "starting" if marked else "last", counted(len(room), "free cell")
        raise ValueError(f"this level cannot seat {players} players: its {which} lane has {count}")
    others = players - len(marked)
    for wanted in [marked[-1][0]] * others if marked else spread_over(spec.columns, players):
        distances = [abs(column - wanted) for column in free]
        yield free.pop(distances.index(min(distances))), row


def _coins(spec: FroggerSpec, prefabs: Library) -> int | None:
    """How many there are to find: 0 if they keep coming, and None if there are none."""
    names = [name for _, lane in spec.rows() for name, _ in placed(lane.place, spec.legend)]
    coming = {name for _, lane in spec.rows() for name in lane.recurring}
    is_coin = {name: COIN_TAG in tags_of(prefabs[name]) for name in {*names, *coming}}
    if not any(is_coin.values()):
        return None
    keep_coming = spec.never_ends or any(is_coin[name] for name in coming)
    return 0 if keep_coming else sum(is_coin[name] for name in names)


def lane_plan(
    lane: RowSpec, spec: FroggerSpec, prefabs: Library, seed: int | None = None
) -> LanePlan:
    """`seed` is that of the lane whose place it takes in a later round."""
    props: list[tuple[str, int]] = []
    spots = tuple(range(spec.columns))
    if lane.type == "goal":
        goal = "home" if lane.homes else "goal"
        spots = lane.taken_columns(spec.columns)
        props = [(goal, column) for column in spots]
    elif lane.type == "rail":
        props = [("signal", 0), ("signal", spec.columns - 1)]
    traffic = _traffic(lane, spec, prefabs)
    visits = (tuple(lane.visitors), seconds(lane.visit_every), spots)
    return LanePlan(
        lane.ground_prefab,
        traffic,
        tuple(props),
        *visits,
        seed=None if spec.endless else lane.seed or seed,
        sprite=lane.ground,
        theme=(lane.theme or spec.theme or "").replace("_", "-"),
        placed=tuple(
            each for each in placed(lane.place, spec.legend) if "start" not in prefabs[each[0]]
        ),
        text=lane.text,
        darkness=spec.darkness_of(lane),
        direction=_DIRECTIONS[lane.direction],
        speed=cells_a_second(lane.cells_a_second),
    )


def _traffic(lane: RowSpec, spec: FroggerSpec, prefabs: Library) -> Traffic | None:
    prefab = lane.prefab
    if not prefab or (lane.pattern and not any(lane.cells)):
        return None
    speed = lane.cells_a_second
    return Traffic(
        prefab=prefab,
        direction=_DIRECTIONS[lane.direction if speed else "left"],
        speed=cells_a_second(speed),
        stepped=spec.motion == "step",
        pattern=lane.cells,
        length=run_length(lane, prefabs[prefab]),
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
        stay=endless.stay or 0,
    )
