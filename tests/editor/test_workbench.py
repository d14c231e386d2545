import pytest

from game import Simulation, load_level
from game.editor import Document
from game.editor.excerpts import played_from
from game.editor.fields import as_text
from game.editor.opening import new_document, open_for_editing
from game.editor.painting import Pattern
from game.editor.watching import Watcher
from game.editor.workbench import NEW_LANES, Workbench
from game.errors import UserError
from game.levels.catalog import bundled_levels
from game.levels.models.frogger import LaneSpec
from tests.support.boards import GRASS, write_board


def pattern_of(tmp_path, lane):
    level = load_level(write_board(tmp_path / "lawn.json", lane))
    return level, Pattern(level, level.spec, 1, seed=3)


def test_every_field_of_a_model_is_in_the_panel():
    bench = Workbench(new_document("frogger", "Mine"))
    bench.selection = ("lanes", 1)
    assert [field.path[-1] for field in bench.fields] == list(LaneSpec.model_fields)


@pytest.mark.parametrize("game", ["frogger", "shooter", "race"])
def test_every_bundled_value_reads_back_from_the_text_that_shows_it(game):
    for path in (each for name, each in bundled_levels().items() if name.startswith(game)):
        bench = Workbench(Document.open(path))
        for part in bench.parts:
            bench.selection = part.path
            for field in bench.fields:
                if field.kind in ("number", "list") and field.value:
                    assert field.typed(as_text(field.value)) == field.value, field.path


@pytest.mark.parametrize("kind", NEW_LANES)
@pytest.mark.parametrize("selection", [(), ("lanes", 0), ("lanes", 6)])
def test_a_new_lane_has_no_problems_wherever_it_is_added(kind, selection):
    bench = Workbench(new_document("frogger", "Mine"))
    bench.selection = selection
    bench.add_lane(kind)
    bench.refresh()
    assert (bench.problems, bench.level.spec.lanes[bench.index].type) == ((), kind)


def test_a_gap_takes_the_place_of_a_pattern():
    bench = Workbench(new_document("frogger", "Mine"))
    bench.set(("lanes", 1, "gap"), [2, 3])
    bench.refresh()
    assert (bench.problems, bench.document.get(("lanes", 1, "pattern"))) == ((), None)


def test_a_component_in_shorthand_is_spelt_out_to_take_another_key():
    bench = Workbench(new_document("shooter", "Mine"))
    bench.document.set(("prefabs", "tank"), {"extends": "scout", "lives": 4})
    bench.set(("prefabs", "tank", "lives", "gauge"), True)
    assert bench.document.get(("prefabs", "tank", "lives")) == {"count": 4, "gauge": True}


def test_the_last_wave_cannot_be_deleted():
    bench = Workbench(new_document("shooter", "Mine"))
    bench.selection = ("waves", 0)
    with pytest.raises(UserError, match="last of the waves"):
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
    whole, part = (Simulation(each, 5).frame() for each in (level, played_from(level, 3)))
    traffic = [{(t.x, t.y) for t in each.things if t.y < 4 * 30} for each in (whole, part)]
    assert traffic[0] == traffic[1] != set()


def test_an_untouched_copy_of_a_bundled_level_serves_again_and_a_changed_one_is_kept():
    first, document = open_for_editing("shooter/classic")
    assert open_for_editing("shooter/classic")[0] == first
    document.set(("name",), "Mine")
    document.save()
    assert open_for_editing("shooter/classic")[0] != first


def test_a_file_that_names_no_game_is_refused_with_the_reason(tmp_path):
    (tmp_path / "odd.json").write_text('{"format": 1, "game": "froger"}')
    with pytest.raises(UserError, match="did you mean `frogger`"):
        open_for_editing(str(tmp_path / "odd.json"))


def test_a_file_that_is_missing_for_a_moment_is_no_error(tmp_path):
    path = write_board(tmp_path / "lawn.json")
    watcher = Watcher(load_level(path), path)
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
    watcher = Watcher(load_level(path), path)
    Image.new("RGB", (19, 9)).save(tmp_path / "a.png")
    assert watcher.poll()
    name_image("b.png")
    assert [watcher.poll(), watcher.poll(), len(watcher.errors)] == [False, True, 1]
    Image.new("RGB", (9, 9)).save(tmp_path / "b.png")
    assert (watcher.poll(), watcher.errors) == (True, ())
