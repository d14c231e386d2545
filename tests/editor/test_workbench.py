import pytest

from game import Simulation, load_level
from game.editor.document import Document
from game.editor.fields import as_text
from game.editor.opening import new_document, open_for_editing
from game.editor.watching import Watcher
from game.editor.workbench import Workbench
from game.errors import UserError
from game.games import GAMES, bundled_levels
from game.games.frogger.edits import NEW_LANES, add_lane
from game.games.frogger.model import LaneSpec
from game.games.frogger.painting import Pattern
from tests.support.boards import GRASS, write_board


def pattern_of(tmp_path, lane):
    level = load_level(write_board(tmp_path / "lawn.json", lane))
    return level, Pattern(level, level.spec, 1, seed=3)


def test_every_field_of_a_model_is_in_the_panel():
    bench = Workbench(GAMES, new_document(GAMES["frogger"], "Mine"))
    bench.selection = ("lanes", 1)
    elsewhere = ("homes", "later")  # For a goal, and for a level with rounds.
    wanted = [key for key in LaneSpec.model_fields if key not in elsewhere]
    assert [field.path[-1] for field in bench.fields] == wanted


@pytest.mark.parametrize("game", ["frogger", "shooter", "race"])
def test_every_bundled_value_reads_back_from_the_text_that_shows_it(game):
    for path in (each for name, each in bundled_levels().items() if name.startswith(game)):
        bench = Workbench(GAMES, Document.open(path))
        for part in bench.parts:
            bench.selection = part.path
            for field in bench.fields:
                if field.kind in ("number", "list") and field.value:
                    assert field.typed(as_text(field.value)) == field.value, field.path


@pytest.mark.parametrize("game", GAMES)
def test_every_group_and_list_can_be_added(game):
    bench = Workbench(GAMES, new_document(GAMES[game], "Mine"))
    bench.add_prefab("car", "mine")
    bench.refresh()
    one_of_each = {part.path[::2]: part.path for part in bench.parts}
    for path in one_of_each.values():
        bench.selection = path
        for field in bench.fields:
            if field.kind in ("group", "items") and field.value is None:
                blank = field.blank_group(bench.game)
                bench.add_item(field) if field.kind == "items" else bench.set(field.path, blank)
                assert next(f for f in bench.fields if f.path == field.path).value is not None
                bench.document.undo()


def test_rows_of_text_and_a_legend_are_edited_as_they_are_written():
    bench = Workbench(GAMES, new_document(GAMES["shooter"], "Mine"))
    rows = ["#, #", "", "G.g"]
    bench.set(("waves", 0, "terrain"), rows)
    bench.set(("legend",), {"G": "scout", "g": "brute"})
    assert {f.label: f.keyword for f in bench.fields if f.path[:-1] == ("legend",)} == {
        "G": "scout",
        "g": "brute",
    }
    bench.selection = ("waves", 0)
    [field] = [each for each in bench.fields if each.path[-1] == "terrain"]
    assert field.typed(field.text) == rows


@pytest.mark.parametrize("kind", NEW_LANES)
@pytest.mark.parametrize("selection", [(), ("lanes", 0), ("lanes", 6)])
def test_a_new_lane_has_no_problems_wherever_it_is_added(kind, selection):
    bench = Workbench(GAMES, new_document(GAMES["frogger"], "Mine"))
    bench.selection = selection
    add_lane(bench, kind)
    bench.refresh()
    added = bench.level.spec.lanes[bench.index].type
    assert (bench.problems, added) == ((), "river" if kind == "pond" else kind)


def test_a_gap_takes_the_place_of_a_pattern():
    bench = Workbench(GAMES, new_document(GAMES["frogger"], "Mine"))
    bench.set(("lanes", 1, "gap"), [2, 3])
    bench.refresh()
    assert (bench.problems, bench.document.get(("lanes", 1, "pattern"))) == ((), None)


def test_a_component_in_shorthand_is_spelt_out_to_take_another_key():
    bench = Workbench(GAMES, new_document(GAMES["shooter"], "Mine"))
    bench.document.set(("prefabs", "tank"), {"extends": "scout", "lives": 4})
    bench.set(("prefabs", "tank", "lives", "gauge"), True)
    assert bench.document.get(("prefabs", "tank", "lives")) == {"count": 4, "gauge": True}


def test_the_last_wave_cannot_be_deleted():
    bench = Workbench(GAMES, new_document(GAMES["shooter"], "Mine"))
    bench.selection = ("waves", 0)
    with pytest.raises(UserError, match="none of the waves"):
        bench.delete()


def test_trucks_are_painted_and_rubbed_out_whole(tmp_path):
    _, pattern = pattern_of(tmp_path, {"type": "road", "spawn": "truck", "pattern": "XXXX....XX"})
    pattern.paint(7, True)
    assert str(pattern) == "XXXX..XXXX"
    pattern.paint(3, False)
    assert str(pattern) == "XX....XXXX"


