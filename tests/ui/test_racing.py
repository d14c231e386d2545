import pytest
from PIL import Image

from game import Action, load_level
from game.cli.name_options import NameOptions
from game.games import level_from_data
from game.games.race.standings import horses
from game.games.race.variations import classic_race


def runners(hands):
    return [horse.label for horse in horses(hands.frame)]


def row(picker, part, name):
    picker.words()
    ids = (each.id for each in picker.screen.gui.targets if isinstance(each.id, tuple))
    return next(each for each in ids if each[0] == part and each[1].name == name)


@pytest.fixture
def picker(hands):
    hands.shell.change(race_seconds=3)
    hands.open_picker()
    return hands


def test_a_race_counts_down_and_then_names_its_winner(hands):
    hands.go.play(classic_race(["Ann", "Bo", "Cy"], seconds=3))
    hands.wait(30)
    assert "3" in hands.words()
    assert hands.frame.tick == 0
    hands.play_out()
    (winner,) = hands.frame.winners
    assert hands.title.endswith(f"#{winner} {runners(hands)[winner - 1]} wins!")


def test_nobody_has_a_place_before_the_off(hands):
    hands.go.play(classic_race(["Ann", "Bo", "Cy"], seconds=3))
    assert "1" not in hands.words()


def test_typed_pasted_and_dropped_names_all_run(picker, tmp_path):
    picker.fill("add", "Ann")
    picker.shell.clipboard = lambda: "Bo\r\n王小明\r\n"
    picker.press("ctrl+V")
    (tmp_path / "class.csv").write_text("Id,Name\n1,Dee\n")
    picker.window.on_file_drop(0, 0, [str(tmp_path / "class.csv")])
    picker.press("ENTER")
    picker.click("Classic race")
    assert runners(picker) == ["Ann", "Bo", "王小明", "Dee"]


def test_a_picture_that_is_dropped_on_a_name_dresses_that_horse(picker, tmp_path):
    Image.new("RGB", (30, 20), "red").save(tmp_path / "pony.gif")
    picker.fill("add", "Ann")
    picker.fill("add", "Bo")
    picker.window.on_file_drop(
        *picker.spot(row(picker, "name", "Bo")), [str(tmp_path / "pony.gif")]
    )
    picker.click("Classic race")
    assert [bool(horse.look.portrait) for horse in horses(picker.frame)] == [False, True]


def test_a_file_that_is_no_picture_is_named(picker, tmp_path):
    (tmp_path / "pony.gif").write_text("neigh")
    picker.window.on_file_drop(0, 0, [str(tmp_path / "pony.gif")])
    assert picker.says("pony.gif")


def test_lists_and_the_latest_names_are_there_next_time(picker, start):
    picker.fill("add", "Ann")
    picker.click("Lists…")
    picker.click("Save this list…")
    picker.window.on_text("Class 3")
    picker.press("ENTER")
    picker.fill("add", "Bo")
    picker.shell.close()
    again = start()
    again.open_picker()
    again.click("Lists…")
    assert {"Ann", "Bo", "Class 3"} <= set(again.words())
    again.click(("list", 0))
    again.click("Drop them")
    assert "Bo" not in again.words()


def test_the_seed_that_is_shown_runs_the_same_race_again(picker):
    picker.fill("seed", "4242")
    places = []
    for _ in range(2):
        picker.click("Classic race")
        picker.play_out()
        assert picker.says("Seed 4242")
        places.append([horse.x for horse in horses(picker.frame)])
        picker.press("ESCAPE")
    assert places[0] == places[1]


def test_removing_the_winner_takes_out_all_their_entries(hands):
    field = [{"name": name} for name in ("Wren", "wren", "Wren", "Odile", "Tariq")]
    facts = {"format": 1, "game": "race", "name": "Repeats", "length": 30, "stride": [1, 9]}
    hands.go.play(level_from_data(facts | {"horses": field}, "repeats"))
    hands.play_out()
    assert set(hands.frame.winners) < {1, 2, 3}
    hands.click("Remove the winner and race")
    assert runners(hands) == ["Odile", "Tariq"]


@pytest.mark.parametrize(
    "name", ["Bartholomew Featherstonehaugh-Cholmondeley", "W" * 200, "林小舟" * 66], ids=len
)
def test_the_winner_is_named_in_full(hands, name):
    hands.go.play(classic_race([name], seconds=3))
    hands.play_out()
    assert hands.title.endswith(f"#1 {name} wins!")
    assert f"#1{name}wins!".replace(" ", "") in "".join(hands.words()[1:]).replace(" ", "")


def test_a_dead_heat_has_a_photo_and_a_run_off(hands):
    field = [{"name": "Ann"}, {"name": "Bo"}]
    facts = {"format": 1, "game": "race", "name": "Even", "length": 30, "stride": [3, 3]}
    hands.go.play(level_from_data(facts | {"horses": field}, "even"))
    hands.play_out()
    assert hands.says("Dead heat: #1 Ann and #2 Bo")
    assert hands.says("Photo finish")
    hands.press("ENTER")
    assert hands.says("Run-off")
    assert (runners(hands), hands.frame.tick) == (["Ann", "Bo"], 0)


def test_the_classic_race_ends_on_a_podium_that_gives_way_to_the_photo(hands):
    field = [{"name": name} for name in ("Ann", "Bo", "Cy", "Di")]
    facts = {"format": 1, "game": "race", "name": "Even", "length": 30, "stride": [3, 3]}
    hands.go.play(level_from_data(facts | {"horses": field}, "even"))
    hands.play_out()
    hands.wait(240)
    assert {"Ann", "Bo", "Cy", "Di"} <= set(hands.words())
    hands.click("Photo")
    hands.wait(240)
    assert hands.says("Photo finish")


def test_the_whole_order_can_be_scrolled_through_and_saved(hands, tricade_home):
    hands.go.play(classic_race(count=40, seconds=3))
    hands.play_out()
    hands.click("Save CSV")
    (file,) = (tricade_home / "results").iterdir()
    order = NameOptions(file).read(40)
    assert sorted(order) == sorted(runners(hands))
    hands.press(*["PAGEDOWN"] * 3)
    assert any(each.startswith("#") and each.endswith(f" {order[-1]}") for each in hands.words())


def test_a_click_goes_to_its_own_horse_when_a_blanked_name_drops_out(picker):
    picker.fill("add", "Ann, Bo, Cy, Di")
    picker.click(row(picker, "name", "Ann"))
    picker.press("BACKSPACE")
    picker.click(row(picker, "remove", "Di"))
    picker.click("Classic race")
    assert runners(picker) == ["Bo", "Cy"]


def test_typing_adds_a_name_whatever_its_script_and_wherever_the_pointer_rests(picker):
    picker.window.on_text("Д")
    picker.press("ENTER")
    picker.window.on_mouse_motion(*picker.spot(row(picker, "name", "Д")), 0, 0)
    picker.window.on_text("Smith, Ömer")
    picker.press("ENTER")
    picker.click("Classic race")
    assert runners(picker) == ["Д", "Smith, Ömer"]


def test_a_jump_by_mouse_leaves_the_sprint_held(hands):
    hands.go.play(load_level("race/derby"))
    hands.press("ENTER")
    spot = hands.spot("field")
    hands.window.on_mouse_press(*spot, 1, 0)
    hands.window.on_mouse_press(*spot, 4, 0)
    hands.window.on_mouse_release(*spot, 4, 0)
    controls = hands.screen.attempt.controls
    assert [controls.steer(), controls.steer()] == [Action.FIRE | Action.UP, Action.FIRE]
