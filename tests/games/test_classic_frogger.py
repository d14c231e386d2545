from functools import cache

import pytest

from game import Action, load_level
from game.games.frogger.variations import classic_frogger
from tests.support.games import (
    CELL,
    GRASS,
    causes,
    cell_of,
    cues,
    frog_cell,
    frogger,
    hop,
    play,
    road,
    start,
    taken_cells,
    the,
    things,
    ticks_of,
    until,
)

UP, DOWN, LEFT, RIGHT = Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT


@cache
def classic():
    return load_level("frogger/classic")


def stepped(*lanes, **keys):
    """Seven columns, with the frog in column 3. At speed 1, traffic steps on tick 60."""
    return start(frogger(*lanes, motion="step", **keys))


def directions(sim):
    before = {thing.id: thing.x for thing in things(sim, "car", "truck")}
    play(sim, 60)
    moved = [thing for thing in things(sim, "car", "truck") if thing.id in before]
    return sorted({(cell_of(thing)[1], thing.x > before[thing.id]) for thing in moved})


@pytest.mark.parametrize(("rows", "columns"), [(3, 3), (10, 15), (24, 40)])
def test_the_board_is_a_grid_of_30_pixel_cells(rows, columns):
    frame = start(classic_frogger(rows, columns)).frame()
    assert (frame.width, frame.height) == (30 * columns, 30 * rows)


def test_the_top_row_has_grass_in_every_other_column_from_the_first():
    goals = [thing for thing in start(classic()).frame().scenery if thing.kind == "goal"]
    assert [cell_of(goal) for goal in goals] == [(column, 0) for column in range(0, 15, 2)]


@pytest.mark.parametrize("rows", [3, 4, 10, 21])
def test_odd_rows_carry_cars_and_even_rows_trucks_between_the_top_and_the_grass(rows):
    frame = start(classic_frogger(rows, 12)).frame()
    traffic = {(cell_of(each)[1], each.kind) for each in frame.things if each.kind != "frog"}
    assert traffic == {(row, "car" if row % 2 else "truck") for row in range(1, rows - 1)}
    grounds = [each.kind for each in frame.scenery if each.width == frame.width]
    assert grounds == ["void", *["road"] * (rows - 2), "grass"]


def test_a_car_covers_one_cell_and_a_truck_two():
    sizes = {(each.kind, round(each.width / CELL)) for each in start(classic()).frame().things}
    assert sizes == {("frog", 1), ("car", 1), ("truck", 2)}


def test_each_road_draws_its_own_direction_from_the_seed():
    drawn = [tuple(directions(start(classic(), seed))) for seed in range(20)]
    assert {each for game in drawn for each in game} == {
        (row, rightwards) for row in range(1, 9) for rightwards in (False, True)
    }
    assert len(set(drawn)) > 15


def test_directions_hold_through_deaths():
    sim = start(classic())
    before = directions(sim)
    sim.step(UP)
    until(sim, "hurt")
    assert len(before) == 8
    assert directions(sim) == before


def test_vehicles_move_a_whole_cell_at_a_time():
    sim, places, moves = start(classic()), {}, set()
    for _ in range(200):
        sim.step()
        for each in things(sim, "car", "truck"):
            moves.add(round(each.x - places.get(each.id, each.x), 6))
            places[each.id] = each.x
    assert moves == {-CELL, 0, CELL}


def test_vehicles_enter_and_leave_across_the_edges():
    sim = start(classic())
    first, last = {}, {}
    already_there = {thing.id for thing in sim.frame().things}
    for _ in range(600):
        sim.step()
        for each in things(sim, "car", "truck"):
            first.setdefault(each.id, each)
            last[each.id] = each
    still_there = {thing.id for thing in sim.frame().things}
    arrivals = [first[each] for each in first.keys() - already_there]
    departures = [last[each] for each in last.keys() - still_there]

    assert min(len(arrivals), len(departures)) > 20
    assert all(each.x + each.width <= 0 or each.x >= 450 for each in arrivals)
    assert all(each.x + each.width <= CELL or each.x >= 450 - CELL for each in departures)


