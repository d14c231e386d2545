"""The eight-way ship, and what it is up against."""

import math
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from game import Action, LevelError
from game.ecs.geometry import heading
from game.games.shooter import SHOOTER
from game.mechanics.input import ACTIONS
from game.mechanics.patterns import STALE_AFTER, Attacks
from game.simulation import OpenSimulation
from tests.support.stages import begin, stage, standing

FIRE, BOMB = Action.FIRE, Action.SPECIAL
GUN = {"spawn": "gun"}


def run(sim, ticks, *actions):
    return [event for _ in range(ticks) for event in sim.step(*actions)]


def until(sim, cue, *actions):
    for _ in range(3_000):
        for event in sim.step(*actions):
            if event.cue == cue:
                return event
    raise AssertionError(f"no {cue}")


def cues(events):
    return Counter(event.cue for event in events)


def things(sim, kind):
    frame = sim.frame()
    return [each for each in (*frame.things, *frame.scenery) if each.kind == kind]


def gauge(sim, name, seat=1):
    return sim.frame().gauge(name, sim.frame().id_in(seat))


def facing(*attacks, players=1, ship=None, gun=None, **keys):
    prefabs = {"gun": standing(attacks=list(attacks), lives=999) | (gun or {})}
    prefabs["ship"] = {"extends": "ship"} | (ship or {})
    return begin(GUN, prefabs=prefabs, players=players, **keys)


def test_no_direction_is_faster_than_another():
    speeds = {}
    for action in ACTIONS[:16] + ACTIONS[64:80] + ACTIONS[192:208]:
        sim = begin()
        before = sim.frame().seated().centre
        sim.step(action)
        speeds[action] = math.dist(before, sim.frame().seated().centre)
    assert max(speeds.values()) == pytest.approx(4.5)
    assert speeds[Action.UP | Action.RIGHT] == pytest.approx(4.5, abs=0.01)
    assert speeds[Action.UP | Action.HALF_X | Action.HALF_Y] == pytest.approx(2.25)


def test_a_heading_is_true_to_a_degree():
    for degrees in range(360):
        dx, dy = (round(9_000 * f(math.radians(degrees))) for f in (math.cos, math.sin))
        assert abs((heading(dx, dy) - degrees + 180) % 360 - 180) <= 1


def test_thirty_enemies_come_a_second_apart_and_leave():
    spawns = [{"at": 2, "spawn": "scout", "count": 30, "every": 1, "path": "zigzag"}]
    sim, firsts = begin(waves=[{"spawns": spawns}], player="hero", lives=99), {}
    while sim.playing:
        sim.step()
        firsts = {
            each: sim.tick for each, kind in sim.world.kinds.items() if kind == "scout"
        } | firsts
    assert sorted(firsts.values()) == list(range(120, 1920, 60))
    assert sim.outcome == "won"


def test_what_comes_from_behind_is_marked_a_second_before():
    sim = begin({"at": 2, "spawn": "dart", "points": [[-10, 20], [110, 20]]})
    run(sim, 110)
    [marker] = things(sim, "incoming")
    assert (marker.centre, marker.look.facing, things(sim, "dart")) == ((15, 84), 0, [])


def test_skipping_leaves_everything_where_it_would_have_been():
    keys = {"terrain": ["#t#" * 20, *[""] * 13], "legend": {"t": "crate"}}
    spawn = {"spawn": "dart", "count": 9, "every": 1, "path": "swoop"}
    played, skipped = begin(spawn, **keys), begin(spawn, skip=12, **keys)
    run(played, 721), run(skipped, 1)
    for kind in ("dart", "wall", "crate"):
        places = [sorted(each.centre for each in things(sim, kind)) for sim in (played, skipped)]
        assert places[0] == places[1] != []


@pytest.mark.parametrize(
    ("attack", "angles"),
    [
        ({"pattern": "fan", "count": 3, "spread": 20, "angle": 90}, [70, 90, 110]),
        ({"pattern": "aimed", "count": 2, "spread": 30}, [165, 195]),
    ],
)
def test_a_volley_follows_its_warning(attack, angles):
    sim = facing(attack)
    warned = until(sim, "aim").tick
    assert until(sim, "volley").tick - warned == 36
    assert [each.look.facing for each in things(sim, "flak")] == pytest.approx(angles, abs=1)


