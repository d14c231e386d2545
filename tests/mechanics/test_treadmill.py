"""Endless Frogger."""

from itertools import pairwise

from game import Action
from game.mechanics.spawning import lane_speeds
from game.simulation import OpenSimulation
from tests.support.games import (
    CELL,
    GRASS,
    causes,
    frogger,
    hop,
    only,
    play,
    road,
    start,
    the,
    until,
)

UP = Action.UP
# Traffic that the frog passes through, so that holding up goes on for ever.
HARMLESS = {"car": {"collider": {"tag": "none"}}, "train": {"collider": {"tag": "none"}}}


def endless(*lanes, prefabs=HARMLESS, **settings):
    lanes = lanes or ({"type": "rail"}, GRASS, {"type": "road"}, {"type": "road"})
    return frogger(*lanes, goal=None, endless=settings, prefabs=prefabs)


def grounds(sim):
    frame = sim.frame()
    return [(each.look.lane, each.kind) for each in frame.scenery if each.width == frame.width]


def test_the_board_waits_until_the_frog_sets_off():
    sim = start(endless(creep=2))
    play(sim, 300)
    assert sim.frame().scroll == 0


def test_a_frog_that_idles_is_left_behind_and_starts_again_in_sight():
    sim = start(endless(creep=1, ramp=0))
    sim.step(UP)
    assert causes(until(sim, "hurt")) == ["behind"]
    assert (sim.frame().tick, sim.frame().lives) == (92, 2)
    assert 0 < the(sim, "frog").y < sim.frame().height - CELL


def test_idling_loses_every_life_and_being_put_further_on_scores_nothing():
    sim = start(endless(creep=3))
    hop(sim, UP)
    assert only(until(sim, "lose"), "advance") == []
    assert sim.frame().score == 10


def test_it_goes_on_in_constant_memory_with_the_frog_in_sight_and_10_points_a_row():
    sim, counts = start(endless()), []
    for _ in range(40):
        play(sim, 80, UP)
        counts.append(len(sim.snapshot().entities))
        assert CELL < the(sim, "frog").y < sim.frame().height
    assert (sim.frame().outcome, sim.frame().score, sim.frame().lives) == ("playing", 4000, 3)
    assert max(counts) < 80
    assert max(counts[20:]) <= max(counts[:20]) + 10


def test_lanes_fill_the_field_with_no_gaps():
    sim = start(endless())
    for _ in range(30):
        play(sim, 13, UP)
        frame = sim.frame()
        tops = sorted(each.y for each in frame.scenery if each.width == frame.width)
        assert tops[0] <= 0 < frame.height - CELL <= tops[-1]
        assert round(tops[-1] - tops[0]) == CELL * (len(tops) - 1)


def test_the_seed_deals_the_lanes():
    level = endless()
    assert grounds(start(level, 1)) == grounds(start(level, 1))
    assert len({tuple(grounds(start(level, seed))) for seed in range(10)}) > 4


def test_lanes_get_faster_up_to_the_top_pace():
    sim = OpenSimulation(endless(road("X...", speed=2), ramp=2, top_pace=150), 1)
    speeds = lane_speeds(sim.world)
    for _ in range(5):
        play(sim, 64, UP)
        speeds |= lane_speeds(sim.world)
    assert [speeds[lane] for lane in (2, 10, 20, 26, 40)] == [2.08, 2.4, 2.8, 3, 3]


def test_once_there_is_a_choice_no_stretch_comes_twice_running():
    lanes = [{"type": "rail"}, GRASS, {"type": "road"}, GRASS, {"type": "river"}]
    sim = start(endless(*lanes, prefabs=HARMLESS | {"river": {"collider": {"tag": "ground"}}}))
    laid = {}
    for _ in range(800):
        sim.step(UP)
        laid |= dict(grounds(sim))
    stretches = [kind for lane, kind in sorted(laid.items()) if lane > 8 and kind != "grass"]
    assert len(stretches) > 30
    assert all(one != next_one for one, next_one in pairwise(stretches))
