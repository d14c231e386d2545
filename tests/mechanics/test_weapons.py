"""Shots, enemy fire and power-ups."""

from math import atan2, degrees

import pytest

from game import Action
from tests.support.firing_range import WALL, firing_range
from tests.support.games import (
    GRASS,
    by_id,
    causes,
    column,
    cues,
    frogger,
    hop,
    only,
    play,
    reading,
    road,
    start,
    the,
    things,
    ticks_of,
    until,
    wave,
)
from tests.support.showcase import GUNSLINGER

UP, DOWN, FIRE = Action.UP, Action.DOWN, Action.FIRE


def headings(sim, kind):
    """Whole degrees clockwise from right."""
    before = things(sim, kind)
    sim.step()
    moves = ((by_id(sim, each.id), each) for each in before)
    return sorted(round(degrees(atan2(b.y - a.y, b.x - a.x))) % 360 for b, a in moves)


def under_fire(**fire):
    return firing_range(wave(column("wall", fire={"cooldown": 2, "speed": 6, **fire})))


def powered_up(*power_ups, then=None, **keys):
    """A hero that has shot down a carrier of each of these, and collected them."""
    carriers = [wave(column("wall", drop=each)) for each in power_ups]
    pinned = {
        "spread": {"boost": {"shots": 2}},
        "rapid": {"boost": {"haste": 50}},
        "wingman": {"weapon": {"cooldown": 0.5}},
    }
    sim = firing_range(*carriers, wave(then or column("wall", lives=999)), prefabs=pinned, **keys)
    for _ in power_ups:
        sim.step(FIRE)
        until(sim, "power")
    return sim


@pytest.mark.parametrize("speed", [22, 37, 100, 333, 600])
def test_a_fast_shot_never_passes_through_a_thin_target(speed):
    thin = WALL | {"collider": {"width": 0.05, "height": 4.5}}
    sim = firing_range(prefabs={"wall": thin, "hero": {"weapon": {"speed": speed}}})
    sim.step(FIRE)
    assert cues(play(sim, 60)) == ["hit", "destroy", "win"]


def test_a_fast_shot_hits_the_nearer_of_two_targets_on_its_way():
    prefabs = {"hero": {"weapon": {"speed": 600}}}
    sim = firing_range(wave(column("wall"), column("wall", lives=5)), prefabs=prefabs)
    sim.step(FIRE)
    play(sim, 5)
    assert the(sim, "wall").lives == 5


def test_a_fast_bullet_never_passes_through_the_hero():
    assert causes(until(under_fire(speed=600, aimed=True), "hurt", within=200)) == ["shot"]


@pytest.mark.parametrize(("lives", "shots_left"), [(1, 1), (2, 0)])
def test_two_shots_on_one_enemy_score_once_and_a_spare_one_flies_on(lives, shots_left):
    twin = {"hero": {"weapon": {"count": 2, "spread": 0}}}
    sim = firing_range(wave(column("wall", lives=lives)), prefabs=twin)
    sim.step(FIRE)
    assert len(only(until(sim, "destroy"), "destroy")) == 1
    frame = sim.frame()
    assert (frame.score, reading(frame, "shot").value, len(things(sim, "shot"))) == (
        5,
        1,
        shots_left,
    )


def test_unaimed_fire_goes_straight_ahead():
    sim = under_fire()
    until(sim, "volley", UP)
    assert headings(sim, "bullet") == [180]


def test_aimed_fire_hits_a_hero_that_stays_and_misses_one_that_moves():
    for dodge, hurts in ((Action.NONE, ["shot"]), (DOWN, [])):
        sim = under_fire(aimed=True)
        until(sim, "volley", UP)
        assert causes(play(sim, 115, dodge)) == hurts


def test_a_spread_fans_out_evenly():
    sim = under_fire(count=5, spread=20)
    until(sim, "volley")
    assert headings(sim, "bullet") == [140, 160, 180, 200, 220]


def test_a_burst_is_several_volleys_and_then_the_cooldown():
    sim = under_fire(burst=3)
    first = until(sim, "volley", UP)[-1].tick
    later = ticks_of(play(sim, 160, UP), "volley")
    assert [tick - first for tick in later] == [8, 16, 136, 144, 152]


def test_bullets_that_miss_are_removed():
    sim = under_fire(count=36, cooldown=5, speed=10, spread=10)
    until(sim, "volley")
    assert len(things(sim, "bullet")) == 36
    play(sim, 120)
    assert things(sim, "bullet") == []


def test_several_bullets_on_one_tick_cost_one_life():
    sim = under_fire(count=3, spread=0, aimed=True)
    until(sim, "hurt")
    play(sim, 30)
    assert sim.frame().lives == 2


def test_spread_fires_three_ways():
    sim = powered_up("spread")
    sim.step(FIRE)
    assert headings(sim, "shot") == [0, 6, 354]


def test_rapid_shortens_the_cooldown():
    assert len(only(play(powered_up("rapid"), 60, FIRE), "fire")) == 6


def test_a_shield_absorbs_one_hit():
    sim = powered_up("shield", then=column("wall", fire={"aimed": True}))
    assert bool(reading(sim.frame(), "shielded").value)
    assert causes(until(sim, "shield")) == []
    assert (sim.frame().lives, bool(reading(sim.frame(), "shielded").value)) == (3, False)
    until(sim, "hurt")


def test_a_wingman_keeps_beside_the_hero_and_fires_with_it():
    sim = powered_up("ally")
    play(sim, 5, DOWN)
    sim.step()
    x, y = the(sim, "hero").centre
    assert the(sim, "wingman").centre == (x, y - 30)
    assert len(only(sim.step(FIRE), "fire")) == len(things(sim, "shot")) == 2


def test_there_is_room_for_two_wingmen():
    assert len(things(powered_up("ally", "ally", "ally"), "wingman")) == 2


def test_a_life_power_up_adds_a_life():
    assert powered_up("life").frame().lives == 4


def test_losing_a_life_loses_the_power_ups():
    sim = powered_up("spread", "rapid", "ally", then=column("wall", lives=99, fire={"aimed": True}))
    until(sim, "hurt")
    assert len(only(play(sim, 16, FIRE), "fire")) == len(things(sim, "shot")) == 2
    assert things(sim, "wingman") == []


def test_a_frog_that_shoots_needs_only_data():
    wall = {"type": "grass", "spawn": "crate", "pattern": "X"}
    sim = start(frogger(wall, GRASS, player="gunslinger", prefabs=GUNSLINGER))
    assert cues(hop(sim, UP, UP)) == ["hop", "advance", "bump"]
    assert cues(until(sim, "destroy", FIRE)) == ["fire", "hit", "fire", "hit", "destroy"]
    hop(sim, UP, UP)
    assert (sim.frame().outcome, sim.frame().score) == ("won", 7 + 3 * 10 + 50)


def test_a_frog_shoots_the_way_that_it_last_hopped_and_a_car_stops_the_shot():
    sim = start(frogger(road("X......", speed=0.01), player="gunslinger", prefabs=GUNSLINGER))
    hop(sim, UP, Action.LEFT)
    sim.step(FIRE)
    assert headings(sim, "shot") == [180]
    play(sim, 3)
    assert things(sim, "shot") == []
