"""Homes, their visitors, the timer and Frogger's scoring."""

from itertools import permutations

import pytest

from game import Action
from tests.support.games import (
    GRASS,
    causes,
    cell_of,
    cues,
    frog_cell,
    frogger,
    gauge,
    homes,
    hop,
    only,
    play,
    road,
    start,
    the,
    things,
    ticks_of,
    until,
)

UP, DOWN, LEFT, RIGHT = Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT
WAY_TO = {1: (LEFT, LEFT, UP), 3: (UP,), 5: (RIGHT, RIGHT, UP)}


@pytest.mark.parametrize("order", list(permutations(WAY_TO)))
def test_homes_are_filled_in_any_order_and_the_last_wins_1000_more(order):
    sim = start(frogger(goal=homes(".X")))
    for filled, home in enumerate(order):
        assert (sim.frame().outcome, sim.frame().score) == ("playing", 60 * filled)
        assert frog_cell(sim) == (3, 1)
        hop(sim, *WAY_TO[home])
        assert cell_of(things(sim, "tenant")[-1]) == (home, 0)
    assert (sim.frame().outcome, sim.frame().score, sim.frame().lives) == ("won", 1180, 3)


def test_a_filled_home_and_the_hedge_each_cost_a_life_and_the_home_stays_filled():
    sim = start(frogger(goal=homes(".X")))
    assert causes(hop(sim, UP, UP, LEFT, UP)) == ["hazard", "pit"]
    assert (sim.frame().score, cell_of(the(sim, "tenant"))) == (60, (3, 0))


def test_each_new_row_scores_10_and_a_goal_50():
    sim = start(frogger(GRASS, GRASS))
    scores = [(hop(sim, UP), sim.frame().score)[1] for _ in range(3)]
    assert scores == [10, 20, 80]


def test_hopping_back_and_forth_scores_nothing():
    sim = start(frogger(GRASS, GRASS))
    hop(sim, UP, DOWN, UP, LEFT, RIGHT, DOWN, UP)
    assert sim.frame().score == 10


def test_a_row_that_kills_scores_nothing_and_nor_does_a_row_done_again_after_a_death():
    sim = start(frogger(road("X"), GRASS))
    assert causes(hop(sim, UP, UP, UP)) == ["hazard"]
    assert sim.frame().score == 10


def test_each_half_second_left_scores_10():
    sim = start(frogger(time_limit=30))
    play(sim, 10 * 60 - 15)
    assert only(sim.step(UP), "home")[0].points == 50 + 40 * 10


def test_time_running_out_costs_a_life_after_a_warning_and_starts_the_clock_again():
    sim = start(frogger(GRASS, time_limit=6))
    events = [*sim.step(UP), *play(sim, 539)]
    assert (ticks_of(events, "hurry"), ticks_of(events, "hurt")) == ([60, 420], [360])
    assert (causes(events), frog_cell(sim), gauge(sim, "time")) == (["time"], (3, 2), 0.5)


def test_filling_a_home_starts_the_clock_again():
    sim = start(frogger(goal=homes(".X"), time_limit=1))
    play(sim, 49)
    sim.step(UP)
    assert ticks_of(until(sim, "hurt"), "hurt") == [110]


@pytest.mark.parametrize(("waited", "outcome"), [(59, "won"), (60, "lost")])
def test_arriving_on_the_very_last_tick_is_in_time(waited, outcome):
    sim = start(frogger(time_limit=1, lives=1))
    play(sim, waited)
    sim.step(UP)
    assert sim.frame().outcome == outcome


def test_a_frog_run_over_as_it_would_hop_to_the_goal_has_lost():
    sim = start(frogger(road("..X...."), motion="step", lives=1))
    sim.step(UP)
    play(sim, 58)
    assert cues(sim.step(UP)) == ["hurt", "lose"]


def test_a_vehicle_and_the_clock_on_one_tick_cost_one_life():
    sim = start(frogger(road("..X...."), motion="step", time_limit=1))
    assert ticks_of([*sim.step(UP), *play(sim, 100)], "hurt") == [60]
    assert sim.frame().lives == 2


def visited_by(*visitors, pattern="...X..."):
    return start(frogger(goal=homes(pattern, visitors=list(visitors), visit_every=10)))


def test_a_fly_in_a_home_scores_200():
    sim = visited_by("fly")
    play(sim, 600)
    assert cell_of(the(sim, "fly")) == (3, 0)
    sim.step(UP)
    assert (sim.frame().score, things(sim, "fly")) == (10 + 50 + 200 + 1000, [])


def test_visitors_take_turns_and_leave():
    sim, seen = visited_by("fly", "lurker"), []
    for ticks in (599, 1, 599, 1, 599, 1):
        play(sim, ticks)
        seen.append([each.kind for each in things(sim, "fly", "lurker")])
    assert seen == [[], ["fly"], [], ["lurker"], [], ["fly"]]


def test_a_fly_never_lures_the_frog_to_a_filled_home():
    sim, places = visited_by("fly", pattern=".X"), set()
    sim.step(UP)
    for _ in range(15):
        play(sim, 600)
        places |= {cell_of(fly) for fly in things(sim, "fly")}
    assert places == {(1, 0), (5, 0)}


@pytest.mark.parametrize(("waited", "hurts"), [(30, []), (90, ["hazard"])])
def test_a_crocodile_in_a_home_is_harmless_while_it_warns(waited, hurts):
    phases = [{"seconds": 1, "state": "warning"}, {"seconds": 3, "tag": "hazard"}]
    goal = homes("...X...", visitors=["lurker"], visit_every=10)
    sim = start(frogger(goal=goal, prefabs={"lurker": {"cycle": {"phases": phases}}}))
    play(sim, 600 + waited)
    assert causes(sim.step(UP)) == hurts