@pytest.mark.parametrize("columns", [*range(3, 17), 31, 200])
def test_every_road_always_has_a_vehicle_and_a_free_cell_and_no_overlap_or_crowding(columns):
    most = 0.6 * columns if columns >= 10 else columns - 1
    level = classic_frogger(10, columns)
    for seed in range(3 if columns < 100 else 1):
        sim = start(level, seed + columns)
        for _ in range(60):
            rows = taken_cells(sim.frame())
            for row in range(1, 9):
                assert 1 <= len(set(rows[row])) == len(rows[row]) <= most
            # No road steps twice in this time.
            play(sim, 15)


@pytest.mark.parametrize(("rows", "columns"), [(3, 3), (10, 15), (6, 8)])
def test_the_frog_starts_in_the_middle_of_the_bottom_row_with_three_lives(rows, columns):
    sim = start(classic_frogger(rows, columns))
    assert frog_cell(sim) == (columns // 2, rows - 1)
    assert sim.frame().lives == the(sim, "frog").lives == 3


@pytest.mark.parametrize(
    ("way", "cell"), [(UP, (3, 1)), (DOWN, (3, 3)), (LEFT, (2, 2)), (RIGHT, (4, 2))]
)
def test_a_direction_moves_the_frog_one_cell(way, cell):
    sim = stepped(GRASS, GRASS)
    hop(sim, UP)
    assert "hop" in cues(sim.step(way))
    assert frog_cell(sim) == cell


def test_the_frog_can_hop_again_8_ticks_later():
    assert ticks_of(play(start(classic()), 25, LEFT), "hop") == [1, 9, 17, 25]


@pytest.mark.parametrize(("walk", "way"), [([], DOWN), ([LEFT] * 3, LEFT), ([RIGHT] * 3, RIGHT)])
def test_a_move_off_the_board_does_nothing_and_costs_nothing(walk, way):
    sim = stepped(GRASS)
    hop(sim, *walk)
    before = sim.frame().things
    assert sim.step(way) == ()
    assert sim.frame().things == before
    assert "hop" in cues(sim.step(UP))


@pytest.mark.parametrize(
    ("spawn", "pattern"),
    [("car", "...X..."), ("truck", "..XX..."), ("truck", "...XX..")],
    ids=["a car", "the front of a truck", "the rear of a truck"],
)
def test_hopping_onto_a_vehicle_costs_a_life_and_is_back_at_the_start_on_that_tick(spawn, pattern):
    sim = stepped(road(pattern, spawn=spawn))
    assert cues(sim.step(UP)) == ["hop", "hurt"]
    assert (sim.frame().lives, frog_cell(sim)) == (2, (3, 2))


def test_a_cell_between_two_vehicles_is_safe():
    sim = stepped(road(".XX.XX.", spawn="truck"), road("XXX.XXX"))
    assert "win" in cues(hop(sim, UP, UP, UP))
    assert sim.frame().lives == 3


def test_a_vehicle_that_moves_onto_the_frog_costs_a_life_on_that_tick():
    sim = stepped(road("..X...."))
    sim.step(UP)
    until(sim, "hurt")
    assert (sim.frame().tick, sim.frame().lives, frog_cell(sim)) == (60, 2, (3, 2))


def test_empty_space_in_the_top_row_costs_a_life():
    sim = stepped(goal={"type": "goal"})
    assert causes(sim.step(UP)) == ["pit"]
    assert (sim.frame().lives, frog_cell(sim)) == (2, (3, 1))


def test_a_frog_and_a_vehicle_cannot_swap_cells_unharmed():
    sim = stepped(road("..X...."))
    sim.step(UP)
    play(sim, 58)
    assert ticks_of(sim.step(LEFT), "hurt") == [60]
    assert frog_cell(sim) == (3, 2)


def test_one_incident_costs_one_life():
    sim = start(frogger(road("X", speed=0.5)))
    play(sim, 60)
    # The frog lands half on one car and half on the next.
    assert causes([*sim.step(UP), *play(sim, 120)]) == ["hazard"]
    assert sim.frame().lives == 2


def test_with_no_lives_left_the_game_is_lost():
    sim = stepped(road("X"))
    assert cues(hop(sim, UP, UP, UP)) == ["hop", "hurt"] * 3 + ["lose"]
    assert (sim.frame().outcome, sim.frame().lives) == ("lost", 0)


def test_grass_in_the_top_row_wins():
    sim = stepped(goal={"type": "goal"})
    assert ticks_of(hop(sim, LEFT, UP), "win") == [9]
    assert (sim.frame().outcome, frog_cell(sim)) == ("won", (2, 0))
