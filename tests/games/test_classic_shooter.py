from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from game import Action, load_level
from tests.support.games import (
    by_id,
    column,
    cues,
    only,
    play,
    reading,
    shooter,
    start,
    the,
    things,
    ticks_of,
    until,
    wave,
)

UP, DOWN, FIRE = Action.UP, Action.DOWN, Action.FIRE
ENEMIES = ("scout", "brute")


@cache
def classic():
    return load_level("shooter/classic")


def facing(*columns, charge_every=3600, **keys):
    """Three in a column fill most of this field, and the third is level with the hero's gun."""
    sim = start(shooter(wave(*columns, charge_every=charge_every), height=5, **keys))
    play(sim, 5, DOWN)
    return sim


def inside(thing, frame):
    return 0 <= thing.y <= frame.height - thing.height and 0 <= thing.x <= frame.width - thing.width


def test_the_hero_is_at_the_left_and_moves_only_up_and_down():
    sim = start(classic())
    x, y = the(sim, "hero").centre
    places = []
    for action in (UP, DOWN, DOWN, Action.LEFT, Action.RIGHT, Action.NONE):
        sim.step(action)
        places.append(the(sim, "hero").centre)
    assert x < sim.frame().width / 10
    assert places == [(x, y - 4), (x, y), *[(x, y + 4)] * 4]


def test_the_hero_never_leaves_the_field():
    sim = start(classic())
    play(sim, 100, UP)
    assert the(sim, "hero").y == 0
    play(sim, 130, DOWN)
    assert the(sim, "hero").y + the(sim, "hero").height == sim.frame().height


def test_a_column_of_scouts_stands_in_front_of_a_column_of_brutes_at_the_right():
    sim = start(classic())
    ((front, scout_lives, scout),) = {(e.x, e.lives, e.look.sprite) for e in things(sim, "scout")}
    ((back, brute_lives, brute),) = {(e.x, e.lives, e.look.sprite) for e in things(sim, "brute")}
    assert 0.75 * sim.frame().width < front < back
    assert (scout_lives, brute_lives) == (1, 2)
    assert scout != brute


def test_the_columns_move_up_and_down_and_never_leave_the_field():
    sim, chargers, heights = start(classic()), set(), {}
    for _ in range(400):
        chargers |= {event.entity for event in only(sim.step(), "charge")}
        frame = sim.frame()
        for each in frame.things:
            if each.kind in ENEMIES and each.id not in chargers:
                assert inside(each, frame)
                heights.setdefault(each.id, []).append(each.y)
    for trail in (trail for each, trail in heights.items() if each not in chargers):
        assert {after > before for before, after in pairwise(trail)} == {0, 1}


def test_fire_sends_a_shot_to_the_right():
    sim = start(classic())
    assert cues(sim.step(FIRE)) == ["fire"]
    before = the(sim, "shot").centre
    play(sim, 10)
    assert before[1] == the(sim, "shot").centre[1] == the(sim, "hero").centre[1]
    assert the(sim, "hero").centre[0] < before[0] < the(sim, "shot").centre[0]


def test_held_fire_repeats_after_a_cooldown():
    assert ticks_of(play(start(classic()), 50, FIRE), "fire") == [1, 16, 31, 46]


def test_a_scout_dies_from_one_hit_which_scores_5_and_uses_up_the_shot():
    sim = facing(column("scout", 3))
    sim.step(FIRE)
    assert cues(until(sim, "hit")) == ["hit", "destroy"]
    assert (sim.frame().score, len(things(sim, "scout")), things(sim, "shot")) == (5, 2, [])


def test_a_brute_shows_its_first_hit_which_scores_nothing_and_dies_from_its_second():
    sim = facing(column("brute", 3))
    sim.step(FIRE)
    (hit,) = until(sim, "hit")
    brute = by_id(sim, hit.entity)
    assert (brute.lives, brute.look.state, sim.frame().score) == (1, "damaged", 0)
    sim.step(FIRE)
    until(sim, "hit")
    assert (by_id(sim, hit.entity), sim.frame().score) == (None, 5)


def test_a_shot_that_touches_two_enemies_hits_one():
    sim = facing(column("scout", 3), prefabs={"shot": {"collider": {"height": 4}}})
    sim.step(FIRE)
    assert cues(play(sim, 120)) == ["hit", "destroy"]


