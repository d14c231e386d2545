"""What a legend places: ice, belts, locks, switches, pipes, lilies, coins, flags and signs."""

import pytest

from game import Action, Simulation
from tests.support.games import (
    CELL,
    GRASS,
    HOP_TICKS,
    causes,
    cell_of,
    cues,
    frog_cell,
    homes,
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
)
from tests.support.parts import board, grass, ice, pond

UP, DOWN, LEFT, RIGHT, NONE = Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.NONE


def cells(sim):
    frame = sim.frame()
    return [cell_of(frame.seated(seat.seat)) for seat in frame.players if frame.seated(seat.seat)]


def together(sim, *actions):
    return [*sim.step(*actions), *play(sim, HOP_TICKS - 1)]


def test_a_character_is_a_cell_and_its_case_counts():
    sim = start(board(grass("k....G#"), grass(".g....."), legend={"g": "truck"}))
    assert [(each.kind, cell_of(each)) for each in things(sim, "key", "gate", "rock")] == [
        ("key", (0, 1)),
        ("gate", (5, 1)),
        ("rock", (6, 1)),
    ]
    assert the(sim, "truck").centre[0] == 2 * CELL


@pytest.mark.parametrize(
    ("lanes", "stops_at"),
    [
        ([GRASS, ice(), ice()], (3, 1)),
        ([ice("...#"), ice(), ice()], (3, 2)),
        ([ice("...+"), ice()], (3, 1)),
    ],
    ids=["other ground", "something solid", "a patch"],
)
def test_a_slide_goes_on_unsteered_until_it_is_stopped(lanes, stops_at):
    sim = start(board(*lanes))
    sim.step(UP)
    play(sim, 6 * (len(lanes) - stops_at[1]), LEFT)
    play(sim, 30)
    assert frog_cell(sim) == stops_at
    assert the(sim, "frog").look.state == ""


def test_a_slide_stops_unhurt_at_the_edge():
    sim = start(board(grass("#######"), ice()))
    events = [*hop(sim, UP, RIGHT), *play(sim, 40)]
    assert (frog_cell(sim), causes(events)) == ((6, 2), [])


def test_a_slide_cannot_pass_through_a_hazard_nor_go_on_after_it():
    sim = start(board(GRASS, ice(), ice("...O"), ice()))
    assert causes([*hop(sim, UP), *play(sim, 30)]) == ["water"]
    assert frog_cell(sim) == (3, 5)


def test_a_belt_carries_the_frog_at_its_speed_and_off_the_edge():
    sim = start(board({"type": "belt", "direction": "left", "speed": 2}))
    sim.step(UP)
    play(sim, 60)
    assert the(sim, "frog").centre[0] == 1.5 * CELL
    assert causes(until(sim, "hurt")) == ["edge"]


def test_something_solid_holds_the_frog_back_on_a_belt():
    sim = start(board({"type": "belt", "direction": "right", "place": ".....#"}))
    assert causes([*hop(sim, UP), *play(sim, 300)]) == []
    assert frog_cell(sim) == (4, 1)


def test_a_gate_is_solid_until_a_key_is_spent_on_it():
    sim = start(board(grass("###G###"), grass("###G###"), grass("k.k")))
    assert "bump" in cues(hop(sim, UP, UP))
    hop(sim, LEFT, RIGHT)
    assert reading(sim.frame(), "keys").value == 1
    assert cues(hop(sim, UP))[:2] == ["unlock", "hop"]
    assert (frog_cell(sim), len(things(sim, "gate"))) == ((3, 2), 1)
    assert "bump" in cues(hop(sim, UP))


def test_a_key_is_kept_through_a_lost_life():
    sim = start(board(grass("G"), pond("."), grass("...k")))
    assert causes(hop(sim, UP, UP)) == ["water"]
    assert reading(sim.frame(), "keys").value == 1


def test_a_key_goes_to_one_frog_and_is_handed_on_when_that_one_is_out():
    sim = Simulation(board(grass("G"), pond("."), grass(".k"), lives=1), 1, players=2)
    together(sim, UP, NONE)
    first, second = (seat.id for seat in sim.frame().players)
    assert [each.entity for each in sim.frame().gauges if each.name == "keys"] == [first]
    together(sim, UP, NONE)
    assert [each.entity for each in sim.frame().gauges if each.name == "keys"] == [second]


