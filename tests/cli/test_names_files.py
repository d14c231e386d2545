"""Exports as people bring them: who runs, and what the user is told."""

from pathlib import Path

import pytest

from game import limits

NAMES = Path(__file__).parents[1] / "samples/names"
THREE = ["Odile Marsh", "Tariq Venn", "Wren Okafor"]
STAFF = ["Odile Marsh", "Łucja Wróbel", "林小舟", "747"]
STAFF_TOLD = ['sheet "Staff", column 2 "Name", lines 4-5, 7-8', "line 9 (not a person)", '"Prizes"']
LONG = [f"Bartholomew Featherstonehaugh-{end}" for end in ("Cholmondeley", "Chorleywood")]
TYPED = ["Comet", "Biscuit, Jr.", "AC/DC", "=1+1", "[bold]Star", "Comet"]


@pytest.fixture
def race(tricade):
    return lambda file, *options: tricade(
        "race", "--json", "--seconds", 3, "--names", NAMES / file, *options
    )


@pytest.mark.parametrize(
    ("file", "names", "told"),
    [
        ("names-excel.csv", ["Zoë", "Dash; the Second", "René"], ["cp1252", "lines 2-3, 5"]),
        ("names-typed.txt", TYPED, ['"Comet" (lines 1, 7)']),
        ("titled.csv", ["Comet", "Biscuit, Jr.", "Zoë"], ["left out line 1 "]),
        ("two-parts.tsv", ["Silver Bolt", "River Runner", "Petit Éclair"], ['"First name" and 1']),
        ("zoom-with-meeting.csv", THREE, ["lines 5-7", "left out lines 1-2 "]),
        ("zoom.csv", THREE, ['column 1 "Name (Original Name)"']),
        ("teams.csv", THREE, ["lines 11-13", "left out lines 15-20 (in another table)"]),
        ("guest-list.csv", THREE, ['"last_name" where it is empty']),
        ("form.csv", ["mossy_kite", "pike_77", "lunaloaf"], ['column 2 "Twitch username"']),
        (
            "gradebook.csv",
            ["Marsh, Odile", "Venn, Tariq", "Okafor, Wren"],
            ['lines 3, 7 (not a person): "Points Possible"', "line 2 (no name)"],
        ),
        ("gbk.csv", ["林小舟", "赵云帆", "周子墨"], ["read as gb18030"]),
        ("one-line.txt", ["Odile", "Tariq", "Wren", "Bruno"], ["4 names from line 1"]),
        ("repeats.txt", ["Wren", "Wren", "Wren", "Odile"], ['"Wren" (lines 1-3)']),
        ("tickets.csv", THREE, ['does not use the "Tickets" column']),
        ("long-winner.txt", LONG, ["lines 1-2"]),
        ("staff.xlsx", STAFF, STAFF_TOLD),
        ("staff.xls", STAFF, STAFF_TOLD),
        ("staff.ods", STAFF, STAFF_TOLD),
    ],
)
def test_a_sample_gives_its_people_and_an_account(race, file, names, told):
    ending = race(file)
    assert ending.json["horses"] == names
    assert [words for words in told if words not in ending.err] == []
    assert ("not Unicode" in ending.err) == (file in ("names-excel.csv", "gbk.csv"))


def test_an_assumed_encoding_is_named_and_can_be_put_right(race):
    assert "was read as cp125" in race("polish.txt").err
    ending = race("polish.txt", "--encoding", "cp1250")
    assert ending.json["horses"] == ["Łucja Wróbel", "Paweł Żuraw"]
    assert "--encoding" not in ending.err


def test_lines_overrule_what_would_be_left_out(race):
    ending = race("gradebook.csv", "--lines", "4, 6-")
    assert ending.json["horses"] == ["Marsh, Odile", "Okafor, Wren", "Student, Test"]
    assert "5 (your choice)" in ending.err


def test_a_row_with_no_name_in_the_column_is_reported(race, tmp_path):
    (tmp_path / "short.csv").write_text("Team,Name\nRed,Comet\nDash\n")
    ending = race(tmp_path / "short.csv")
    assert ending.json["horses"] == ["Comet"]
    assert 'left out line 3 (no name): "Dash"' in ending.err


def test_two_sheets_of_names_are_asked_about(race):
    ending = race("classes.xlsx")
    assert ending.status == 1
    assert '--sheet with its name or number. The sheets are 1 "4A", 2 "4B"' in ending.err
    assert race("classes.xlsx", "--sheet", "4b").json["horses"] == ["Tariq"]
    assert race("classes.xlsx", "--sheet", 1).json["horses"] == ["Odile"]


def test_a_small_workbook_that_spans_billions_of_cells_is_refused(race):
    ending = race("far-corner.xlsx")
    assert (ending.status, ending.out) == (1, "")
    assert "limit" in ending.err


@pytest.mark.parametrize("limit", ["WORKBOOK_SECONDS", "WORKBOOK_MEMORY"])
def test_opening_a_workbook_is_stopped_at_each_limit(race, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 0)
    assert "opening it is over the limit" in race("staff.xlsx").err
