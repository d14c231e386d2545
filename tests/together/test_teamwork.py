import pytest

from game import Action, load_level
from game.ecs.components import Lives, Position
from game.ecs.units import CELL, seconds
from game.mechanics.bosses import Boss
from game.mechanics.players import in_seat
from game.mechanics.teamwork import OUT_TICKS
from game.simulation import OpenSimulation
from game.together.bots import Strength, seat_bot
from tests.support.boards import WATER, write_board


def lives(sim):
    return [each.lives for each in sim.frame().players]


def put(sim, seat, x, y):
    sim.world.add(in_seat(sim.world, seat), Position(x, y))


@pytest.fixture
def one_down(tmp_path):
    sim = OpenSimulation(load_level(write_board(tmp_path / "pond.json", WATER, lives=1)), 1, 2)
    sim.step(Action.NONE, Action.UP)
    assert (lives(sim), sim.playing, sim.frame().seated(2)) == ([1, 0], True, None)
    return sim


def test_nobody_is_out_for_more_than_ten_seconds(one_down):
    for _ in range(OUT_TICKS):
        one_down.step()
    frame = one_down.frame()
    assert (lives(one_down), frame.seated(2).y) == ([1, 1], frame.seated(1).y)


def test_a_frog_is_rescued_from_the_bank_beside_where_it_drowned(one_down):
    beacon = next(each for each in one_down.frame().things if each.kind == "beacon")
    put(one_down, 1, round(beacon.centre[0] * CELL / 30), 2 * CELL + CELL // 2)
    for _ in range(5):
        one_down.step()
    assert lives(one_down) == [1, 2]


def test_the_game_is_lost_when_the_last_one_falls(one_down):
    put(one_down, 1, 8 * CELL + CELL // 2, 2 * CELL + CELL // 2)
    one_down.step(Action.UP)
    assert one_down.outcome == "lost"


def test_a_ship_that_reaches_a_wreck_revives_it():
    sim = OpenSimulation(load_level("shooter/classic"), 1, 2)
    sim.world.get(in_seat(sim.world, 2), Lives).count = 1
    _, (_, enemy) = next(row for row in sim.world.query(Lives, Position) if row[1][1].x > 9 * CELL)
    put(sim, 2, enemy.x, enemy.y)
    sim.step()
    assert lives(sim)[1] == 0
    put(sim, 1, enemy.x, enemy.y)
    assert [each.by for each in sim.step() if each.cue == "revive"] == [in_seat(sim.world, 1)]


@pytest.mark.parametrize(("players", "expected"), [(1, 100), (2, 160), (4, 280)])
def test_a_boss_has_more_lives_for_more_guns(players, expected):
    sim = OpenSimulation(load_level("shooter/classic"), 1, players)
    health = Lives(100)
    sim.world.create("boss", Boss(), health)
    sim.step()
    assert health.count == expected


def test_a_leader_does_not_scroll_a_friend_off_an_endless_board():
    sim = OpenSimulation(load_level("frogger/endless"), 1, 2)
    leader, events = seat_bot(sim, 1, Strength.HARD), []
    for _ in range(seconds(12)):
        events += sim.step(leader.act())
    assert sum(each.cue == "rejoin" for each in events) >= 2
    assert [each for each in events if (each.cue, each.detail) == ("hurt", "behind")] == []
