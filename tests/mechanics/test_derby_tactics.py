import pytest

from game import Action, LevelError, Simulation
from game.games import load_level
from tests.support.games import cues, gauge, level, play, start, until

URGE, JUMP, EASE = Action.FIRE, Action.RIGHT, Action.LEFT
YOU = {"name": "You", "player": True}


def course(riders=1, length=6000, horse=None, **keys):
    """Every horse has a rider, so nothing moves that a test does not move."""
    field = [YOU | (horse or {}), *[{"name": "Other"}] * (riders - 1)]
    return Simulation(
        level("race", open_lanes=True, horses=field, length=length, **keys), 1, riders
    )


def by_lane(sim):
    return sorted((each for each in sim.frame().things if each.seat), key=lambda each: each.y)


def ride(sim, ticks, *by_stall):
    """An action for each horse, from the top stall down."""
    stalls = sorted(by_lane(sim), key=lambda each: each.look.lane)
    actions = dict(zip((each.seat for each in stalls), by_stall, strict=False))
    seats = range(1, len(stalls) + 1)
    return [
        event
        for _ in range(ticks)
        for event in sim.step(*(actions.get(seat, Action.NONE) for seat in seats))
    ]


def stall(sim, number):
    return next(each for each in by_lane(sim) if each.look.lane == number)


def stamina(sim, number):
    return sim.frame().gauge("stamina", stall(sim, number).id).fraction


def in_file(riders=2):
    """Horse 1 is a length clear, and horse 2 has moved into its lane."""
    sim = course(riders)
    ride(sim, 80, URGE)
    ride(sim, 1, Action.NONE, Action.UP)
    ride(sim, 15)
    return sim


def distance(ticks, action=Action.NONE, **keys):
    sim = course(**keys)
    play(sim, ticks, action)
    return stall(sim, 1).x


def test_a_horse_changes_lane_where_there_is_room():
    sim = in_file()
    assert stall(sim, 2).y == stall(sim, 1).y


@pytest.mark.parametrize("way", [Action.UP, Action.DOWN])
def test_a_horse_alongside_or_the_rail_leaves_no_room(way):
    sim = course(2)
    before = stall(sim, 2).y
    assert "no_room" in cues(ride(sim, 30, Action.NONE, way))
    assert stall(sim, 2).y == before


def test_a_slipstream_gives_stamina_back_and_open_air_takes_it():
    sim = in_file()
    before = stamina(sim, 1), stamina(sim, 2)
    ride(sim, 30)
    assert stamina(sim, 1) < before[0]
    assert stamina(sim, 2) > before[1] or stamina(sim, 2) == 1
    assert sim.frame().gauge("sheltered", stall(sim, 2).id).value == stall(sim, 1).id


def test_a_horse_cannot_pass_through_the_one_ahead():
    sim = in_file()
    ride(sim, 120, EASE, URGE)
    assert stall(sim, 2).x + stall(sim, 2).width <= stall(sim, 1).x
    assert sim.frame().gauge("held_up", stall(sim, 2).id).alarm is False


def test_a_horse_with_one_ahead_and_no_room_beside_is_boxed_in():
    sim = in_file(3)
    ride(sim, 1, Action.NONE, Action.NONE, Action.UP)
    assert "boxed" in cues(ride(sim, 60, Action.NONE, URGE))


def test_mud_slows_a_horse_and_a_stayer_less():
    def lost(points):
        horse = {"stamina": points}
        return distance(90, horse=horse) - distance(90, horse=horse, mud=[{"at": 1}])

    assert lost(1) > lost(10) > 20


def test_a_sprint_is_slow_and_dear_uphill_and_fast_and_cheap_downhill():
    def sprint(*hills):
        sim = course(hills=[{"at": 1, "length": 900, "slope": each} for each in hills])
        play(sim, 90, URGE)
        return stall(sim, 1).x, gauge(sim, "stamina")

    up, flat, down = sprint("up"), sprint(), sprint("down")
    assert all(a < b < c for a, b, c in zip(up, flat, down, strict=True))


@pytest.mark.parametrize(
    ("take_off", "pace", "cue"),
    [(None, URGE, "splash"), (100, URGE, "splash"), (10, URGE, "perfect"), (10, EASE, "splash")],
)
def test_water_takes_a_late_jump_at_speed(take_off, pace, cue):
    sim, events = course(water=[{"at": 400, "length": 130}]), []
    while take_off and stall(sim, 1).centre[0] < 75 + 400 - take_off:
        sim.step(pace)
    events += sim.step(pace | JUMP if take_off and pace == URGE else JUMP if take_off else pace)
    events += play(sim, 200, pace)
    assert {"splash", "perfect"} & set(cues(events)) == {cue}


def test_a_carrot_scores_once_for_the_rider_in_its_lane():
    sim = course(2, carrots=[{"at": 100, "lane": 2}])
    ride(sim, 90)
    scores = {each.id: each.score for each in sim.frame().players}
    assert [scores[stall(sim, n).id] for n in (1, 2)] == [0, 150]


def test_a_faster_horse_sprints_further_and_a_stayer_longer():
    assert distance(60, URGE, horse={"speed": 10}) > distance(60, URGE) + 10
    winded = [until(course(horse={"stamina": n}), "winded", URGE)[-1].tick for n in (1, 5, 10)]
    assert winded == sorted(set(winded))


def test_a_front_runner_leads_early_and_a_closer_gains_late():
    styles = [{"name": each, "style": each} for each in ("front_runner", "closer")]
    sim = start(level("race", open_lanes=True, length=4000, horses=[*styles, YOU]))

    def gap():
        places = {each.label: each.x for each in sim.frame().things}
        return places["front_runner"] - places["closer"]

    play(sim, 400)
    early = gap()
    until(sim, "placed")
    assert early > 0 > gap()


def test_a_race_with_tactics_is_the_same_after_a_restore():
    sim = start(load_level("season/8-midnight-national"))
    play(sim, 200, URGE)
    saved = sim.snapshot()
    play(sim, 200, Action.DOWN)
    digest = sim.digest()
    sim.restore(saved)
    play(sim, 200, Action.DOWN)
    assert sim.digest() == digest


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"mud": [{"at": 5900}]}, "runs past the finish"),
        ({"water": [{"at": 500, "lanes": [2]}]}, "there is no lane 2"),
        ({"carrots": [{"at": 500, "lane": 3}]}, "there is no lane 3"),
        ({"hills": [{"at": 100}, {"at": 300}]}, "the slope before this one goes on to 600"),
        ({"riders": 13}, "at most 12 horses"),
    ],
)
def test_a_faulty_course_is_named(keys, message):
    with pytest.raises(LevelError, match=message):
        course(**keys)


def test_water_that_is_too_wide_is_warned_of():
    wide = level("race", horses=[YOU], length=2000, water=[{"at": 500, "length": 300}])
    assert ["under 150 ms" in each.message for each in wide.warnings] == [True]
