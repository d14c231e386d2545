"""levels, check, new and schema."""

import shutil
from pathlib import Path

import pytest

from game import LevelError, load_level
from game.games import bundled_levels
from game.levels.catalog import user_folder
from game.version import VERSION

SAMPLES = Path(__file__).parents[1] / "samples/levels"
BROKEN = SAMPLES / "inputs/two-mistakes.json"


def test_the_bundled_levels_check_clean(tricade):
    assert tricade("check") == (0, "", f"Checked {len(bundled_levels())} levels: all fine.\n")


def test_check_prints_the_text_of_the_level_error(tricade):
    with pytest.raises(LevelError) as caught:
        load_level(BROKEN)
    tally = "Checked 1 level: 2 errors, 0 warnings.\n"
    assert tricade("check", BROKEN) == (1, f"{caught.value}\n", tally)


def test_check_gives_json_counted_from_one(tricade):
    ending = tricade("check", BROKEN, "--json")
    assert ending.status == 1
    assert ending.json[0] == {
        "file": str(BROKEN),
        "line": 9,
        "column": 38,
        "field": "lanes[1].sped",
        "severity": "error",
        "message": "`sped` is not a key; did you mean `speed`?",
    }
    assert tricade("check", "race/classic", "--json") == (0, "[]\n", "")


def test_check_goes_through_folders_and_on_past_a_missing_file(tricade):
    found = tricade("check", "gone.json", SAMPLES, BROKEN, "--json").json
    assert [Path(each["file"]).stem for each in found] == [
        "gone",
        "cluster-bullet",
        "missing-comma",
        "repeated-key",
        *["two-mistakes"] * 2,
    ]


def test_a_warning_does_not_fail_the_check(tricade):
    text = (SAMPLES / "v1/race.json").read_bytes().replace(b'"Comet"', b'"Comet", "flip": true')
    Path("mine.json").write_bytes(text)
    ending = tricade("check", "mine.json")
    assert ending.status == 0
    assert "warning: horses[0].flip" in ending.out


def test_levels_lists_the_bundled_ones_and_the_users_that_load(tricade):
    tricade("new", "race", user_folder() / "mine.json")
    shutil.copy(BROKEN, user_folder())
    ending = tricade("levels", "--json")
    rows = {row["id"]: row for row in ending.json}
    assert list(rows) == [*bundled_levels(), str(user_folder() / "mine.json")]
    assert rows["frogger/classic"] == {
        "id": "frogger/classic",
        "game": "frogger",
        "name": load_level("frogger/classic").name,
        "path": str(bundled_levels()["frogger/classic"]),
        "endless": False,
        "pack": None,
    }
    assert rows["shooter/endless"]["endless"]
    assert ending.status == 0
    assert "two-mistakes.json is left out" in ending.err


def test_levels_says_where_the_users_own_go(tricade):
    assert str(user_folder()) in tricade("levels").err


def test_a_new_level_checks_clean_beside_the_schema_that_is_printed(tricade):
    assert tricade("new", "Frogger", "my level.json").status == 0
    assert tricade("check", ".") == (0, "", "Checked 1 level: all fine.\n")
    assert tricade("schema").out == Path("tricade.schema.json").read_text("utf-8")


def test_new_never_overwrites(tricade):
    Path("mine.json").write_text("precious")
    refusal = "mine.json: this already exists, and was left as it is\n"
    assert tricade("new", "race", "mine.json") == (1, "", refusal)
    assert Path("mine.json").read_text() == "precious"


@pytest.mark.parametrize("command", ["play", "solve", "preview --out a.png"])
def test_every_command_reports_a_broken_level_as_check_does(tricade, command):
    assert tricade(*command.split(), BROKEN) == (1, "", tricade("check", BROKEN).out)


def test_the_version_is_printed(tricade):
    assert tricade("--version") == (0, f"Tricade {VERSION}\n", "")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("chek", "check"),
        ("new pong a.json", "pong"),
        ("new race", "Missing"),
        ("check --jsn", "--json"),
        ("frogger --rows 501", "over the limit of 500 lanes"),
        ("frogger --columns 201", "over the limit of 200 columns"),
        ("frogger --rows 2", "the least is 3"),
        ("shooter --seed -1", "--seed"),
        ("--seed 1 shooter", "after the command's name"),
        ("preview race/classic --out a.jpg", ".png or .gif"),
        ("solve race/classic --budget nan", "--budget"),
    ],
)
def test_wrong_usage_gives_status_2_and_the_cause(tricade, line, words):
    ending = tricade(*line.split())
    assert (ending.status, ending.out) == (2, "")
    assert words in ending.err
