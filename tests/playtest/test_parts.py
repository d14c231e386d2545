"""The solver and the bot, on boards with keys, switches, pipes, ice, belts and lilies."""

from dataclasses import replace
from math import inf

import pytest

from game import Action
from game.games import GAMES, solve
from game.games.frogger.fairness import short_warnings
from game.playtest import trials
from game.playtest.bots import CAREFUL, GREEDY, Style
from game.playtest.report import Budget
from game.playtest.solve import VERDICT_ONLY, Effort
from game.playtest.star_proofs import prove_stars
from tests.playtest.test_frogger import wins_unhurt
from tests.support.games import GRASS, road
from tests.support.parts import board, grass, ice, pond

FROGGER = GAMES["frogger"]
WALL = grass("#######")
PUZZLES = {
    "keys": board(grass("G######"), grass("......k"), grass("######G"), grass("k")),
    "switches": board(grass("r######"), grass("...1"), grass("######R"), grass("1")),
    "pipes": board(grass("@"), WALL, grass("&.....@"), WALL, grass("&")),
    "ice": board(grass("####.##"), ice("#....#."), ice(), grass("#.#####")),
}


def run(level, style=CAREFUL):
    return trials.play(FROGGER, level, 1, trials.Tester(style=style, patience=400), Budget(inf))


@pytest.mark.parametrize("idea", PUZZLES)
def test_the_solver_and_the_bot_work_a_puzzle_out(idea):
    level = PUZZLES[idea]
    assert wins_unhurt(level, solve(level, 1, VERDICT_ONLY))
    assert FROGGER.examiner.ideas(level) == [idea]
    assert run(level).won


@pytest.mark.parametrize("idea", ["keys", "switches", "pipes"])
def test_a_bot_that_ignores_the_puzzle_gets_nowhere(idea):
    assert not run(PUZZLES[idea], Style(ignores=idea)).won


@pytest.mark.parametrize(
    "lanes",
    [
        [grass("k"), grass("###G###")],
        [grass("1"), pond("...=")],
        [grass("###r###"), grass("###1###"), grass("###R###")],
        [grass("##.####"), ice(), grass("###.###")],
        [pond("o"), pond("......o"), grass("...F")],
    ],
    ids=["key behind its gate", "switch beyond its bridge", "shut in", "no way to stop", "lilies"],
)
def test_a_puzzle_with_no_answer_is_proved_unwinnable(lanes):
    quick = {"lily": {"extends": "lily", "sinker": {"holds": 0.2, "under": 0.1}}}
    assert solve(board(*lanes, prefabs=quick), 1, VERDICT_ONLY).verdict == "unwinnable"


def test_a_key_that_costs_a_life_is_not_called_unwinnable():
    level = board(grass("######G"), GRASS, pond("k.....+"), GRASS)
    assert solve(level, 1, VERDICT_ONLY).verdict == "unknown"
    assert solve(level.varied(lives=1), 1, VERDICT_ONLY).verdict == "unwinnable"


def test_a_pipe_past_a_lane_that_cannot_be_stood_on_is_a_way():
    level = board(grass("@"), road("X"), grass("@"))
    assert solve(level, 1, VERDICT_ONLY).verdict == "winnable"


@pytest.mark.parametrize("ticks", [1, 4, 9, 20, 30])
def test_the_way_is_shown_from_the_middle_of_a_slide_with_a_key_in_hand(ticks):
    level = board(grass("G######"), GRASS, ice("...k"), ice(), chaser={"speed": 1})
    played = bytes([Action.UP.value]) + bytes(ticks)
    report = solve(level, 1, VERDICT_ONLY, played)
    assert report.reason.startswith("a route wins")
    assert wins_unhurt(level, report, played)


def test_a_belt_leaves_a_window_though_a_late_hop_lands_elsewhere_on_it():
    level = board(grass("#...###"), {"type": "belt", "direction": "left", "speed": 1})
    assert solve(level, 1, Effort(bots=0)).window_ms >= 150


@pytest.mark.parametrize(
    ("lanes", "seconds", "proved"),
    [
        ([grass("c.....c")], 1, [True, True, True]),
        ([grass("c#"), grass("#")], 0.1, [True, False, False]),
    ],
)
def test_a_star_is_proved_only_by_a_game_that_earns_it(lanes, seconds, proved):
    stars = [{"goal": "finish"}, {"goal": "coins"}, {"goal": "time", "target": seconds}]
    level, effort = board(*lanes, stars=stars), Effort(seconds=1, bots=0, window=False)
    found = prove_stars(FROGGER, level, solve(level, 1, VERDICT_ONLY), effort)
    assert [star.earned for star in found] == proved


def test_coins_are_proved_by_the_planning_bot_where_the_search_finds_no_route():
    game = replace(FROGGER, search=lambda *_: None)
    level = board(grass("c.....c"), GRASS, stars=[{"goal": "coins"}])
    (star,) = prove_stars(game, level, solve(level, 1, VERDICT_ONLY), VERDICT_ONLY)
    assert star.earned


def test_only_a_greedy_bot_goes_for_coins():
    level = board(grass("c.....c"), GRASS)
    assert run(level, GREEDY).score - run(level).score == 1000


def test_the_bot_keeps_time_with_presses():
    level = board(*[grass("###P###"), GRASS, grass("###p###"), GRASS] * 4)
    assert run(level).deaths == ()
    assert run(level, Style(ignores="presses")).deaths


def test_what_kills_without_400_ms_of_warning_is_named():
    sudden = {"extends": "press", "cycle": [{"seconds": 1}, {"seconds": 1, "tag": "hazard"}]}
    rats = {"type": "grass", "spawn": "rat", "speed": 7}
    level = board(grass("P"), rats, prefabs={"press": sudden}, darkness=90)
    assert list(short_warnings(level)) == [
        "lanes[1]: `press` gives 0 ms of warning",
        "lanes[2]: `rat` gives 350 ms of warning",
    ]
    assert list(short_warnings(board(grass("P"), rats))) == []


@pytest.mark.parametrize(("holds", "is_fair"), [(5, True), (1, False)])
def test_a_lily_that_drifts_can_be_ridden_only_until_it_sinks(holds, is_fair):
    stream = {"type": "river", "spawn": "lily", "direction": "right", "pattern": "X..", "speed": 2}
    lily = {"extends": "lily", "sinker": {"holds": holds}}
    level = board(grass("######."), stream, grass("S######"), prefabs={"lily": lily})
    assert (FROGGER.examiner.unfair(level, 1, Budget(inf)) == []) is is_fair
