import json

import pytest
from PIL import Image

from game import load_level
from game.editor.document import Document
from game.editor.opening import new_document
from game.games import GAMES, bundled_levels
from game.levels.catalog import user_folder
from game.playtest.report import Report
from tests.levels.drafts import scouts, shooter
from tests.support.boards import GRASS, WATER, write_board
from tests.support.games import reading

ROAD = {"type": "road", "pattern": "X...", "speed": 1}


@pytest.fixture
def file(tmp_path):
    return write_board(tmp_path / "lawn.json", ROAD, GRASS)


@pytest.fixture
def document(hands, file):
    hands.go.edit(document := Document.open(file))
    return document


def new(hands, game):
    hands.go.edit(document := new_document(GAMES[game], "Mine"))
    return document


def types(document):
    return [lane["type"] for lane in document.get(("lanes",))]


def test_lanes_are_added_duplicated_dragged_and_deleted(hands, document):
    hands.click("+ River")
    hands.press("ctrl+D")
    assert types(document) == ["goal", "road", "grass", "river", "river", "grass"]
    hands.drag(hands.spot(("lane", 1)), hands.spot(("lane", 2)), hands.spot(("lane", 4)))
    assert types(document) == ["goal", "grass", "river", "river", "road", "grass"]
    hands.drag(hands.spot(("part", ("lanes", 1))), hands.spot(("part", ("lanes", 2))))
    hands.press("DELETE")
    assert types(document) == ["goal", "river", "river", "road", "grass"]
    hands.press(*["ctrl+Z"] * 5)
    assert not document.dirty


def test_a_stroke_paints_cells_and_is_one_step_of_undo(hands, document):
    hands.click(("lane", 1))
    hands.drag(*(hands.spot(("lane", 1), (cell + 0.5) / 9) for cell in (1, 3)))
    assert document.get(("lanes", 1, "pattern")) == "XXXXX...X..."
    hands.press("ctrl+Z")
    assert not document.can_undo


def test_fields_come_with_the_models_help_and_range(hands, document):
    hands.click(("lane", 1))
    hands.window.on_mouse_motion(*hands.spot(("lanes", 1, "speed")), 0, 0)
    assert hands.says("Cells a second")
    assert hands.says("It is a number from")
    hands.press("RIGHT")
    assert document.get(("lanes", 1, "speed")) == 1.25
    hands.fill(("lanes", 1, "speed"), "1,5")
    assert hands.says("“1,5” is not one")
    assert document.get(("lanes", 1, "speed")) == 1.25


def test_a_problem_is_shown_at_its_field_and_stops_play(hands, document):
    hands.click(("lane", 1))
    hands.click(("lanes", 1, "spawn"))
    hands.click(("option", "truck"))
    assert " ".join(hands.words()).count("holds half a truck") == 2
    hands.press("F5")
    assert hands.says("Mend the errors first")


def test_the_verdict_follows_each_change(hands, document):
    hands.wait_until(lambda: hands.says("Winnable"))
    document.set(("lanes", 1, "pattern"), "X")
    hands.wait_until(lambda: hands.says("Unwinnable"))
    assert hands.says("lane 2")


def test_the_verdict_says_when_the_bots_figures_are_still_to_come(hands):
    from game.ui.play.overlays import verdict

    quick, art = Report("winnable", 1, "", inputs=bytes(120)), hands.shell.art
    assert verdict(quick, art, is_solving=True)[0] == "Winnable: par 2.0 s · bots are playing…"
    assert verdict(quick, art)[0] == "Winnable: par 2.0 s"


def test_one_key_plays_from_the_chosen_lane_and_comes_back(hands, document):
    hands.click(("lane", 2))
    hands.press("F5")
    assert hands.frame.height == 3 * 30
    hands.press("F5")
    assert hands.title == "Tricade - Editing lawn.json"


def test_a_stage_is_built_from_the_palette_and_its_paths_are_bent(hands, tmp_path):
    text = json.dumps(shooter(scouts()))
    hands.go.edit(document := Document.create(tmp_path / "stage.json", text))
    hands.click("+ Wave")
    hands.click("gunner")
    column = ("waves", 1, "columns", 1)
    hands.drag(hands.spot(("point", 1)), hands.spot(("column", column), -4, 0.25))
    hands.click((*column, "fire"))
    hands.fill((*column, "fire", "count"), "3")
    hands.press("ctrl+S")
    gunners = load_level(document.path).spec.waves[1].columns[1]
    assert (gunners.spawn, gunners.points[1][1], gunners.fire.count) == ("gunner", 25, 3)
    hands.press("F5")
    assert reading(hands.frame, "waves").most == 1


