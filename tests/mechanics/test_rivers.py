import pytest

from game import Action
from tests.support.games import (
    GRASS,
    by_id,
    causes,
    cues,
    frog_cell,
    frogger,
    homes,
    hop,
    only,
    play,
    reading,
    river,
    start,
    the,
    things,
    ticks_of,
    until,
)

UP, DOWN, LEFT, RIGHT = Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT
# So slow that nothing moves a pixel in the first three seconds.
STILL = 0.01


def frog_x(sim):
    return the(sim, "frog").centre[0]


def test_open_water_drowns_the_frog():
    assert causes(start(frogger(river("XX....."))).step(UP)) == ["water"]


def test_a_run_is_one_log_but_a_row_of_turtles():
    sim = start(frogger(river(".XXX......"), river(".XXX......", spawn="turtle")))
    assert [(log.x, log.width) for log in things(sim, "log")] == [(30, 90)]
    assert sorted(turtle.x for turtle in things(sim, "turtle")) == [30, 60, 90]


@pytest.mark.parametrize("motion", ["smooth", "step"])
@pytest.mark.parametrize("spawn", ["log", "turtle"])
@pytest.mark.parametrize(("direction", "end"), [("left", 45), ("right", 165)])
def test_a_float_carries_the_frog(motion, spawn, direction, end):
    sim = start(frogger(river("..XXX..", direction, spawn=spawn), motion=motion))
    assert causes([*sim.step(UP), *play(sim, 119)]) == []
    assert frog_x(sim) == end


def test_the_frog_hops_along_a_log_and_off_its_end():
    sim = start(frogger(river("..XXX..")))
    assert causes(hop(sim, UP, RIGHT)) == []
    assert causes(hop(sim, RIGHT)) == ["water"]


def test_back_on_land_the_frog_settles_on_the_nearest_cell_and_stays():
    sim = start(frogger(GRASS, river("X")))
    sim.step(UP)
    play(sim, 40)
    sim.step(UP)
    play(sim, 60)
    assert the(sim, "frog").centre == (135, 45)


@pytest.mark.parametrize(("motion", "tick"), [("smooth", 211), ("step", 240)])
@pytest.mark.parametrize("direction", ["left", "right"])
def test_being_carried_off_the_edge_costs_one_life(motion, tick, direction):
    sim = start(frogger(river("X", direction, spawn="turtle"), motion=motion))
    events = [*sim.step(UP), *play(sim, 400)]
    assert (causes(events), ticks_of(events, "hurt"), frog_cell(sim)) == (["edge"], [tick], (3, 2))


def test_landing_at_the_edge_on_a_log_that_is_coming_in_is_safe():
    sim = start(frogger(river("X"), river("X", "left"), columns=3))
    sim.step(UP)
    play(sim, 73)
    # The frog is 7.5 pixels from the edge, under a cell whose middle has yet to appear.
    assert causes([*sim.step(UP), *play(sim, 60)]) == []
    assert frog_cell(sim)[1] == 1


def test_a_diving_turtle_warns_then_drowns_its_rider_then_comes_up_again():
    sim = start(frogger(river("...X...", speed=STILL, spawn="diving_turtle")))
    (turtle,) = [each.id for each in things(sim, "diving_turtle") if each.x == 90]
    play(sim, 1)
    while by_id(sim, turtle).look.state:
        sim.step()
    sim.step(UP)
    story = []
    for _ in range(600):
        sim.step()
        moment = (by_id(sim, turtle).look.state, sim.frame().lives)
        story += [moment] if moment not in story[-1:] else []
    assert story[:4] == [("", 3), ("warning", 3), ("under", 2), ("", 2)]


def test_turtles_dive_by_the_run_and_those_there_at_the_start_keep_time_with_later_ones():
    phases = [{"seconds": 0.5, "tag": "float"}, {"seconds": 0.5, "state": "under"}]
    lane = river("XX.", speed=3, spawn="dipper")
    sim = start(
        frogger(lane, columns=12, prefabs={"dipper": {"extends": "turtle", "cycle": phases}})
    )
    seen = []
    for _ in range(360):
        sim.step()
        seen.append(sorted((each.x, each.look.state) for each in things(sim, "dipper")))
    assert seen[:180] == seen[180:]
    assert all({state for _, state in moment} == {"", "under"} for moment in seen)


@pytest.mark.parametrize(("direction", "snout"), [("left", LEFT), ("right", RIGHT)])
def test_a_crocodile_is_safe_but_for_its_jaws(direction, snout):
    sim = start(frogger(river("..XXX..", direction, spawn="crocodile")))
    assert causes([*hop(sim, UP), *play(sim, 60)]) == []
    assert causes(hop(sim, snout)) == ["hazard"]


def test_a_swap_replaces_one_run_in_so_many_and_its_jaws_leave_with_it():
    lane = river("XX.", speed=6, swap={"spawn": "crocodile", "every": 3})
    sim, kinds = start(frogger(lane)), {}
    for _ in range(60):
        play(sim, 5)
        kinds |= {each.id: each.kind for each in things(sim, "log", "crocodile")}
        assert len(things(sim, "jaws")) <= 2
    assert list(kinds.values())[:9] == ["log", "log", "crocodile"] * 3


def test_a_snake_paces_its_log_from_end_to_end():
    lane = river("..XXXX....", speed=STILL, carry={"spawn": "snake", "every": 1})
    sim = start(frogger(lane, prefabs={"snake": {"pacer": 3}}))
    places = []
    for _ in range(120):
        sim.step()
        places.append(round(the(sim, "snake").centre[0] - the(sim, "log").x, 3))
    assert (places[59], places[119]) == (max(places), min(places)) == (105, 15)


def test_a_snake_bites_a_frog_that_shares_its_log():
    sim = start(frogger(river("XXXXX.....", speed=STILL, carry={"spawn": "snake", "every": 1})))
    assert causes(hop(sim, UP)) == []
    assert causes(until(sim, "hurt")) == ["hazard"]


def escorting():
    lane = river("...XX...", speed=STILL, carry={"spawn": "friend", "every": 1})
    sim = start(frogger(lane, goal=homes("X")))
    assert "escort" in cues(hop(sim, UP))
    assert (reading(sim.frame(), "passenger").text, things(sim, "friend")) == ("friend", [])
    return sim


def test_a_friend_brought_home_scores_200_once():
    sim = escorting()
    assert [each.points for each in only(hop(sim, UP, UP, RIGHT, UP), "home")] == [250, 50]


def test_a_death_loses_the_friend():
    sim = escorting()
    assert causes(hop(sim, LEFT)) == ["water"]
    assert [each.points for each in only(hop(sim, UP, UP), "home")] == [50]
