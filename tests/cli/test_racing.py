"""`tricade race` with no window."""

import csv
from pathlib import Path

import pytest
from PIL import Image

NAMES = Path(__file__).parents[1] / "samples/names"


@pytest.fixture
def race(tricade):
    return lambda *arguments: tricade("race", "--headless", *arguments)


def test_the_result_is_json_that_its_seed_repeats(race):
    result = race("--json").json
    assert list(result) == ["seed", "horses", "winners", "order"]
    assert sorted(result["order"]) == [1, 2, 3, 4, 5, 6]
    assert result["winners"] == result["order"][: len(result["winners"])]
    assert race("--json", "--seed", result["seed"]).json == result


def test_the_text_names_the_winner_then_the_order_and_the_seed(race):
    result = race("Ann", "Bo", "Ann", "--seed", 3, "--json").json
    assert result["horses"] == ["Ann", "Bo", "Ann"]
    caption, *places, seed = race("Ann", "Bo", "Ann", "--seed", 3).out.splitlines()
    assert result["horses"][result["winners"][0] - 1] in caption
    assert [line.split()[1] for line in places] == [f"#{number}" for number in result["order"]]
    assert seed == "Seed 3"


def test_horses_beyond_the_names_get_names_of_their_own(race):
    horses = race("comet", "--horses", 9, "--json").json["horses"]
    assert len({name.casefold() for name in horses}) == 9


def test_typed_names_stay_text_when_printed_and_exported(race):
    typed = NAMES / "names-typed.txt"
    names = [line.strip() for line in typed.read_text("utf-8-sig").splitlines() if line.strip()]
    assert race("--names", typed, "--json").json["horses"] == names
    assert len(names) == 6
    printed = race("--names", typed, "--csv", "out.csv").out
    assert all(f" {name}\n" in printed for name in [*names, "[bold]Star"])
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert "'=1+1" in [row["Name"] for row in csv.DictReader(file)]


def test_a_name_cannot_command_the_terminal(race):
    printed = race("\x1b[2JAnn\nBo").out
    assert "\x1b" not in printed
    assert r"\x1b[2JAnn\nBo" in printed


def test_an_unclear_column_is_asked_for_and_then_used(race):
    Path("teams.csv").write_text("Red,Blue\nAnn,Bo\nCy,Di\n")
    ending = race("--names", "teams.csv")
    assert ending.status == 1
    assert "use --column" in ending.err
    assert race("--names", "teams.csv", "--column", "blue", "--json").json["horses"] == ["Bo", "Di"]


def test_pictures_do_not_change_the_result(race):
    Image.new("RGB", (90, 20)).save("pony.gif")
    assert race("--gif", "pony.gif", "--seed", 5) == race("--seed", 5)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--horses", 1001], 2, "over the limit of 1,000 horses"),
        (["Ann"] * 1001, 2, "over the limit of 1,000 horses"),
        (["x" * 201], 2, "over the limit of 200 characters"),
        ([" "], 2, "name is empty"),
        (["Ann", "Bo", "--horses", 1], 2, "fewer than the 2 names"),
        (["--column", "A"], 2, "--column needs --names"),
        (["--encoding", "cp1250"], 2, "--encoding needs --names"),
        (["--names", "names.txt", "--encoding", "hex"], 2, "there is no encoding"),
        (["--names", "names.txt", "--encoding", "utf-32"], 1, "this is not utf-32 text"),
        (["--names", "names.txt", "--lines", "4-2"], 2, "--lines takes ranges"),
        (["--names", "names.txt", "--sheet", "1"], 1, "--sheet is for a workbook"),
        (["--names", "names.txt", "--csv", "names.txt"], 2, "would be overwritten"),
        (["--names", "gone.txt"], 1, "gone.txt: there is no such file"),
        (["--names", "heavy.txt"], 1, "over the limit of 200,000 lines"),
        (["--gif", "names.txt"], 1, "names.txt: this is not a PNG, GIF"),
        (["--csv", "."], 1, "this is a folder"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_lost(race, arguments, status, words):
    Path("names.txt").write_text("Ann\n")
    Path("heavy.txt").write_text("Ann\n" * 600_000)
    ending = race(*arguments)
    assert (ending.status, ending.out) == (status, "")
    assert words in ending.err
    assert Path("names.txt").read_text() == "Ann\n"
