"""Paths, dives, bonus stages, extra lives, bosses and endless waves."""

from itertools import pairwise
from math import dist
from pathlib import Path

import pytest

from game import Action
from game.games import load_level
from game.games.shooter.model import PATHS
from tests.support.firing_range import WALL, firing_range
from tests.support.games import (
    by_id,
    causes,
    column,
    cues,
    gauge,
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

UP, FIRE = Action.UP, Action.FIRE
SWOOPER = {"swooper": {"extends": "scout", "charger": {"speed": 10, "curve": 3, "worth": 3}}}


def trail(sim, entity, ticks):
    places = []
    while len(places) < ticks and (thing := by_id(sim, entity)):
        places.append(thing.centre)
        sim.step()
    return places


@pytest.mark.parametrize("path", PATHS)
def test_a_path_leads_smoothly_from_outside_the_field_to_the_place_in_the_formation(path):
    flown = start(shooter(wave(column(speed=2, path=path, flight_time=3))))
    placed = start(shooter(wave(column(speed=2))))
    places = trail(flown, the(flown, "scout").id, 185)
    play(placed, 185)
    x, y = places[0]
    assert not (0 <= x <= flown.frame().width and 0 <= y <= flown.frame().height)
    assert max(dist(*step) for step in pairwise(places)) < 20
    assert the(flown, "scout") == the(placed, "scout")


def test_a_flight_waits_its_delay_and_passes_through_its_points():
    flier = column(points=[[110, 50], [50, 10]], flight_time=2, delay=1)
    sim = start(shooter(wave(flier), width=20, height=10))
    places = trail(sim, the(sim, "scout").id, 121)
    assert (places[0], places[60], places[120]) == ((660, 150), (660, 150), (300, 30))


def test_one_that_is_still_flying_in_does_not_charge():
    sim = start(shooter(wave(column(path="loop", flight_time=2.5), charge_every=1)))
    assert ticks_of(until(sim, "charge"), "charge") == [180]


def test_the_one_that_will_charge_is_pointed_out_first():
    events = until(start(shooter(wave(column(count=9), charge_every=2))), "charge")
    assert [(each.cue, each.tick) for each in events] == [("warn", 80), ("charge", 120)]
    assert events[0].entity == events[1].entity


def test_a_curved_dive_swings_aside_and_still_hits_where_the_hero_was():
    sim = start(shooter(wave(column("swooper"), charge_every=1), prefabs=SWOOPER))
    (charge,) = only(until(sim, "charge"), "charge")
    hero_x, hero_y = the(sim, "hero").centre
    slope = (hero_y - charge.y) / (hero_x - charge.x)
    aside = [y - charge.y - slope * (x - charge.x) for x, y in trail(sim, charge.entity, 300)]
    assert max(aside) == pytest.approx(90, abs=5)
    assert sim.frame().lives == 2


@pytest.mark.parametrize(("charge_every", "score"), [(3600, 5), (0.1, 15)])
def test_a_diver_is_worth_more_when_shot_in_its_dive(charge_every, score):
    prefabs = {"wall": WALL | {"charger": {"worth": 3}}}
    sim = firing_range(wave(column("wall"), charge_every=charge_every), prefabs=prefabs)
    until(sim, "win", FIRE)
    assert sim.frame().score == score


@pytest.mark.parametrize(("lives", "ending"), [(1, "lose"), (2, "win")])
def test_the_last_enemy_taking_the_last_life_is_a_loss(lives, ending):
    sim = start(shooter(wave(column(), charge_every=0.1), lives=lives))
    assert cues(play(sim, 200)) == ["charge", "destroy", "hurt", ending]


def test_a_shot_still_flying_at_the_end_scores_nothing():
    sim = firing_range(wave(column("wall", fire={"aimed": True, "speed": 600})), lives=1)
    saved = sim.snapshot()
    last_tick = until(sim, "lose")[-1].tick
    sim.restore(saved)
    play(sim, last_tick - 2)
    assert cues(play(sim, 120, FIRE))[-1] == "lose"
    assert (len(things(sim, "shot")), sim.frame().score) == (1, 0)


def test_the_next_wave_comes_a_second_after_the_last_has_gone_and_the_last_wave_wins():
    sim = firing_range(wave(column("wall")), wave(column("wall")))
    sim.step(FIRE)
    until(sim, "destroy")
    assert (reading(sim.frame(), "waves").value, reading(sim.frame(), "waves").most) == (1, 2)
    assert (cues(play(sim, 58)), cues(sim.step())) == ([], ["wave"])
    assert cues(until(sim, "destroy", FIRE))[-1] == "win"


def test_a_splitter_leaves_mites_that_must_go_too():
    prefabs = {"wall": WALL | {"loot": {"prefab": "mite", "count": 3}}}
    sim = firing_range(prefabs=prefabs)
    sim.step(FIRE)
    until(sim, "destroy")
    play(sim, 10, UP)
    assert (len({mite.y for mite in things(sim, "mite")}), sim.frame().outcome) == (3, "playing")
    until(sim, "win")
    assert things(sim, "mite") == []


def bonus_stage():
    return firing_range({"bonus": True, "columns": [{"spawn": "scout", "count": 4}]})


def test_a_bonus_wave_flies_through_the_hero_harmlessly():
    sim = bonus_stage()
    assert reading(sim.frame(), "waves").text
    assert cues(until(sim, "win")) == ["win"]
    assert (reading(sim.frame(), "escaped").value, sim.frame().score) == (4, 0)


def test_shooting_the_whole_of_a_bonus_wave_earns_more():
    sim = bonus_stage()
    assert [each.points for each in only(until(sim, "win", FIRE), "bonus")] == [4 * 20]
    assert sim.frame().score == 4 * 25


def test_points_earn_extra_lives():
    sim = firing_range(*[wave(column("wall"))] * 5, extra_life_every=10)
    assert len(only(until(sim, "win", FIRE), "life")) == 2
    assert (sim.frame().score, sim.frame().lives) == (25, 5)


def boss_fight(**later_phases):
    boss = {
        "lives": {"count": 10, "gauge": True},
        "morph": {"into": "angry", "at": 70},
        "weapon": {"shot": "bullet", "automatic": True, "cooldown": 60},
    }
    return firing_range(prefabs={"wall": WALL | boss, **later_phases}, lives=99)


def test_a_boss_changes_its_look_and_its_weapon_as_its_health_bar_falls():
    angry = {"extends": "wall", "sprite": {"state": "angry"}, "morph": {"into": "mad", "at": 30}}
    mad = {"extends": "wall", "sprite": {"state": "furious"}, "morph": False}
    sim = boss_fight(angry=angry | {"weapon": {"count": 3}}, mad=mad)
    until(sim, "phase", FIRE)
    assert (gauge(sim, "wall"), the(sim, "wall").look.state) == (0.7, "angry")
    until(sim, "volley", FIRE)
    assert len(things(sim, "bullet")) == 3
    until(sim, "phase", FIRE)
    assert (gauge(sim, "wall"), the(sim, "wall").look.state) == (0.3, "furious")
    assert "phase" not in cues(until(sim, "win", FIRE))


def test_a_phase_with_a_picture_of_its_own_shows_that_and_its_own_name():
    sim = start(load_level(Path(__file__).parents[1] / "samples/levels/faults/boss-morph.json"))
    assert (the(sim, "yeti").look.portrait.file, gauge(sim, "yeti")) == ("yeti.png", 1)
    until(sim, "phase", FIRE)
    assert (the(sim, "yeti").look.portrait.file, gauge(sim, "yeti2")) == ("yeti2.png", 0.5)


def test_a_phase_that_inherits_its_own_morph_begins_only_once():
    events = until(boss_fight(angry={"extends": "wall"}), "win", FIRE)
    assert (len(only(events, "phase")), len(only(events, "volley"))) == (1, 1)


@pytest.mark.parametrize("boss", ["warden", "hive", "leviathan"])
def test_each_bundled_boss_is_announced_and_has_three_phases(boss):
    # Wide and quick enough to get through whatever the boss throws.
    gun = {"shot": {"collider": {"height": 5}}, "hero": {"weapon": {"cooldown": 0.05}}}
    sim = firing_range(wave(column("wall")), wave(column(boss, lives=60)), prefabs=gun, lives=99)
    until(sim, "boss", FIRE)
    assert gauge(sim, boss) == 1
    assert len(only(until(sim, "win", FIRE, within=20_000), "phase")) == 2


def test_endless_waves_go_round_and_charge_ever_sooner():
    waves = (wave(column("scout"), charge_every=2), wave(column("brute"), charge_every=2))
    sim = firing_range(*waves, endless={"ramp": 50}, lives=99)
    kinds, waits = [], []
    for _ in range(9):
        kinds += [each.kind for each in things(sim, "scout", "brute")]
        began = sim.frame().tick
        waits.append(until(sim, "charge")[-1].tick - began)
        assert len(causes(until(sim, "wave"))) <= 1
    assert kinds == ["scout", "brute"] * 4 + ["scout"]
    assert waits == [120, 80, 60, 48, 40, 35, 30, 30, 30]
    assert (
        sim.frame().outcome,
        reading(sim.frame(), "waves").value,
        reading(sim.frame(), "waves").most,
    ) == (("playing", 10, 0))