def test_a_horse_is_dressed_with_a_copy_of_a_dropped_picture(hands, tmp_path):
    Image.new("RGB", (30, 20), "red").save(tmp_path / "pony.gif")
    document = new(hands, "race")
    hands.window.on_file_drop(*hands.spot(("lane", 1)), [str(tmp_path / "pony.gif")])
    hands.click("+ Hurdle")
    hands.press("ctrl+S")
    level = load_level(document.path)
    assert level.image_files == {user_folder() / "pony.gif"}
    assert (level.spec.horses[1].player, level.spec.hurdles, level.warnings) == (True, [350], ())


@pytest.mark.parametrize(("answer", "lanes"), [("Save", 5), ("Discard", 4)])
def test_closing_asks_first(hands, document, file, start, answer, lanes):
    hands.click("+ Grass")
    hands.press("F5")
    hands.window.on_close()
    assert hands.shell.is_running
    hands.click(answer)
    assert (hands.shell.is_running, len(load_level(file).spec.lanes)) == (False, lanes)
    hands.shell.close()
    again = start()
    again.go.edit_file(file)
    assert again.title == "Tricade - Editing lawn.json"


def test_text_that_is_still_being_typed_counts_as_unsaved(hands, document):
    hands.click(("name",))
    hands.window.on_text("Park")
    hands.window.on_close()
    assert (hands.shell.is_running, document.get(("name",))) == (True, "Park")


def test_work_that_was_never_saved_is_offered_back(hands, start):
    new(hands, "frogger").set(("columns",), 21)
    hands.wait(30)
    again = start()
    again.go.title()
    again.words()
    again.wait(10)
    again.click("Open it")
    again.click("Restore them")
    assert again.screen.bench.document.get(("columns",)) == 21


def test_a_change_on_disk_is_loaded_or_asked_about(hands, document, file):
    write_board(file, WATER)
    hands.wait(30)
    assert types(document) == ["goal", "river", "grass"]
    hands.click("+ Rail")
    write_board(file, ROAD)
    hands.wait(30)
    hands.click("Keep mine")
    hands.press("ctrl+S")
    assert types(Document.open(file)) == ["goal", "river", "rail", "grass"]


def test_a_bundled_level_is_edited_as_a_copy(hands):
    original = bundled_levels()["frogger/classic"]
    hands.go.edit_file(original)
    copy = hands.screen.bench.document.path
    assert (copy.parent, copy.read_bytes()) == (user_folder(), original.read_bytes())


def test_the_canvas_takes_no_clicks_while_it_shows_lanes_that_have_since_moved(hands, document):
    hands.click(("lane", 1))
    last = hands.spot(("lane", 3))
    hands.fill(("lanes", 1, "speed"), "0")
    hands.click(("part", ("lanes", 2)))
    hands.press("DELETE")
    before = document.text
    hands.drag(last)
    hands.drag(last)
    assert document.text == before


def test_a_save_elsewhere_while_a_field_is_being_typed_is_a_conflict(hands, document, file):
    hands.click(("lane", 2))
    hands.click(("lanes", 2, "speed"))
    hands.window.on_text("7")
    write_board(file)
    hands.wait(30)
    hands.press("ENTER")
    hands.wait(30)
    assert (hands.title, document.get(("lanes", 2, "speed"))) == ("Tricade - Changed elsewhere", 7)


def test_a_draft_does_not_quietly_replace_a_later_save(hands, document, file, start):
    hands.click("+ Rail")
    hands.wait(30)
    write_board(file, WATER)
    again = start()
    again.go.edit_file(file)
    assert again.says("Another program has changed the file since")
    again.press("ENTER", "ctrl+S")
    assert types(Document.open(file)) == ["goal", "river", "grass"]


def test_supplying_a_missing_picture_mends_the_level(hands):
    document = new(hands, "race")
    document.set(("horses", 0, "image"), "late.png")
    hands.press("ctrl+S")
    hands.wait(40)
    assert hands.says("no such file")
    Image.new("RGB", (9, 9)).save(user_folder() / "late.png")
    hands.wait(40)
    assert not hands.says("no such file")


def test_selecting_a_lane_of_a_tall_board_leaves_it_under_the_pointer(hands, tmp_path):
    hands.go.edit(Document.open(write_board(tmp_path / "tall.json", *[GRASS] * 60)))
    spot = hands.spot(("lane", 17))
    hands.drag(spot)
    hands.wait(30)
    assert hands.spot(("lane", 17)) == spot
    hands.window.on_mouse_scroll(*spot, 0, -3)
    assert hands.spot(("lane", 23)) == spot