def test_a_ring_is_even_and_a_spiral_turns():
    ring = facing({"pattern": "ring", "count": 8})
    spiral = facing({"pattern": "spiral", "volleys": 5, "turn": 45})
    for sim, count in ((ring, 8), (spiral, 5)):
        while len(bullets := things(sim, "flak")) < count:
            sim.step()
        turns = [(b.look.facing - a.look.facing) % 360 for a, b in pairwise(bullets)]
        assert turns == pytest.approx([45] * (count - 1), abs=1)


def test_guns_take_four_ships_in_turn():
    sim = facing({"rest": 0, "speed": 1}, players=4)
    run(sim, 170)
    assert len({each.look.facing for each in things(sim, "flak")}) == 4


def test_a_beam_is_harmless_until_its_warning_is_over_and_goes_with_its_gun():
    sim = facing({"pattern": "beam", "warn": 1}, gun={"lives": 1})
    warned = until(sim, "aim").tick
    assert until(sim, "hurt").tick - warned == 61
    until(sim, "destroy", FIRE), sim.step()
    assert things(sim, "beam") == []


def test_hard_fires_more_and_easy_less():
    games = [
        facing({"angle": 0, "pattern": "fan", "count": 2}, difficulty=each)
        for each in ("easy", "normal", "hard")
    ]
    easy, normal, hard = (cues(run(sim, 700))["volley"] for sim in games)
    assert easy < normal < hard


def test_a_bomb_clears_hurts_and_protects_once_for_each_press():
    sim = facing({"pattern": "ring", "count": 20, "rest": 0})
    until(sim, "volley")
    seen = cues(run(sim, 140, BOMB))
    assert (seen["bomb"], seen["hurt"], seen["cancel"] >= 20) == (1, 0, True)
    assert (things(sim, "gun")[0].lives, gauge(sim, "bombs").value) == (989, 1)
    sim.step()
    assert [cues(run(sim, 99, BOMB) + run(sim, 1))["bomb"] for _ in range(2)] == [1, 0]


def test_each_ship_has_its_own_bombs_and_chain():
    sim = begin({"spawn": "dart", "count": 3}, players=2)
    run(sim, 150)
    sim.step(Action.NONE, BOMB)
    assert [gauge(sim, "bombs", seat).value for seat in (1, 2)] == [2, 1]
    assert [each.score for each in sim.frame().players] == [0, 60]


def test_kills_earn_a_bomb_and_multiply_until_the_chain_lapses():
    ship = {"extends": "ship", "bombs": {"earn": 5}, "chain": {"step": 2, "most": 3}}
    sim = begin({"spawn": "dart", "count": 6}, prefabs={"ship": ship})
    events = run(sim, 450, FIRE)
    assert [each.points for each in events if each.cue == "destroy"] == [20, 20, 40, 40, 60, 60]
    assert (cues(events)["chain_end"], gauge(sim, "chain").value) == (1, 1)
    assert (gauge(sim, "bombs").value, sim.frame().gauge("best_chain").value) == (3, 6)


def test_a_bullet_is_grazed_once_and_an_old_gun_pays_nothing():
    sim = facing(gun=standing(y=54, attacks=[{"pattern": "fan", "count": 1, "speed": 12}]))
    until(sim, "volley")
    assert (cues(run(sim, 120))["graze"], sim.score) == (1, 10)
    [(_, (gun,))] = sim.world.query(Attacks)
    gun.age = STALE_AFTER
    seen = cues(run(sim, 400))
    assert (seen["volley"] > 1, seen["graze"]) == (True, 0)


def test_a_pick_up_changes_the_weapon_and_raises_its_level():
    sim = begin({"spawn": "lance"}, {"at": 1, "spawn": "seeker", "count": 2})
    until(sim, "power")
    assert gauge(sim, "weapon")[2:5] == (2, 3, "lance")
    run(sim, 200)
    assert gauge(sim, "weapon")[2:5] == (3, 3, "seeker")


def armed(name):
    return {"extends": "ship", "arsenal": name}