@pytest.mark.parametrize(("shot_height", "hits"), [(0.4, 1), (0.3999, 0)])
def test_boxes_that_touch_count_as_a_hit(shot_height, hits):
    # The second scout's box ends 0.2 cells above the hero's line.
    prefabs = {"shot": {"collider": {"height": shot_height}}}
    sim = start(shooter(wave(column("scout", 2)), height=5, prefabs=prefabs))
    sim.step(FIRE)
    assert len(only(play(sim, 120), "hit")) == hits


def test_a_shot_that_leaves_the_field_is_removed():
    sim = start(shooter(wave(column())))
    sim.step(FIRE)
    while shots := things(sim, "shot"):
        (last,) = shots
        sim.step()
    assert sim.frame().width - 11 <= last.x < sim.frame().width


def test_one_enemy_charges_every_240_ticks():
    assert ticks_of(play(start(classic()), 730), "charge") == [240, 480, 720]


def test_the_level_sets_how_often_they_charge():
    sim = start(shooter(wave(column("scout", 5), charge_every=0.5)))
    assert ticks_of(play(sim, 90), "charge") == [30, 60, 90]


def test_the_charger_is_drawn_at_random_from_those_still_in_formation():
    level = shooter(wave(column("scout", 2), column("brute", 2), charge_every=0.05))
    firsts = Counter()
    for seed in range(200):
        order = [event.entity for event in only(play(start(level, seed), 20), "charge")]
        assert len(order) == len(set(order)) == 4
        firsts[order[0]] += 1
    assert len(firsts) == 4
    assert min(firsts.values()) > 30


def test_a_charger_flies_straight_at_where_the_hero_was():
    sim = start(classic())
    (charge,) = only(until(sim, "charge"), "charge")
    hero_x, hero_y = the(sim, "hero").centre
    slope = (hero_y - charge.y) / (hero_x - charge.x)
    for _ in range(13):
        play(sim, 10, UP)
        x, y = by_id(sim, charge.entity).centre
        assert y == pytest.approx(charge.y + slope * (x - charge.x), abs=0.5)
    assert x < charge.x - 600


def test_a_charger_can_be_shot():
    sim = start(shooter(wave(column(), charge_every=1)))
    until(sim, "charge", UP)
    play(sim, 60)
    assert cues([*sim.step(FIRE), *play(sim, 60)]) == ["fire", "hit", "destroy", "win"]
    assert (sim.frame().score, sim.frame().lives) == (5, 3)


def test_a_charger_that_hits_disappears_scores_nothing_and_costs_a_life():
    sim = start(classic())
    assert sim.frame().lives == 3
    (charge,) = only(until(sim, "hurt"), "charge")
    assert (by_id(sim, charge.entity), sim.frame().score, sim.frame().lives) == (None, 0, 2)


def test_after_a_hit_the_hero_blinks_unhurtable_for_2_seconds():
    sim = start(shooter(wave(column("scout", 10), column("scout", 10), charge_every=0.2)))
    until(sim, "hurt")
    for _ in range(120):
        assert reading(sim.frame(), "grace").value
        assert "hurt" not in cues(sim.step())
    assert not reading(sim.frame(), "grace").value
    until(sim, "hurt", within=20)


def test_a_charger_that_misses_is_removed_once_all_of_it_is_outside_and_scores_nothing():
    sim = start(classic())
    (charge,) = only(until(sim, "charge"), "charge")
    while charger := by_id(sim, charge.entity):
        last = charger
        sim.step(UP)
    frame = sim.frame()
    # It was still showing a tick ago, by less than a tick's travel.
    assert 0 < last.x + last.width <= 5
    assert (frame.score, frame.lives, reading(frame, "escaped").value) == (0, 3, 1)


def test_with_no_lives_left_the_game_is_lost():
    sim = start(classic())
    assert cues(until(sim, "lose")).count("hurt") == 3
    assert (sim.frame().outcome, sim.frame().lives) == ("lost", 0)


def test_with_no_enemies_left_the_game_is_won_and_counts_the_shot_and_the_escaped():
    sim = facing(column("scout", 3), charge_every=3)
    sim.step(FIRE)
    for dodge in (UP, DOWN):
        until(sim, "charge")
        play(sim, 20, dodge)
    until(sim, "win")
    frame = sim.frame()
    assert (frame.outcome, frame.score, frame.lives) == ("won", 5, 3)
    assert (reading(frame, "shot").value, reading(frame, "escaped").value) == (1, 2)


def test_firing_hitting_charging_and_losing_each_have_a_cue():
    sim = start(classic())
    events = play(sim, 100, FIRE) + until(sim, "lose")
    assert {"fire", "hit", "charge", "hurt", "lose"} <= set(cues(events))
