import gc
from dataclasses import replace
from pathlib import Path

import esper
import pytest

from game import Action, load_level
from game.games import GAMES, solve
from game.games.frogger.solver import tape
from game.games.frogger.variations import classic_frogger
from game.playtest.report import Budget
from game.playtest.solve import VERDICT_ONLY, Effort
from game.replay.replay import verify
from game.replay.timeline import record
from tests.support.games import (
    GRASS,
    HOP_TICKS,
    cues,
    frogger,
    homes,
    only,
    play_inputs,
    river,
    road,
    start,
)
from tests.support.showcase import GUNSLINGER, showcase

WINDOW_TOO = Effort(bots=0)
JAM = {"type": "road", "gap": [0, 1], "speed": 30}
HEDGE = {"type": "grass", "pattern": "X"}


def wins_unhurt(level, report, played=b""):
    events = cues(play_inputs(start(level, report.seed), played + report.inputs))
    return (report.verdict, events[-1], "hurt" in events) == ("winnable", "win", False)


@pytest.mark.parametrize("seed", range(8))
def test_the_classic_is_won_without_losing_a_life(seed):
    level = load_level("frogger/classic")
    assert wins_unhurt(level, solve(level, seed, VERDICT_ONLY))


@pytest.mark.parametrize(("rows", "columns"), [(3, 3), (30, 3), (4, 60)])
def test_so_is_the_classic_at_other_sizes(rows, columns):
    level = classic_frogger(rows, columns)
    assert wins_unhurt(level, solve(level, 1, VERDICT_ONLY))


def test_a_win_makes_a_replay_that_verifies():
    level = showcase("pond")
    report = solve(level, 1, VERDICT_ONLY)
    result = verify(record(level, 1, report.inputs))
    assert (result.outcome, result.ticks, result.differs_at) == ("won", report.ticks, None)


def test_par_on_an_empty_board_is_its_hops():
    report = solve(frogger(GRASS, GRASS), 1, VERDICT_ONLY)
    assert report.ticks == 2 * HOP_TICKS + 1
    assert report.figures() == ["par 0.3 s"]


def test_five_homes_are_five_crossings_each_with_a_line_on_the_map():
    level = frogger(river("XXX."), road("X..."), goal=homes(".X."), columns=15, time_limit=20)
    report = solve(level, 1, VERDICT_ONLY)
    assert wins_unhurt(level, report)
    assert len(only(play_inputs(start(level), report.inputs), "home")) == 5
    assert sorted(line[-1] for line in report.route if line) == [
        (45 + 90 * home, 15) for home in range(5)
    ]


@pytest.mark.parametrize(
    "lane",
    [road("X"), road("X.", speed=20), river("."), HEDGE],
    ids=["full road", "too fast", "open water", "hedge"],
)
def test_a_lane_that_can_never_be_stood_on_is_named(lane):
    unpredictable = {"type": "road", "gap": [2, 9]}
    report = solve(frogger(GRASS, lane, unpredictable), 1)
    assert (report.verdict, report.lane, report.ticks, report.inputs) == (
        "unwinnable",
        3,
        None,
        b"",
    )
    assert report.reason == f"lane 3 ({lane['type']}, `lanes[2]`) can never be stood on"


def test_a_clock_too_short_names_the_lane_that_the_frog_does_not_get_to():
    report = solve(frogger(*[GRASS] * 6, time_limit=0.4), 1)
    assert (report.verdict, report.lane) == ("unwinnable", 4)
    assert "time limit of 0.4 s" in report.reason


@pytest.mark.parametrize(("ticks", "verdict"), [(16, "unwinnable"), (17, "winnable")])
def test_the_time_limit_is_judged_to_the_tick(ticks, verdict):
    assert solve(frogger(GRASS, GRASS, time_limit=ticks / 60), 1, VERDICT_ONLY).verdict == verdict


def test_logs_that_never_line_up_are_ruled_out_by_their_period():
    report = solve(frogger(river("X..", speed=3), river(".X.", speed=3)), 1)
    assert (report.verdict, report.lane) == ("unwinnable", 2)
    assert "repeats every 1 s" in report.reason


def test_random_traffic_with_no_clock_proves_nothing_however_hopeless():
    report = solve(frogger(JAM), 1, Effort(seconds=0.2))
    assert report.verdict == "unknown"
    assert "ran out of budget (0.2 s" in report.reason