def test_painting_a_lane_of_gaps_starts_from_what_is_on_show(tmp_path):
    level, pattern = pattern_of(tmp_path, {"type": "road", "gap": [1, 3]})
    cars = [each for each in Simulation(level, 3).frame().things if each.kind == "car"]
    shown = {int(car.centre[0] // 30) for car in cars} & set(range(9))
    assert shown
    assert {column for column, taken in enumerate(pattern.cells) if taken} == shown


def test_playing_from_a_lane_leaves_the_traffic_above_it_as_it_was():
    level = load_level("frogger/classic")
    whole, part = (
        Simulation(each, 5).frame()
        for each in (level, GAMES["frogger"].edits.played_from(level, 3))
    )
    traffic = [{(t.x, t.y) for t in each.things if t.y < 4 * 30} for each in (whole, part)]
    assert traffic[0] == traffic[1] != set()


def test_an_untouched_copy_of_a_bundled_level_serves_again_and_a_changed_one_is_kept():
    first, document = open_for_editing(GAMES, "shooter/classic")
    assert open_for_editing(GAMES, "shooter/classic")[0] == first
    document.set(("name",), "Mine")
    document.save()
    assert open_for_editing(GAMES, "shooter/classic")[0] != first


def test_a_file_that_names_no_game_is_refused_with_the_reason(tmp_path):
    (tmp_path / "odd.json").write_text('{"format": 1, "game": "froger"}')
    with pytest.raises(UserError, match="did you mean `frogger`"):
        open_for_editing(GAMES, str(tmp_path / "odd.json"))


def test_a_file_that_is_missing_for_a_moment_is_no_error(tmp_path):
    path = write_board(tmp_path / "lawn.json")
    watcher = Watcher(GAMES, load_level(path), path)
    path.unlink()
    assert not watcher.poll()
    write_board(path, GRASS)
    assert (watcher.poll(), watcher.errors, len(watcher.level.spec.lanes)) == (True, (), 3)
    assert not watcher.poll()


def test_a_changed_or_newly_supplied_image_reloads_the_level(tmp_path):
    from PIL import Image

    def name_image(file):
        path.write_text(
            f'{{format: 1, game: "race", name: "R", horses: [{{name: "A", image: "{file}"}}]}}'
        )

    path = tmp_path / "race.json"
    Image.new("RGB", (9, 9)).save(tmp_path / "a.png")
    name_image("a.png")
    watcher = Watcher(GAMES, load_level(path), path)
    Image.new("RGB", (19, 9)).save(tmp_path / "a.png")
    assert watcher.poll()
    name_image("b.png")
    assert [watcher.poll(), watcher.poll(), len(watcher.errors)] == [False, True, 1]
    Image.new("RGB", (9, 9)).save(tmp_path / "b.png")
    assert (watcher.poll(), watcher.errors) == (True, ())


def field_of(bench, *path, depth=2):
    bench.refresh()
    bench.selection = path[:depth]
    return next(field for field in bench.fields if field.path == path)


def test_a_step_starts_from_the_value_in_force():
    bench = Workbench(GAMES, new_document(GAMES["frogger"], "Mine"))
    bench.document.set(("lanes", 1, "speed"), "8")
    bench.document.set(("lanes", 3), {"type": "rail"})
    bench.document.set(("prefabs", "boss"), {"extends": "warden", "bounty": 25})
    paths = [("lanes", 1, "speed"), ("lanes", 3, "speed")]
    paths += [("prefabs", "boss", "lives", "count"), ("prefabs", "boss", "bounty", "points")]
    assert [field_of(bench, *path).stepped(1) for path in paths] == [8.25, 14.25, 46, 26]


def test_an_inherited_list_of_phases_can_be_changed():
    bench = Workbench(GAMES, new_document(GAMES["frogger"], "Mine"))
    bench.add_prefab("diving_turtle", "Slow diver")
    phases = ("prefabs", "slow_diver", "cycle", "phases")
    bench.add_item(field_of(bench, *phases))
    bench.set(field_of(bench, *phases, 2, "seconds").path, 5)
    bench.refresh()
    assert [
        each["seconds"] for each in bench.level.definitions["slow_diver"]["cycle"]["phases"]
    ] == [3, 1, 5]


def test_an_unknown_key_is_listed_so_that_it_can_be_removed():
    bench = Workbench(GAMES, new_document(GAMES["frogger"], "Mine"))
    bench.document.set(("lanes", 1, "Sped"), 2)
    bench.set(field_of(bench, "lanes", 1, "sped").path, None)
    bench.refresh()
    assert bench.problems == ()


def test_a_new_type_keeps_the_lanes_flow_and_says_what_went():
    told = []
    bench = Workbench(GAMES, new_document(GAMES["frogger"], "Mine"), told.append)
    bench.set(("lanes", 1, "type"), "road")
    assert bench.document.get(("lanes", 1)) == {"type": "road", "direction": "right", "speed": 1.5}
    assert told == ["That took away its spawn and pattern. Ctrl+Z undoes it."]


def test_notes_stay_a_list_of_lines():
    bench = Workbench(GAMES, new_document(GAMES["race"], "Mine"))
    bench.document.set(("notes",), ["one, two", "three"])
    notes = field_of(bench, "notes", depth=0)
    assert notes.typed(notes.text + "!") == ["one, two", "three!"]


def test_the_player_changes_horses():
    bench = Workbench(GAMES, new_document(GAMES["race"], "Mine"))
    for index in (0, 2):
        bench.set(("horses", index, "player"), True)
    bench.refresh()
    assert [horse.player for horse in bench.level.spec.horses] == [False, False, True]


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    document = Document.open(write_board(tmp_path / "lawn.json"))
    document.set(("name",), "Park")
    # Nothing is read-only to root, as whom CI runs.
    monkeypatch.setattr("os.access", lambda *_: False)
    with pytest.raises(UserError, match="read-only"):
        document.save()
    assert load_level(document.path).name == "Lawn"
