"""One to four players in one simulation."""

import pytest

from game import Action, Simulation, load_level
from tests.support.games import (
    GRASS,
    causes,
    cell_of,
    column,
    cues,
    derby,
    frogger,
    homes,
    level,
    play,
    race,
    road,
    shooter,
    wave,
)

NONE, UP, DOWN, LEFT, FIRE = Action.NONE, Action.UP, Action.DOWN, Action.LEFT, Action.FIRE


def hold(sim, ticks, *actions):
    return [event for _ in range(ticks) for event in sim.step(*actions)]


def scores(sim):
    return [each.score for each in sim.frame().players]


def lives(sim):
    return [each.lives for each in sim.frame().players]


@pytest.mark.parametrize("name", ["frogger/classic", "shooter/classic", "race/derby"])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_each_seat_has_one_thing_in_a_place_of_its_own(name, players):
    frame = Simulation(load_level(name), 1, players).frame()
    seated = [thing for thing in frame.things if thing.seat]
    assert [each.seat for each in frame.players] == [*range(1, players + 1)]
    assert sorted(thing.seat for thing in seated) == [*range(1, players + 1)]
    assert len({thing.centre for thing in seated}) == players


@pytest.mark.parametrize(
    ("board", "players", "why"),
    [
        (frogger(GRASS), 0, "1 to 4"),
        (frogger(GRASS), 5, "1 to 4"),
        (frogger(GRASS), 1.5, "1 to 4"),
        (frogger(GRASS, columns=3), 4, "3 free cells"),
        (derby(50), 3, "2 horses"),
        (race(), 2, "pure chance"),
    ],
)
def test_a_level_that_cannot_seat_them_says_why(board, players, why):
    with pytest.raises(ValueError, match=why):
        Simulation(board, 1, players)


def test_frogs_do_not_start_in_bushes():
    lanes = [{"type": "goal"}, {"type": "grass", "pattern": "XX..XX."}]
    frame = Simulation(level("frogger", columns=7, lanes=lanes), 1, 3).frame()
    assert [cell_of(frame.seated(seat))[0] for seat in (1, 2, 3)] == [2, 3, 6]


def test_a_race_of_chance_has_no_players():
    frame = Simulation(race(), 1).frame()
    assert (frame.players, frame.score, frame.lives) == ((), 0, 0)


def test_each_action_goes_to_its_own_seat_and_a_missing_one_is_none():
    sim = Simulation(frogger(GRASS, GRASS), 1, players=3)
    sim.step(NONE, UP)
    assert [cell_of(sim.frame().seated(seat))[1] for seat in (1, 2, 3)] == [3, 2, 3]
    assert (scores(sim), sim.frame().score) == ([0, 10, 0], 0)
    sim.step(action=UP)
    assert (scores(sim), sim.frame().score) == ([10, 10, 0], 10)


def test_more_actions_than_players_are_refused():
    with pytest.raises(ValueError, match="3 actions"):
        Simulation(frogger(GRASS), 1, players=2).step(UP, UP, UP)


def test_a_key_that_does_nothing_leaves_no_trace():
    one, other = (Simulation(frogger(GRASS), 1) for _ in range(2))
    one.step(FIRE | DOWN)
    other.step()
    assert one.digest() == other.digest()


def test_a_player_who_is_out_leaves_the_field_and_the_game_is_lost_with_the_last():
    sim = Simulation(frogger(road("X"), lives=1, time_limit=1), 1, players=2)
    assert causes(hold(sim, 30, UP)) == ["hazard"]
    frame = sim.frame()
    assert (frame.outcome, lives(sim), frame.seated(1)) == ("playing", [0, 1], None)
    assert cues(play(sim, 30)) == ["hurt", "lose"]


def test_one_player_can_win_for_all():
    sim = Simulation(frogger(), 1, players=2)
    assert cues(sim.step(NONE, UP))[-1] == "win"
    assert scores(sim) == [0, 60]


def test_two_frogs_that_reach_one_home_together_both_score_and_fill_only_that():
    sim = Simulation(frogger(goal=homes("X.X"), columns=3), 1, players=2)
    hold(sim, 16, NONE, LEFT)
    assert cues(sim.step(UP, UP)).count("home") == 2
    assert (scores(sim), sim.frame().outcome) == ([60, 60], "playing")


def test_a_kill_scores_for_whoever_fired_the_shot():
    wall = {"extends": "scout", "collider": {"height": 4.5}, "charger": False}
    stage = shooter(wave(column("wall")), width=14, height=5, prefabs={"wall": wall})
    sim = Simulation(stage, 1, players=2)
    assert "win" in cues(hold(sim, 60, NONE, FIRE))
    assert scores(sim) == [0, 5]


def test_an_aimed_shot_goes_for_the_nearer_player():
    sim = Simulation(shooter(wave(column("gunner"))), 1, players=2)
    hold(sim, 1, NONE, DOWN)
    assert causes(play(sim, 600))
    assert lives(sim)[0] < lives(sim)[1] == 3


def test_a_second_rider_takes_over_a_rival_and_can_win():
    sim = Simulation(derby(0, 0, length=400), 1, players=2)
    hold(sim, 600, NONE, FIRE)
    assert (sim.frame().outcome, sim.frame().winners, scores(sim)) == ("won", (2,), [0, 200])


def test_an_endless_field_follows_the_leading_frog_and_strands_nobody():
    board = level("frogger", columns=7, lanes=[GRASS, GRASS], endless={"creep": 0})
    sim = Simulation(board, 1, players=2)
    assert causes(hold(sim, 200, NONE, UP)) == []
    frame = sim.frame()
    assert frame.scroll < 0
    assert all(0 <= frame.seated(seat).y < frame.height for seat in (1, 2))
    assert list(lives(sim)) == [3, 3]