def test_a_switch_works_its_own_colour_once_for_each_landing():
    sim = start(board(grass("Rr=U2"), grass("...1")))

    def states():
        kinds = ("red_gate", "open_red_gate", "red_bridge", "blue_gate")
        return [the(sim, kind).look.tag for kind in kinds]

    hop(sim, UP)
    play(sim, 30)
    assert states() == ["none", "solid", "float", "solid"]
    hop(sim, DOWN, UP)
    assert states() == ["solid", "none", "none", "solid"]


def test_a_bridge_bears_the_frog_only_while_it_is_open():
    level = board(pond("...="), grass("..1"))
    assert causes(hop(start(level), UP, UP)) == ["water"]
    assert cues(hop(start(level), UP, LEFT, RIGHT, UP, UP))[-1] == "win"


def test_two_frogs_who_land_on_switches_at_once_do_not_undo_each_other():
    sim = Simulation(board(grass("R"), grass(".1...1.")), 1, players=2)
    assert len(only(together(sim, UP, UP), "switch")) == 1
    assert the(sim, "red_gate").look.state == "open"


def test_a_pipe_comes_out_at_the_other_of_its_colour_and_stays_there():
    sim = start(board(grass("&....@"), grass("#######"), grass("&..@")))
    events = [*hop(sim, UP), *play(sim, 30)]
    assert (frog_cell(sim), [each.detail for each in only(events, "pipe")]) == (
        (5, 1),
        ["in", "out"],
    )
    assert sim.frame().score == 30
    hop(sim, LEFT, RIGHT)
    assert frog_cell(sim) == (3, 3)


def test_a_lily_sinks_after_it_is_stood_on_and_comes_back():
    sim = start(board(pond("...o")))
    play(sim, 200)
    events = [*sim.step(UP), *until(sim, "surface")]
    assert [ticks_of(events, cue) for cue in ("sink", "hurt", "surface")] == [[291], [291], [381]]
    assert causes(hop(sim, UP)) == []


def test_a_river_with_a_place_is_still_unless_it_speaks_of_traffic():
    assert things(start(board(pond("o"))), "log") == []
    assert things(start(board(pond("o") | {"speed": 1})), "log")


def test_a_coin_goes_to_one_frog_and_a_purse_may_buy_a_life():
    level = board(grass("c.c"), grass(".S.S"), prefabs={"frog": {"purse": 1}}, lives=2)
    sim = Simulation(level, 1, players=2)
    together(sim, UP, UP)
    assert len(only(together(sim, RIGHT, LEFT), "coin")) == 1
    assert [each.lives for each in sim.frame().players] == [3, 2]
    assert [each[2:4] for each in sim.frame().gauges if each.name == "coins"] == [(1, 2), (0, 2)]


def test_every_frog_starts_again_from_the_last_flag_raised():
    sim = Simulation(board(pond("."), grass(".F")), 1, players=2)
    together(sim, UP, UP)
    assert causes(together(sim, NONE, UP)) == ["water"]
    assert (cells(sim), the(sim, "flag").look.state) == ([(1, 2), (1, 2)], "raised")


def test_filling_a_home_lowers_the_flags():
    sim = start(board(grass("...F"), goal=homes("X..X...")))
    hop(sim, UP, UP)
    assert (frog_cell(sim), the(sim, "flag").look.state) == ((3, 2), "")
    assert causes(hop(sim, LEFT, UP, UP)) == ["pit"]
    assert frog_cell(sim) == (3, 2)


def test_frogs_begin_on_the_starts_and_then_beside_the_last():
    sim = Simulation(board(grass("S"), grass("....#S#")), 1, players=4)
    assert cells(sim) == [(0, 1), (5, 2), (3, 2), (2, 2)]
    assert things(sim, "start") == []


def test_a_sign_is_read_from_nearby():
    sim = start(board(grass("...?") | {"text": "Mind the Gap"}, GRASS, GRASS))
    assert reading(sim.frame(), "sign").text == ""
    hop(sim, UP)
    assert reading(sim.frame(), "sign").text == "Mind the Gap"


def test_presses_warn_and_take_turns():
    sim = start(board(grass("..pP")))
    events = [*hop(sim, UP), *until(sim, "hurt")]
    assert (ticks_of(events, "slam"), ticks_of(events, "hurt")) == ([37, 109], [109])


def test_lights_are_in_the_frame_only_where_something_is_dark():
    lit, dark = (start(board(road("X" + "." * 20), darkness=each)).frame() for each in (0, 80))
    assert [each for each in lit.gauges if each.name in ("dark", "light")] == []
    assert reading(dark, "dark").value == 80
    assert {each[2:4] for each in dark.gauges if each.name == "light"} == {(75, 0), (0, 105)}
