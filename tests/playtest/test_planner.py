from dataclasses import replace

import pytest

from game import load_level
from game.games import GAMES, solve
from game.playtest import solve as solver
from game.playtest.odds import chi_square, shares
from game.playtest.solve import VERDICT_ONLY, Effort
from game.playtest.star_proofs import has_stars_to_prove, prove_stars
from tests.support.games import column, cues, derby, play_inputs, race, shooter, start, until, wave
from tests.support.showcase import showcase
from tests.support.stages import stage


@pytest.mark.parametrize("name", ["classic-shooter", "armada", "derby"])
def test_a_planning_bot_finds_inputs_that_win_in_a_fresh_simulation(name):
    report = solve(showcase(name), 3, VERDICT_ONLY)
    events = cues(play_inputs(start(showcase(name), 3), report.inputs))
    assert (report.verdict, events[-1]) == ("winnable", "win")
    assert ("hurt" in events) == ("lost lives" in report.reason)


@pytest.mark.parametrize(
    "level",
    [
        lambda: shooter(wave(column(lives=9_999)), prefabs={"hero": {"weapon": False}}),
        lambda: derby(100, prefabs={"horse": {"gallop": {"canter": 5, "sprint": 5, "plod": 5}}}),
    ],
    ids=["unarmed", "outpaced"],
)
def test_a_planner_that_fails_says_unknown_and_never_unwinnable(level):
    report = solve(level(), 1, Effort(seconds=0.3, bots=0))
    assert (report.verdict, report.inputs, report.ticks) == ("unknown", b"", None)


@pytest.mark.parametrize("game", ["frogger", "shooter", "race"])
def test_with_no_budget_the_verdict_is_unknown(game):
    report = solve(load_level(f"{game}/classic"), 1, Effort(seconds=0))
    assert (report.verdict, "budget" in report.reason) == ("unknown", True)


@pytest.mark.parametrize(
    ("name", "far"), [("treadmill", "12 lanes"), ("endless-armada", "2 waves")]
)
def test_an_endless_level_is_sampled_and_has_no_verdict(name, far):
    game = GAMES[showcase(name).game]
    game = replace(game, milestone=game.milestone._replace(amount=int(far.split()[0])))
    report = solver.solve(game, showcase(name), 1, VERDICT_ONLY)
    assert (report.verdict, report.ticks) == ("unknown", None)
    assert report.reason.endswith(f"got through {far}")
    assert "lose" not in cues(play_inputs(start(showcase(name)), report.inputs))


def test_a_plain_race_gets_odds_and_the_winners_of_its_own_seed():
    level = race(3, length=60)
    report = solve(level, 5, Effort(races=150))
    sim = start(level, 5)
    until(sim, "finish")
    assert (report.winners, report.ticks) == (sim.frame().winners, sim.frame().tick)
    assert (report.races, sum(report.odds)) == (150, pytest.approx(1))
    assert report.odds == pytest.approx([1 / 3] * 3, abs=0.12)


def test_a_dead_heat_is_shared():
    assert shares([(1,), (1, 3)], lanes=3) == (0.75, 0, 0.25)


def test_chi_square_is_that_of_the_textbook():
    assert chi_square([0.6, 0.4], races=100) == pytest.approx(4)


@pytest.mark.parametrize(("score", "proved"), [(500, True), (5_000, False)])
def test_a_shooters_star_that_needs_gems_is_proved_by_a_greedy_win(score, proved):
    gems = {"at": 0, "spawn": "gem", "count": 3, "every": 0.3, "y": 10, "flight_time": 4}
    waves = [{"spawns": [gems, {"at": 4, "spawn": "dart", "flight_time": 2}]}]
    level = stage(waves=waves, stars=[{"goal": "score", "target": score}])
    win = solve(level, 1, VERDICT_ONLY)
    careful = start(level, 1)
    play_inputs(careful, win.inputs)
    assert careful.frame().players[0].score < 500
    assert has_stars_to_prove(GAMES["shooter"], level)
    [star] = prove_stars(GAMES["shooter"], level, win, VERDICT_ONLY)
    assert star.earned == proved
