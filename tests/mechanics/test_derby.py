import pytest

from game import Action
from tests.support.games import cues, derby, gauge, only, play, start, things, ticks_of, until

URGE, JUMP = Action.FIRE, Action.UP
# In pixels a tick: 2, 4 and 1.
HORSE = {"horse": {"gallop": {"canter": 4, "sprint": 8, "plod": 2, "endurance": 2, "recovery": 4}}}


def ride(*rivals, length=3000, seed=1, **keys):
    return start(derby(*rivals, length=length, prefabs=HORSE, **keys), seed)


def speed(sim, action=Action.NONE):
    sim.step(action)
    before = things(sim, "horse")[0].x
    sim.step(action)
    return things(sim, "horse")[0].x - before


def finishing_tick(sim, choose):
    while sim.frame().outcome == "playing":
        sim.step(choose(sim))
    return sim.frame().tick


@pytest.mark.parametrize(("action", "pixels"), [(Action.NONE, 2), (URGE, 4), (Action.RIGHT, 4)])
def test_a_horse_canters_until_it_is_urged(action, pixels):
    assert speed(ride(), action) == pixels


def test_urging_spends_stamina_and_resting_recovers_it():
    sim = ride()
    play(sim, 60, URGE)
    assert gauge(sim, "stamina") == 0.5
    play(sim, 60)
    assert gauge(sim, "stamina") == 0.75


def test_a_winded_horse_plods_until_half_its_stamina_is_back():
    sim = ride()
    assert ticks_of(until(sim, "winded", URGE), "winded") == [120]
    play(sim, 116, URGE)
    assert speed(sim, URGE) == 1
    play(sim, 2, URGE)
    assert speed(sim, URGE) == 4


def test_timing_beats_holding_the_key_down():
    held = finishing_tick(ride(), lambda sim: URGE)
    timed = finishing_tick(ride(), lambda sim: URGE if gauge(sim, "stamina") > 0.1 else Action.NONE)
    assert timed < 0.8 * held


def test_a_hurdle_that_is_not_jumped_goes_down_and_slows_the_horse_once():
    sim = ride(hurdles=[200])
    until(sim, "stumble")
    assert (speed(sim, URGE), things(sim, "hurdle")[0].look.state) == (1, "down")
    assert cues(play(sim, 60)) == []
    assert speed(sim) == 2


@pytest.mark.parametrize(
    ("ticks_early", "result", "score"),
    [(40, ["stumble"], 0), (25, [], 0), (12, ["perfect", "bonus"], 50), (2, [], 0)],
)
def test_a_jump_clears_a_hurdle_if_it_is_in_time_and_scores_if_it_is_just_right(
    ticks_early, result, score
):
    reached = until(ride(hurdles=[200]), "stumble")[-1].tick
    sim = ride(hurdles=[200])
    play(sim, reached - ticks_early - 1)
    assert cues([*sim.step(JUMP), *play(sim, 100)]) == ["jump", *result]
    assert sim.frame().score == score


def test_jumping_all_the_time_winds_the_horse():
    assert "winded" in cues(play(ride(), 500, JUMP))


def test_first_past_the_line_wins_with_100_points_a_rival_beaten():
    sim = ride(0, 0, length=400)
    until(sim, "win", URGE)
    assert (sim.frame().outcome, sim.frame().winners, sim.frame().score) == ("won", (1,), 200)


def test_a_rival_first_past_the_line_is_a_loss():
    sim = ride(0, 100, length=400)
    until(sim, "lose")
    assert (sim.frame().outcome, sim.frame().winners, sim.frame().score) == ("lost", (3,), 0)


def test_skilled_rivals_jump_every_hurdle_in_whatever_order_they_are_listed():
    sim = ride(100, length=1500, hurdles=[1200, 300, 750, 300])
    rival = things(sim, "horse")[1].id
    events = [each for each in until(sim, "lose") if each.entity == rival]
    assert (len(only(events, "jump")), only(events, "stumble")) == (3, [])
