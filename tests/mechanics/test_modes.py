"""A chaser, rounds, and an endless run through several themes."""

from game import Action, Simulation, load_level
from tests.support.games import (
    GRASS,
    causes,
    cues,
    frog_cell,
    homes,
    hop,
    level,
    only,
    play,
    reading,
    road,
    start,
    the,
    things,
    until,
)
from tests.support.parts import LEGEND, board, grass

UP, LEFT = Action.UP, Action.LEFT
CHASED = {"chaser": {"speed": 2, "leash": 3}}


def test_a_chaser_waits_for_the_first_hop_and_again_after_a_lost_life():
    sim = start(board(*[GRASS] * 3, **CHASED))
    assert causes(play(sim, 200)) == []
    events = [*sim.step(LEFT), *until(sim, "hurt")]
    assert (causes(events), events[-1].tick) == (["chaser"], 200 + 90)
    assert causes(play(sim, 200)) == []
    assert reading(sim.frame(), "chaser").value == 90


def test_a_chaser_keeps_within_its_leash_of_the_last_frog():
    slow = board(*[GRASS] * 12, chaser={"speed": 0.01, "leash": 3})
    alone, pair = Simulation(slow, 1), Simulation(slow, 1, players=2)
    for sim in (alone, pair):
        hop(sim, *[UP] * 10)
        assert causes(play(sim, 200)) == []
    assert the(pair, "flood").y - the(alone, "flood").y > 9 * 30


def test_the_last_home_starts_a_faster_round_with_the_lives_and_score_kept():
    quiet = road("X" + "." * 60, "left") | {"place": "c"}
    changing = quiet | {"later": [{"round": 3, **grass("#")}]}
    sim = start(board(changing, goal=homes("...X..."), rounds={"ramp": 50}))
    hop(sim, UP, UP)
    score = sim.frame().score
    assert "hop" not in cues(until(sim, "round", UP))
    before = the(sim, "car").x
    sim.step()
    assert before - the(sim, "car").x == 0.75
    assert (sim.frame().score, sim.frame().lives, things(sim, "tenant")) == (score, 3, [])
    hop(sim, UP, UP)
    assert only(until(sim, "round"), "round")[0].detail == "3"
    assert (len(things(sim, "rock")), things(sim, "car", "coin")) == (1, [])


def test_a_new_round_sends_every_frog_back():
    sim = Simulation(board(GRASS, goal=homes(".X....."), rounds={}), 1, players=2)
    for actions in [(UP, UP), *[()] * 7, (UP,)]:
        sim.step(*actions)
    until(sim, "round")
    assert {each.centre[1] for each in things(sim, "frog")} == {75}


def endless(*lanes, **keys):
    return level("frogger", columns=7, legend=LEGEND, lanes=list(lanes), endless=keys)


def test_an_endless_run_gives_each_theme_its_turn_and_counts_the_rows():
    themes = ({"type": "grass", "theme": each} for each in ("factory", "winter", "marsh"))
    sim, seen = start(endless(*themes, stay=5, creep=0)), {}
    for _ in range(10):
        hop(sim, UP)
        seen |= {each.look.lane: each.look.sprite[0] for each in sim.frame().scenery}
    assert "".join(seen[lane] for lane in range(1, 17)) == "mmmmmwwwwwfffffm"
    assert reading(sim.frame(), "rows").value == 10


def test_pipes_link_only_within_their_stretch_of_an_endless_run():
    sim = start(endless(grass("...@"), grass("#######"), grass("...@"), GRASS, creep=0))
    for _ in range(4):
        assert len(only(hop(sim, UP, UP), "pipe")) == 2
        play(sim, 40)
    assert (reading(sim.frame(), "rows").value, frog_cell(sim)[0]) == (16, 3)


def test_the_expedition_goes_through_the_four_worlds():
    spec = load_level("frogger/expedition").spec
    themes = dict.fromkeys(lane.theme or spec.theme for lane in reversed(spec.lanes))
    assert list(themes) == ["marsh", "winter", "factory", "night_city"]


def test_the_first_hop_of_the_expedition_is_safe_whenever_it_is_made():
    expedition = load_level("frogger/expedition")
    for seed in range(1, 21):
        sim = Simulation(expedition, seed)
        play(sim, seed)
        row = frog_cell(sim)[1]
        assert (causes(hop(sim, UP)), frog_cell(sim)[1]) == ([], row - 1), seed
