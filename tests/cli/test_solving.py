"""solve, and replay with no window."""

import gzip
import json
from pathlib import Path

import pytest

from game import limits
from tests.levels.drafts import race, road


def saved(level):
    Path("level.json").write_text(json.dumps(level))
    return "level.json"


@pytest.fixture
def won(tricade):
    """Solves a level into `won.replay`, and gives the solver's JSON."""
    level = saved(road())
    ending = tricade("solve", level, "--seed", 4, "--bots", 1, "--out", "won.replay", "--json")
    assert ending.status == 0
    return ending.json


def change_replay(**changes):
    stored = json.loads(gzip.decompress(Path("won.replay").read_bytes()))
    Path("won.replay").write_bytes(gzip.compress(json.dumps(stored | changes).encode()))


def test_a_win_is_reported_and_its_replay_verifies(tricade, won):
    assert (won["verdict"], won["seed"], won["bot_games"]) == ("winnable", 4, 1)
    assert won["reason"]
    assert won["tuning"]["by_seed"][0]["window_ms"] == won["window_ms"] > 0
    ending = tricade("replay", "won.replay", "--verify", "--json")
    assert ending.status == 0
    result = ending.json
    assert (result["verified"], result["outcome"], result["ticks"]) == (True, "won", won["ticks"])
    assert f"won with {result['score']} points" in tricade("replay", "won.replay", "--verify").out


def test_the_report_helps_to_tune(tricade):
    arguments = [
        "solve",
        saved(road() | {"medals": [0.1, 60]}),
        "--seed",
        4,
        "--bots",
        1,
        "--budget",
        600,
    ]
    tuning = tricade(*arguments, "--json").json["tuning"]
    assert [each["reaction_ms"] for each in tuning["bots"]] == [180, 250, 350, 250]
    assert [each["seed"] for each in tuning["by_seed"]] == [4]
    (warning,) = tuning["warnings"]
    assert warning.startswith("Nobody can earn gold in 0.1 s")
    text = tricade(*arguments).out
    assert warning in text
    assert "gold {} s, silver {} s".format(*tuning["suggested_medals"]) in text


def test_a_pack_gets_a_curve_and_its_worst_verdict(tricade):
    Path("set").mkdir()
    levels = {"easy.json": road(pattern="."), "shut.json": road(pattern="X") | {"time_limit": 2}}
    for name, data in (
        levels | {"pack.json": {"format": 1, "name": "Set", "levels": [*levels]}}
    ).items():
        Path("set", name).write_text(json.dumps(data))
    ending = tricade("solve", "set", "--seed", 1, "--bots", 1, "--budget", 600, "--json")
    assert (ending.status, ending.json["curve"]) == (1, [0, 100])
    assert [each["verdict"] for each in ending.json["levels"]] == ["winnable", "unwinnable"]
    assert tricade("solve", "set", "--out", "won.replay").status == 2


def test_a_replay_that_does_not_match_gives_status_1(tricade, won):
    change_replay(score=999_999)
    ending = tricade("replay", "won.replay", "--verify", "--json")
    assert (ending.status, ending.json["verified"]) == (1, False)


def test_a_replay_over_a_limit_is_refused(tricade, won):
    change_replay(inputs=[[0, limits.REPLAY_HOURS * 3600 * 60 + 1]])
    refusal = "won.replay: the game is over the limit of 24 hours\n"
    assert tricade("replay", "won.replay", "--verify") == (1, "", refusal)
    Path("vast.replay").write_bytes(gzip.compress(bytes(limits.REPLAY_BYTES + 1), 1))
    assert "over the limit of 50 MB" in tricade("replay", "vast.replay", "--verify").err


def test_a_level_is_not_taken_for_a_replay(tricade):
    ending = tricade("replay", saved(road()), "--verify")
    assert ending.status == 1
    assert "not a Tricade replay" in ending.err


def test_an_unwinnable_level_gives_status_1_and_no_replay(tricade):
    ending = tricade("solve", saved(road(pattern="X")), "--out", "won.replay", "--json")
    assert (ending.status, ending.json["verdict"], ending.json["ticks"]) == (1, "unwinnable", None)
    assert not Path("won.replay").exists()


def test_running_out_of_budget_gives_status_3(tricade):
    ending = tricade("solve", "shooter/classic", "--budget", 0, "--json")
    assert (ending.status, ending.json["verdict"]) == (3, "unknown")


def test_a_result_never_overwrites_its_level(tricade):
    assert tricade("solve", saved(road()), "--out", "level.json").status == 2
    assert json.loads(Path("level.json").read_text()) == road()


def test_many_seeds_of_a_race_measure_its_fairness(tricade):
    arguments = ["solve", saved(race({}, {}, {}, length=30)), "--seeds", 60, "--seed", 1]
    result = tricade(*arguments, "--json").json
    assert [each["seed"] for each in result["results"]] == list(range(1, 61))
    assert sum(result["odds"]) == pytest.approx(1)
    assert result["chi_square"] == pytest.approx(
        sum((60 * share - 20) ** 2 / 20 for share in result["odds"])
    )
    ending = tricade(*arguments)
    assert ending.status == 0
    assert ending.out.startswith("Wins in 60 races, with seeds 1 to 60\n")
    assert f"Dead heats: {result['dead_heats']:.2%}." in ending.out