def test_the_search_gives_up_before_it_fills_memory(monkeypatch):
    monkeypatch.setattr(tape, "MOST_RECORDS", 2_000)
    assert "or its memory" in solve(frogger(JAM), 1, Effort(seconds=3600)).reason


def test_failing_to_chain_the_homes_proves_nothing():
    walled_in = {"type": "grass", "pattern": "...XXXX"}
    level = frogger(walled_in, goal=homes(".X...X."), time_limit=3)
    report = solve(level, 1, VERDICT_ONLY)
    assert report.verdict == "unknown"
    assert "filled 1 of the homes" in report.reason


def test_a_wall_is_no_proof_against_a_frog_that_shoots():
    level = frogger(HEDGE | {"spawn": "crate"}, player="gunslinger", prefabs=GUNSLINGER)
    assert solve(level, 1, Effort(seconds=0.5, bots=0)).verdict != "unwinnable"


def test_fast_traffic_leaves_a_tighter_window():
    easy, hard = (solve(frogger(road("X..", speed=each)), 1, WINDOW_TOO) for each in (1, 7))
    assert (easy.window, easy.window_ms) == (30, 500)
    assert 1 <= hard.window <= 6


def test_lateness_does_not_add_up_over_opposite_belts():
    belts = [{"type": "belt", "direction": way, "speed": 2.5} for way in ("left", "right", "left")]
    assert solve(frogger(*belts), 1, WINDOW_TOO).window_ms >= 150


def test_the_search_keeps_its_way_once_a_switch_shuts_what_began_open():
    level = load_level("factory/04-either-or")
    assert GAMES["frogger"].examiner.unfair(level, 1, Budget(120)) == []


def test_bots_win_an_empty_board_and_die_on_a_hard_one():
    effort = Effort(bots=3, window=False)
    empty = solve(frogger(GRASS), 1, effort)
    assert (empty.bots.deaths, empty.figures()[-1]) == ((), "bots won 3 of 3")
    hard = solve(frogger(*[road("X...", speed=9), GRASS] * 4, time_limit=5), 1, effort)
    assert hard.bots.wins < hard.bots.games == 3
    assert hard.bots.deaths


@pytest.mark.parametrize("waited", [0, 3, 40])
def test_a_stuck_player_is_shown_the_way_from_where_they_are(waited):
    level = frogger(road("X..."), river("XXXXXXX."), time_limit=10)
    played = bytes([Action.UP.value]) + bytes(waited)
    assert wins_unhurt(level, solve(level, 1, VERDICT_ONLY, played), played)


def test_there_is_no_way_on_from_a_game_that_is_over():
    report = solve(frogger(), 1, played=bytes([Action.UP.value]))
    assert (report.verdict, report.reason) == ("unknown", "the game is already over")


def test_the_same_seed_gets_the_same_report():
    level, effort = load_level("frogger/classic"), Effort(bots=1)
    assert solve(level, 2, effort) == solve(level, 2, effort)


FAULTS = Path(__file__).parents[1] / "samples/levels/faults"


def test_a_board_that_only_a_later_life_can_cross_is_not_called_unwinnable():
    level = load_level(FAULTS / "later-life.json")
    report = solve(level, 1, replace(VERDICT_ONLY, seconds=600))
    assert (report.verdict, "later life" in report.reason) == ("unknown", True)
    assert solve(level.varied(lives=1), 1, VERDICT_ONLY).verdict == "unwinnable"


def test_a_way_between_cells_is_found_where_the_ground_does_not_settle_the_frog():
    assert solve(load_level(FAULTS / "between-cells.json"), 1, VERDICT_ONLY).verdict == "winnable"


@pytest.mark.parametrize(
    "prefabs",
    [
        {"frog": {"morph": "hero"}},
        {"car": {"loot": "fly"}},
        {"road": {"collider": {"tag": "enemy"}}},
    ],
    ids=["on the player", "on traffic", "a tag"],
)
def test_nothing_is_proved_of_a_level_with_what_no_mechanic_vouches_for(prefabs):
    effort = Effort(seconds=0.5, bots=0, window=False)
    assert solve(frogger(road("X")), 1, VERDICT_ONLY).verdict == "unwinnable"
    assert solve(frogger(road("X"), prefabs=prefabs), 1, effort).verdict == "unknown"


def test_solving_again_and_again_leaves_no_worlds_behind():
    def worlds_after_solving():
        solve(load_level("frogger/classic"), 1, VERDICT_ONLY)
        gc.collect()
        return len(esper.list_worlds())

    assert worlds_after_solving() >= worlds_after_solving()
