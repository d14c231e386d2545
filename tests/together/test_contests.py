from collections import Counter

import pytest

from game import Action, Simulation, load_level
from game.ecs.components import Position
from game.ecs.units import CELL, seconds
from game.errors import UserError
from game.levels.catalog import campaign
from game.mechanics.contests import places
from game.mechanics.players import Player, in_seat
from game.simulation import OpenSimulation
from game.together.contests import PACK, for_players
from tests.support.boards import GRASS, WATER, write_board
from tools.seat_odds import chance_of

NONE, UP, LEFT, RIGHT = Action.NONE, Action.UP, Action.LEFT, Action.RIGHT


@pytest.fixture
def contest(tmp_path):
    def contest(*lanes, cells, terms=(), **more):
        path = write_board(tmp_path / "board.json", *lanes, contest=dict(terms), **more)
        sim = OpenSimulation(load_level(path), 1, len(cells))
        for seat, (column, row) in enumerate(cells, 1):
            at = Position(column * CELL + CELL // 2, row * CELL + CELL // 2)
            sim.world.add(in_seat(sim.world, seat), at)
        return sim

    return contest


def cells(sim):
    frame = sim.frame()
    centres = (frame.seated(each.seat).centre for each in frame.players)
    return [(x // 30, y // 30) for x, y in centres]


def scores(sim):
    return [each.score for each in sim.frame().players]


def wait(sim, ticks):
    for _ in range(ticks):
        sim.step()


def test_landing_on_a_rival_shoves_them_a_cell(contest):
    sim = contest(GRASS, cells=[(3, 2), (4, 2)])
    sim.step(RIGHT)
    assert cells(sim) == [(4, 2), (5, 2)]


def test_one_who_was_just_shoved_cannot_be_shoved_again(contest):
    sim = contest(GRASS, cells=[(3, 2), (4, 2)])
    sim.step(RIGHT)
    wait(sim, 9)
    sim.step(RIGHT)
    assert cells(sim) == [(5, 2), (5, 2)]


def test_shoves_from_both_sides_cancel(contest):
    sim = contest(GRASS, cells=[(3, 2), (4, 2), (5, 2)])
    sim.step(RIGHT, NONE, LEFT)
    assert cells(sim) == [(4, 2)] * 3


def test_a_fall_costs_points_and_no_life_and_the_pusher_gets_them(contest):
    sim = contest(WATER, GRASS, cells=[(6, 3), (6, 2)], terms={"forfeit": 10})
    sim.world.get(in_seat(sim.world, 2), Player).score = 25
    sim.step()
    before = scores(sim)
    cues = {each.cue: each.points for each in sim.step(UP)}
    assert (cues["steal"], scores(sim)[1], sim.frame().players[1].lives) == (10, before[1] - 10, 3)


def test_a_placed_coin_comes_back(contest):
    lane = {"type": "grass", "place": "....c...."}
    sim = contest(lane, cells=[(4, 2), (0, 2)], terms={"restock": 1}, legend={"c": "coin"})
    coins = []
    for action in [UP, *[NONE] * 10, LEFT, *[NONE] * 60]:
        sim.step(action)
        coins.append(sum(each.kind == "coin" for each in sim.frame().things))
    assert (coins[1], coins[55], coins[-1]) == (0, 0, 1)


def test_the_clock_ends_it_and_those_who_are_level_share_a_place(contest):
    sim = contest(GRASS, GRASS, cells=[(1, 3), (4, 3), (7, 3)], terms={"seconds": 1})
    sim.step(NONE, UP)
    wait(sim, 100)
    assert (sim.tick, places(sim.world)) == (seconds(1), {1: 2, 2: 1, 3: 2})


def test_the_seats_are_dealt_to_the_starts_in_every_order(tmp_path):
    level = load_level(write_board(tmp_path / "board.json", contest={}))
    orders = set()
    for seed in range(200):
        with Simulation(level, seed, 4) as sim:
            orders.add(tuple(each.seat for each in sim.frame().things if each.seat))
    assert len(orders) == 24


def test_the_test_of_fairness_gives_the_chances_in_the_tables():
    assert chance_of([100] * 4) == 1
    # Chi-squared is 8 here, and 7.815 is the 5% point.
    assert chance_of([120, 80, 100, 100]) == pytest.approx(0.046, abs=0.001)


def test_the_pack_has_six_frogger_boards_and_contests_of_every_game():
    levels = [load_level(name) for name in campaign(PACK)]
    assert Counter(each.game for each in levels if each.spec.contest) == {
        "frogger": 6,
        "shooter": 3,
        "race": 3,
    }


def test_a_race_of_chance_has_no_seats():
    with pytest.raises(UserError, match="cannot seat 2 players"):
        for_players(load_level("race/classic"), 2)
