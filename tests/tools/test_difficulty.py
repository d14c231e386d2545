import json
from types import SimpleNamespace

import pytest

from tests.levels.drafts import road
from tools.difficulty import lab, measures
from tools.difficulty.command import main

MEADOW = {
    "format": 1,
    "game": "frogger",
    "name": "Meadow",
    "columns": 5,
    "medals": [98, 99],
    "lanes": [{"type": "goal", "pattern": "X"}, {"type": "grass"}, {"type": "grass"}],
}


@pytest.fixture
def measure(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(lab, "CACHE", tmp_path / "cache")

    def run(level, *arguments):
        run.path.write_text(json.dumps(level) + "// Mine.\n")
        status = main([str(run.path), "--seeds", "2", *arguments])
        return status, " ".join(capsys.readouterr().out.split())

    run.path = tmp_path / "level.json"
    return run


def test_a_level_that_is_won_blind_fails(measure):
    status, out = measure(MEADOW, "--only", "blind,solve")
    assert status == 1
    assert "ok Solved 2/2" in out
    assert "FAIL Blind play wins holding up wins on seed 1" in out


def test_a_seed_that_cannot_be_won_is_named_and_gets_no_medals(measure):
    status, out = measure(MEADOW | {"time_limit": 0.1}, "--only", "solve,fair", "--write-medals")
    assert status == 1
    assert "seed 1: unwinnable" in out
    assert "FAIL Fair" in out
    assert "[98, 99]" in measure.path.read_text()


def test_medals_are_written_only_when_asked_for_and_the_layout_is_kept(measure):
    assert "suggested medals [1, 2]" in measure(MEADOW, "--only", "skill")[1]
    before = measure.path.read_text()
    assert "[98, 99]" in before
    measure(MEADOW, "--only", "skill", "--write-medals")
    assert measure.path.read_text() == before.replace("[98, 99]", "[1, 2]")


def test_the_bots_alone_say_nothing_of_the_solver(measure):
    assert "found no win" not in measure(MEADOW, "--only", "skill")[1]


def test_games_are_played_again_only_when_the_play_changes(measure, monkeypatch):
    first = measure(MEADOW, "--only", "climb")
    monkeypatch.setattr(lab, "play", lambda *_: pytest.fail("played again"))
    assert measure(MEADOW | {"name": "Lawn"}, "--only", "climb") == first
    with pytest.raises(pytest.fail.Exception):
        measure(MEADOW | {"columns": 7}, "--only", "climb")


def test_markdown_has_a_row_a_level(measure):
    out = measure(MEADOW | {"notes": ["Hop | hop"]}, "--only", "climb", "--markdown")[1]
    assert "| Level | Idea | 250 ms wins | Lives lost |" in out
    assert "| `level` | Hop \\| hop | 100% | 0.00 |" in out


def test_greed_must_both_pay_and_cost(measure):
    assert "FAIL Greed" in measure(road(), "--only", "greed")[1]


@pytest.mark.parametrize(
    ("rates", "fault"),
    [
        ([0.9, 0.6, 0.4], ""),
        ([0.9, 0.5, 0.4], "level 2 is a wall"),
        ([0.6, 0.5, 0.4], "the first is too hard"),
        ([0.9, 0.8, 0.7], "the last is too easy"),
        ([0.8, 0.5, 0.2], "the last is too hard"),
    ],
)
def test_a_pack_must_climb_with_no_wall(rates, fault):
    labs = [SimpleNamespace(showing=lambda _, r=r: SimpleNamespace(win_rate=r)) for r in rates]
    assert measures.it_climbs(labs)[2:] == (not fault, fault)


@pytest.mark.parametrize(
    "arguments",
    [["chess"], ["--seeds", "0"], ["--only", "luck"], ["race/classic"], ["race", "--level", "zz"]],
)
def test_wrong_usage_is_refused(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