def test_a_lance_goes_through_three_and_hits_each_once():
    prefabs = {f"g{x}": standing(x, lives=9) for x in (40, 50, 60, 70)}
    sim = begin(*({"spawn": name} for name in prefabs), prefabs=prefabs | {"ship": armed("lance")})
    run(sim, 10), sim.step(FIRE), run(sim, 60)
    assert [things(sim, name)[0].lives for name in prefabs] == [6, 6, 6, 9]


@pytest.mark.parametrize(("weapon", "hits"), [("seeker", 1), ("scatter", 0)])
def test_only_a_seeker_finds_what_is_off_to_one_side(weapon, hits):
    sim = begin(GUN, prefabs={"gun": standing(30, 5), "ship": armed(weapon)})
    run(sim, 10), sim.step(FIRE)
    assert cues(run(sim, 90))["hit"] == hits


def test_a_death_costs_a_level_that_can_be_caught_again_and_refills_the_bombs():
    sim = facing(
        ship={"arsenal": {"level": 3}},
        gun={"attacks": {"steps": [{"count": 3, "rest": 60}], "delay": 3}},
    )
    sim.step(BOMB)
    until(sim, "hurt")
    assert (gauge(sim, "weapon").value, gauge(sim, "bombs").value, things(sim, "flak")) == (
        2,
        2,
        [],
    )
    assert until(sim, "power").points == 0
    assert gauge(sim, "weapon").value == 3


def test_a_run_carries_the_weapon_and_the_bombs():
    sim = begin({"spawn": "lance"})
    sim.step(BOMB), until(sim, "power")
    later = OpenSimulation(replace(stage(), kits=sim.kits()), 1)
    later.step()
    assert (gauge(later, "weapon")[2:5], gauge(later, "bombs").value) == ((2, 3, "lance"), 1)


def across_the_middle(symbol):
    return [*[""] * 6, symbol, symbol, *[""] * 6]


def test_a_wall_stops_shots_and_bullets_and_kills_the_ship():
    sim = facing(
        gun=standing(99, attacks={"steps": [{"rest": 0}], "delay": 1}),
        terrain=across_the_middle("#"),
    )
    events = run(sim, 480, FIRE)
    assert (cues(events)["clink"] > 0, cues(events)["volley"] > 5, cues(events)["hurt"]) == (
        True,
        True,
        0,
    )
    assert until(sim, "hurt").detail == "wall"


@pytest.mark.parametrize(("action", "lives"), [(FIRE, 3), (Action.NONE, 2)])
def test_a_crate_is_blasted_through(action, lives):
    sim = begin(terrain=across_the_middle("c"), legend={"c": "crate"})
    run(sim, 560, action)
    assert sim.frame().lives == lives


def test_a_trap_shakes_before_it_falls():
    prefabs = {"spike": {"extends": "crate", "trap": {"reach": 20}}}
    sim = begin(terrain=["v", *[""] * 13], legend={"v": "spike"}, prefabs=prefabs)
    seen = [
        (each.look.state, each.y > 0)
        for _ in range(200)
        for each in (sim.step(), things(sim, "spike"))[1]
    ]
    assert list(dict.fromkeys(seen)) == [("", False), ("warning", False), ("", True)]
    assert seen.count(("warning", False)) == 35


def boss(*parts, **more):
    prefabs = {
        "core": standing(
            lives=10, boss={"name": "Old Tom", "entrance": 1}, parts=list(parts), **more
        ),
        "plate": {"extends": "crate", "lives": 4},
        "later": {"extends": "core", "route": {"points": [{"x": 60, "y": 10}]}},
    }
    return begin(waves=[{"spawns": [{"spawn": "core"}]}], prefabs=prefabs)


def test_a_boss_is_announced_guarded_and_slow_to_die():
    sim = boss({"prefab": "plate", "x": 2, "guards": True}, {"prefab": "plate", "y": 3})
    assert until(sim, "boss", FIRE).detail == "Old Tom"
    assert cues(run(sim, 200, FIRE))["hit"] == 0
    [core] = things(sim, "core")
    assert (core.look.state, sim.frame().gauge("health", core.id)[2:5]) == (
        "armoured",
        (14, 14, "Old Tom"),
    )
    assert cues(run(sim, 1, BOMB))["sever"] == 2
    died = until(sim, "defeat", FIRE).tick
    assert until(sim, "win").tick - died == 210


