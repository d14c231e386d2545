"""Traffic, railways and obstacles."""

from itertools import pairwise
from random import Random

import pytest

from game import Action
from tests.support.games import (
    CELL,
    GRASS,
    causes,
    cell_of,
    cues,
    frog_cell,
    frogger,
    hop,
    play,
    river,
    road,
    start,
    taken_cells,
    the,
    things,
    ticks_of,
    until,
)

UP, LEFT = Action.UP, Action.LEFT


def random_patterns():
    random = Random(5)
    drawn = ("".join(random.choices("X.", k=random.randint(2, 14))) for _ in range(12))
    return ["X", "X.", ".X", "XX...X", *(each for each in drawn if "X" in each)]


@pytest.mark.parametrize("pattern", random_patterns())
@pytest.mark.parametrize(("direction", "way"), [("left", -1), ("right", 1)])
def test_a_pattern_is_at_column_0_at_tick_0_and_repeats_without_end(pattern, direction, way):
    doubled = "".join(2 * each for each in pattern)
    lanes = (
        road(pattern, direction, 20),
        river(pattern, direction, 20),
        river(pattern, direction, 20, spawn="turtle"),
        road(doubled, direction, 20, spawn="truck"),
    )
    for columns, motion in ((3, "smooth"), (11, "step")):
        sim = start(frogger(*lanes, columns=columns, motion=motion))
        for moved in range(60):
            taken = taken_cells(sim.frame())
            for row, cells in enumerate((pattern, pattern, pattern, doubled), 1):
                wanted = [n for n in range(columns) if cells[(n - way * moved) % len(cells)] == "X"]
                assert sorted(taken.get(row, [])) == wanted
            play(sim, 3)


def test_smooth_traffic_covers_its_speed_in_cells_each_second():
    sim = start(frogger(road("X.........", speed=2.5)))
    before = the(sim, "car").x
    sim.step()
    assert the(sim, "car").x - before == 1.25
    play(sim, 59)
    assert the(sim, "car").x - before == 2.5 * CELL


def test_gaps_are_drawn_from_the_whole_of_their_range_and_logs_have_their_length():
    lane = {"type": "river", "length": 4, "gap": [1, 3]}
    logs = sorted(things(start(frogger(lane, columns=200)), "log"), key=lambda log: log.x)
    assert {log.width for log in logs} == {4 * CELL}
    assert {(right.x - left.x) / CELL - 4 for left, right in pairwise(logs)} == {1, 2, 3}


@pytest.mark.parametrize(
    "edited", [GRASS, {"type": "rail"}, road("XX.", speed=7), {"type": "road", "gap": [1, 9]}]
)
def test_editing_one_lane_leaves_the_traffic_of_the_others_alone(edited):
    def traffic(middle):
        sim = start(frogger({"type": "river"}, middle, {"type": "road"}, columns=15), seed=9)
        seen = []
        for _ in range(12):
            play(sim, 50)
            seen.append([(e.kind, e.x) for e in sim.frame().things if cell_of(e)[1] != 2])
        return seen

    assert traffic(edited) == traffic({"type": "road"})


def test_the_fastest_car_cannot_jump_over_the_frog():
    sim = start(frogger(road("X" + "." * 30, speed=60), columns=15))
    assert causes(hop(sim, UP)) == ["hazard"]


@pytest.mark.parametrize("direction", ["left", "right"])
def test_a_signal_warns_from_before_a_train_comes_until_it_has_gone(direction):
    lane = {"type": "rail", "direction": direction, "speed": 15, "length": 5, "gap": [60, 60]}
    sim = start(frogger(lane, columns=10, prefabs={"signal": {"signal": 1}}))
    play(sim, 2)
    until(sim, "signal")
    story = []
    for _ in range(260):
        frame = sim.frame()
        (state,) = {each.look.state for each in frame.scenery if each.kind == "signal"}
        in_sight = any(-each.width < each.x < 300 for each in frame.things if each.kind == "train")
        story.append((state, in_sight))
        sim.step()
    assert story == [("warning", False)] * 61 + [("warning", True)] * 59 + [("", False)] * 140


def test_rails_are_safe_until_the_train_comes():
    sim = start(frogger({"type": "rail", "pattern": "." * 30 + "XXXX", "direction": "left"}))
    assert causes(hop(sim, UP)) == []
    assert causes(until(sim, "hurt")) == ["hazard"]


@pytest.mark.parametrize("spawn", ["bush", "rock"])
def test_an_obstacle_stands_still_and_blocks_a_hop_at_no_cost(spawn):
    sim = start(frogger({"type": "grass", "spawn": spawn, "pattern": "...X..."}))
    play(sim, 200)
    assert cues(sim.step(UP)) == ["bump"]
    assert (frog_cell(sim), sim.frame().lives, sim.frame().score) == ((3, 2), 3, 0)
    assert "win" in cues(hop(sim, LEFT, UP, UP))


def test_a_visitor_that_swoops_down_the_board_hits_the_frog_where_it_is_seen():
    life = {"phases": [{"seconds": 9, "tag": "hazard"}], "repeat": False}
    hawk = {"extends": "car", "velocity": {"dy": 2}, "cycle": life}
    goal = {"type": "goal", "pattern": "...X...", "visitors": ["hawk"], "visit_every": 5}
    sim = start(frogger(GRASS, GRASS, goal=goal, prefabs={"hawk": hawk}))
    # It has 3 cells to come, less the 0.6 at which the two boxes touch.
    assert ticks_of(until(sim, "hurt"), "hurt") == [300 + 72]


def test_a_bonus_that_the_frog_touches_before_and_after_a_hop_is_collected_once():
    prefabs = {"coin": {"collider": {"tag": "bonus", "width": 2}, "bounty": 7}}
    sim = start(frogger(road(".XX.......", spawn="coin"), motion="step", prefabs=prefabs))
    sim.step(UP)
    play(sim, 58)
    assert cues(sim.step(LEFT)) == ["bonus", "hop"]
    assert sim.frame().score == 10 + 7


@pytest.mark.parametrize("moves", [{"steering": 10}, {"hopper": True}])
def test_traffic_that_leaves_its_lane_hits_the_frog_where_it_is_seen(moves):
    mimic = {"mimic": {"extends": "car", **moves}}
    sim = start(frogger(road("X", speed=0.01, spawn="mimic"), GRASS, GRASS, prefabs=mimic))
    sim.step()
    assert causes(until(sim, "hurt", Action.DOWN, within=30)) == ["hazard"]
