"""The table that a names file is shown in before its names are added."""

from pathlib import Path

import pytest
from PIL import Image

from game import limits
from game.games.race.standings import horses

NAMES = Path(__file__).parents[1] / "samples/names"


@pytest.fixture
def drop(hands):
    def drop(*files):
        hands.window.on_file_drop(0, 0, [str(NAMES / file) for file in files])
        hands.wait(30)

    hands.open_picker()
    return drop


def runners(hands):
    hands.click("Classic race")
    return [horse.label for horse in horses(hands.frame)]


def test_what_is_left_out_is_shown_with_its_reason(hands, drop):
    drop("gradebook.csv")
    assert hands.says("3 names. Left out: lines 2-3, 7")
    assert {"Points Possible", "Not a person", "Add 3 names"} <= set(hands.words())
    hands.press("ENTER")
    assert runners(hands) == ["Marsh, Odile", "Venn, Tariq", "Okafor, Wren"]


def test_clicks_change_the_column_and_the_rows(hands, drop):
    drop("gradebook.csv")
    hands.click(("row", 4))
    hands.click(("column", 3))
    hands.click("add")
    assert runners(hands) == ["omarsh", "wokafor", "ab12cd"]


@pytest.mark.parametrize(
    "keys",
    [
        ["RIGHT", "END", "SPACE", "TAB", "ENTER"],
        ["PAD_RIGHT", *["PAD_DOWN"] * 5, "PAD_A", "PAD_START"],
    ],
)
def test_keys_and_a_gamepad_do_the_same(hands, drop, keys):
    drop("guest-list.csv")
    hands.press("LEFT")
    hands.press(*["RIGHT"] * 3, *keys)
    assert runners(hands) == ["o@example.org", "t@example.org"]


def test_a_double_click_on_the_file_unticks_nobody(hands, drop):
    hands.click("Open a file…")
    hands.fill("path", str(NAMES / "tickets.csv"))
    hands.click(("row", 2))
    assert hands.says("3 names, and nobody left out")


def test_trying_another_column_and_coming_back_loses_nobody(hands, drop):
    drop("guest-list.csv")
    hands.press("RIGHT", "LEFT", "ENTER")
    assert runners(hands) == ["Odile Marsh", "Tariq Venn", "Wren Okafor"]


def test_a_drag_gives_rows_the_tick_of_the_first(hands, drop):
    drop("repeats.txt")
    assert hands.says("Listed 3 times")
    hands.drag(hands.spot(("row", 2)), hands.spot(("row", 1)))
    hands.click("add")
    assert runners(hands) == ["Wren", "Odile"]


def test_an_unclear_table_asks_and_columns_can_be_joined(hands, drop, tmp_path):
    (tmp_path / "pairs.csv").write_text("Lee,Ann\nRay,Bo\n")
    drop(tmp_path / "pairs.csv")
    hands.press("ENTER")
    assert hands.says("Which column holds the names?")
    hands.click(("column", 1))
    hands.click("join")
    hands.click(("option", "Column 1"))
    hands.click("add")
    assert runners(hands) == ["Ann Lee", "Bo Ray"]


def test_the_encoding_is_named_and_can_be_changed(hands, drop):
    drop("polish.txt")
    assert hands.says("This file is not Unicode")
    hands.click("encoding")
    hands.click(("option", "Central Europe"))
    hands.click("add")
    assert runners(hands) == ["Łucja Wróbel", "Paweł Żuraw"]


def test_two_sheets_of_names_are_asked_about(hands, drop):
    drop("classes.xlsx")
    assert hands.says("Which sheet holds the names?")
    hands.click(("option", "4B"))
    assert hands.says("Other sheets are left out: 4A")
    hands.click("add")
    assert runners(hands) == ["Tariq"]


def test_going_back_adds_nobody(hands, drop):
    drop("tickets.csv")
    hands.press("ESCAPE")
    assert hands.says("0 entrants")


def test_a_list_that_is_too_long_says_how_many_can_run(hands, drop, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ENTRANTS", 1000)
    (tmp_path / "all.txt").write_text("\n".join(f"Guest {n}" for n in range(1001)))
    drop(tmp_path / "all.txt")
    hands.press("ENTER")
    assert hands.says("room for 1,000 more names")
    hands.press("END", "SPACE", "TAB", "ENTER")
    assert hands.says("1,000 entrants")


def test_lists_that_are_dropped_together_are_shown_in_turn_and_then_dressed(hands, drop, tmp_path):
    Image.new("RGB", (30, 20), "red").save(tmp_path / "pony.gif")
    drop(tmp_path / "pony.gif", "one-line.txt", "form.csv")
    hands.press("ENTER", "ENTER")
    assert runners(hands)[3:5] == ["Bruno", "mossy_kite"]
    assert [bool(horse.look.portrait) for horse in horses(hands.frame)] == [True] * 7


def test_pasted_text_is_shown_first_if_any_of_it_would_be_left_out(hands, drop):
    hands.shell.clipboard = lambda: "Name\nAnn\nBo"
    hands.press("ctrl+V")
    assert hands.says("The heading")
    hands.press("ENTER")
    assert runners(hands) == ["Ann", "Bo"]