@pytest.mark.parametrize(("lives", "hits"), [(2, 1), (3, 1), (45, 15)])
def test_damage_shows_once_a_third_of_the_lives_are_gone(lives, hits):
    sim = begin(GUN, prefabs={"gun": standing(lives=lives)}, player="hero")
    while not any(each.look.state == "damaged" for each in things(sim, "gun")):
        until(sim, "hit", FIRE)
    assert lives - things(sim, "gun")[0].lives == hits


@pytest.mark.parametrize(
    ("spawn", "gun", "cause"),
    [
        (GUN, {"attacks": [{"shot": "orb"}]}, "gun's orb"),
        (GUN, {"attacks": [{"pattern": "beam"}]}, "gun's beam"),
        (GUN, {"weapon": {"shot": "bullet", "automatic": True}}, "gun's bullet"),
        ({"spawn": "dart", "y": 50}, {}, "dart"),
    ],
)
def test_a_death_is_blamed_on_what_dealt_it(spawn, gun, cause):
    sim = begin(spawn, prefabs={"gun": standing(**gun)})
    assert SHOOTER.examiner.cause(sim.world, until(sim, "hurt")) == cause


def test_parts_go_with_their_boss_and_a_phase_has_its_own_route():
    sim = boss({"prefab": "plate", "x": 2, "y": 2}, morph={"into": "later", "at": 80})
    until(sim, "phase", FIRE), run(sim, 20)
    assert things(sim, "core")[0].centre[1] == 42
    until(sim, "defeat", BOMB)
    assert things(sim, "plate") == []


def test_a_part_orbits():
    sim = boss({"prefab": "plate", "x": 2, "orbit": 90})
    run(sim, 60)
    (x, y), (core_x, core_y) = (things(sim, kind)[0].centre for kind in ("plate", "core"))
    assert (x - core_x, y - core_y) == (0, 60)


def own(**parts):
    return {"prefabs": {"mine": {"extends": "turret"} | parts}}


@pytest.mark.parametrize(
    ("keys", "place", "words"),
    [
        ({"waves": [{}]}, "waves.0", "this wave is empty"),
        ({"terrain": ["#"]}, "waves.0.terrain", "1 row, but the field's `height` is 14"),
        ({"terrain": ["#q", *[""] * 13]}, "waves.0.terrain.0", "`q` is not in the `legend`"),
        ({"terrain": [".#"] * 14}, "waves.0.terrain", "no way through, at character 2"),
        (
            {"waves": [{"spawns": [{"spawn": "dart", "y": 140}]}]},
            "waves.0.spawns.0",
            "never be seen",
        ),
        (
            {"waves": [{"spawns": [{"spawn": "dart", "count": 9, "every": 999}]}]},
            "waves.0.spawns.0.count",
            "after the limit",
        ),
        (own(attacks=[{"shot": "flack"}]), "prefabs.mine.attacks.steps.0.shot", "no prefab"),
        (own(attacks=[{"warn": 0.1}]), "prefabs.mine.attacks.steps.0.warn", "nobody can react"),
        (
            own(attacks=[{"pattern": "beam", "angle": 45}]),
            "prefabs.mine.attacks.steps.0.angle",
            "straight",
        ),
        (own(attacks=[{"pattern": "spiral"}]), "prefabs.mine.attacks.steps.0", "without `volleys`"),
        (
            own(parts=[{"prefab": "wall", "guards": True}]),
            "prefabs.mine.parts.mounts.0.guards",
            "cannot be shot off",
        ),
        (
            own(parts=[{"prefab": "mine"}]),
            "prefabs.mine.parts.mounts.0.prefab",
            "no parts of its own",
        ),
        (own(arsenal="gem", weapon=True), "prefabs.mine.arsenal.armament", "is no weapon"),
        (
            own(route=True, lives=False) | {"waves": [{"spawns": [{"spawn": "mine"}]}]},
            "waves.0.spawns.0.spawn",
            "never end",
        ),
    ],
)
def test_the_senseless_is_named_with_its_place(keys, place, words):
    try:
        problems = stage(**keys).warnings
    except LevelError as error:
        problems = error.problems
    assert [
        each
        for each in problems
        if words in each.message and ".".join(map(str, each.path)) == place
    ], problems
