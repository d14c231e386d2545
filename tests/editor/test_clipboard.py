"""Selecting several parts, copying them between levels, and renaming prefabs."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from game import Simulation
from game.editor.document import Document
from game.editor.workbench import Workbench
from game.errors import UserError
from game.games import GAMES
from game.games.frogger.edits import add_lane
from game.mechanics.rounds import Rounds
from game.simulation import OpenSimulation

SAMPLE = Path(__file__).parents[1] / "samples" / "clip-1.json"
GOAL, GRASS, ROAD = {"type": "goal"}, {"type": "grass"}, {"type": "road"}
RIVER = {"type": "river", "visitors": ["fly"]}
CAST = {
    "van": {"extends": "truck", "bounty": 5},
    "big_van": {"extends": "van", "loot": "parcel"},
    "parcel": {"extends": "fly"},
    "unused": {"extends": "car"},
}


@pytest.fixture
def bench_of(tmp_path):
    def make(*lanes, folder="a", **fields):
        level = {"format": 1, "game": "frogger", "name": "Mine", "columns": 9}
        level |= {"lanes": [GOAL, *lanes, GRASS]}
        level = {"format": 1, "name": "Mine"} | fields if "game" in fields else level | fields
        (tmp_path / folder).mkdir(exist_ok=True)
        bench = Workbench(
            GAMES, Document.create(tmp_path / folder / "level.json", json.dumps(level))
        )
        assert bench.errors == []
        return bench

    return make


def carry(source, paths, target):
    source.select(paths)
    clip = source.copy()
    text = clip.as_text(source.game.name)
    target.paste(replace(target.read_clip(text), folder=clip.folder))
    target.refresh()
    assert target.errors == []
    return json.loads(text)


def traffic(bench):
    """For each lane, what is in it ten seconds in."""
    bench.refresh()
    rows = [[] for _ in bench.level.spec.lanes]
    with Simulation(bench.level, 5) as sim:
        for _ in range(400):
            sim.step()
        for thing in sim.frame().things:
            if thing.kind in ("car", "log", "fly"):
                rows[int(thing.centre[1] // 30)].append((thing.kind, thing.x))
    return [sorted(row) for row in rows]


def test_inserting_copying_moving_and_deleting_lanes_leave_the_others_traffic(bench_of):
    bench = bench_of(ROAD, RIVER, ROAD | {"pattern": "X.."}, ROAD)
    before, text = traffic(bench), bench.document.text
    bench.selection = ("lanes", 1)
    add_lane(bench, "road")
    after = traffic(bench)
    assert after[:1] + after[2:] == before
    bench.move_to(4)
    assert traffic(bench) == [*before[:4], after[1], *before[4:]]
    bench.selection = ("lanes", 1)
    bench.duplicate()
    assert traffic(bench)[1] == before[1] != traffic(bench)[2]
    bench.select([("lanes", 2), ("lanes", 5)])
    bench.delete()
    assert bench.document.text == text


def test_a_lane_that_is_cut_and_pasted_keeps_its_traffic(bench_of):
    bench = bench_of(ROAD, RIVER, ROAD)
    before = traffic(bench)
    bench.selection = ("lanes", 1)
    text = bench.copy().as_text("frogger")
    bench.delete()
    bench.selection = ()
    bench.paste(bench.read_clip(text))
    assert traffic(bench) == [before[n] for n in (0, 2, 3, 1, 4)]


def test_lanes_bring_the_prefabs_that_they_need_as_one_step_of_undo(bench_of):
    source, target = bench_of(ROAD | {"spawn": "big_van"}, RIVER, prefabs=CAST), bench_of()
    text = target.document.text
    carry(source, [("lanes", 1), ("lanes", 2)], target)
    assert [lane.prefab for lane in target.level.spec.lanes] == ["", "big_van", "log", ""]
    assert set(target.level.spec.prefabs) == {"van", "big_van", "parcel"}
    assert target.selected == [("lanes", 1), ("lanes", 2)]
    target.document.undo()
    assert target.document.text == text


def test_a_name_that_means_something_else_gets_a_number_once(bench_of):
    source = bench_of(ROAD | {"spawn": "big_van"}, prefabs=CAST)
    target = bench_of(prefabs={"van": {"extends": "car"}, "parcel": CAST["parcel"]})
    for _ in range(2):
        carry(source, [("lanes", 1)], target)
    assert target.document.get(("prefabs",)) == {
        "van": {"extends": "car"},
        "parcel": CAST["parcel"],
        "van_2": CAST["van"],
        "big_van": {"extends": "van_2", "loot": "parcel"},
    }


def test_a_changed_bundled_prefab_does_not_change_the_other_levels_own_lanes(bench_of):
    source, target = bench_of(ROAD, prefabs={"car": {"bounty": 7}}), bench_of(ROAD)
    carry(source, [("lanes", 1)], target)
    assert [lane.prefab for lane in target.level.spec.lanes[1:3]] == ["car", "car_2"]
    assert target.level.definitions["car_2"] == source.level.definitions["car"]


def test_a_prefab_brings_its_picture_to_another_folder_and_another_game(bench_of, tmp_path):
    (tmp_path / "a").mkdir()
    Image.new("RGB", (8, 8), "red").save(tmp_path / "a" / "coach.png")
    source = bench_of(prefabs={"coach": {"extends": "car", "image": "coach.png"}})
    target = bench_of(folder="b", game="race", horses=[{"name": "Ned"}])
    carry(source, [("prefabs", "coach")], target)
    assert target.level.image_files == {tmp_path / "b" / "coach.png"}
    target.duplicate()
    assert target.selection == ("prefabs", "coach_2")


def test_placed_things_keep_their_meaning_under_another_legend(bench_of):
    legend = {"#": "rock", "c": "jewel", "b": "bush", "z": "coin"}
    source = bench_of(
        GRASS | {"place": "#.cb"}, legend=legend, prefabs={"jewel": {"extends": "coin"}}
    )
    target = bench_of(legend={"#": "bush", "c": "coin"})
    carry(source, [("lanes", 1)], target)
    assert target.level.spec.lanes[1].place == "r.j#"
    assert target.level.spec.legend == {"#": "bush", "c": "coin", "r": "rock", "j": "jewel"}
    target.rename_prefab("jewel", "ruby")
    assert target.document.get(("legend", "j")) == "ruby"


def test_a_belt_and_a_later_rounds_lane_keep_their_seeds(bench_of):
    lanes = [{"type": "belt"}, GRASS | {"later": [ROAD | {"round": 2}]}]
    bench = bench_of(lanes=[GOAL | {"homes": True}, *lanes, GRASS], rounds={})
    bench.insert(("lanes",), 1, GRASS)
    bench.refresh()
    assert [lane.seed for lane in bench.level.spec.lanes] == [None, None, 2, 3, None]
    with OpenSimulation(bench.level, 1) as sim:
        [(_, (rounds,))] = sim.world.query(Rounds)
    assert rounds.boards[1][3].seed == 3


def test_a_clip_of_the_first_format_is_pasted(bench_of):
    bench = bench_of()
    bench.paste(bench.read_clip(SAMPLE.read_text("utf-8")))
    bench.refresh()
    spec = bench.level.spec
    assert [(lane.prefab, lane.place) for lane in spec.lanes[1:3]] == [("van", ""), ("", "..c")]
    assert (bench.problems, spec.legend, list(spec.prefabs)) == ((), {"c": "coin"}, ["van"])


def test_columns_go_into_the_selected_wave(bench_of):
    waves = [{"columns": [{"spawn": name, "count": 2}]} for name in ("scout", "brute")]
    source, target = (bench_of(game="shooter", waves=waves) for _ in range(2))
    target.selection = ("waves", 1)
    carry(source, [("waves", 0, "columns", 0)], target)
    assert [each.spawn for each in target.level.spec.waves[1].columns] == ["brute", "scout"]


@pytest.mark.parametrize(
    "text",
    [
        '{"type": "road"}',
        "\ufeff{type: 'road'}, // mine\r\n",
        '[{"TYPE": "road"}]',
        '```json\n{"type": "road"}\n```',
    ],
)
def test_lanes_copied_in_a_text_editor_can_be_pasted(bench_of, text):
    bench = bench_of()
    bench.paste(bench.read_clip(text))
    bench.refresh()
    assert [lane.type for lane in bench.level.spec.lanes] == ["goal", "road", "grass"]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "holds no lanes"),
        ("Dear Ann, how are you?", "holds no lanes"),
        ('{"colour": 1}', "holds no lanes"),
        ('{"type": "road"', "line"),
        ('{"game": "shooter", "waves": [{}]}', 'for the game "shooter"'),
        ('{"game": "frogger", "format": 9}', "newer"),
        ('{"game": "frogger", "lanes": [{}], "prefabs": {"a": {"lives": "x"}}}', "`lives"),
        (json.dumps([ROAD] * 499), "limit of 500 lanes"),
        (" " * 3_000_000, "limit of 2 MB"),
    ],
    ids=range(9),
)
def test_other_text_is_refused_with_the_cause(bench_of, text, why):
    bench = bench_of()
    with pytest.raises(UserError, match=why):
        bench.paste(bench.read_clip(text))
    assert not bench.document.can_undo


def test_several_are_selected_moved_and_edited_together(bench_of):
    bench = bench_of(*[ROAD | {"speed": speed} for speed in (1, 2, 3, 4)])
    bench.selection = ("lanes", 3)
    bench.extend_to(("lanes", 1))
    bench.toggle(("lanes", 2))
    assert (bench.selected, bench.index) == ([("lanes", 1), ("lanes", 3)], 1)
    assert (bench.differs(("lanes", 1, "speed")), bench.differs(("lanes", 1, "type"))) == (
        True,
        False,
    )
    bench.move_to(3)
    bench.set_in_each(("lanes", 3, "direction"), "left")
    bench.refresh()
    lanes = [(lane.speed, lane.direction) for lane in bench.level.spec.lanes[1:-1]]
    assert lanes == [(2, "random"), (4, "random"), (1, "left"), (3, "left")]
    bench.select_all()
    with pytest.raises(UserError, match="none of the lanes"):
        bench.delete()


def test_several_parts_can_be_given_the_word_none(bench_of):
    bench = bench_of(ROAD, ROAD)
    bench.select([("lanes", 1), ("lanes", 2)])
    bench.set_in_each(("lanes", 2, "text"), "none")
    assert [bench.document.get(("lanes", index, "text")) for index in (1, 2)] == ["none"] * 2


def test_renaming_a_prefab_changes_every_reference_and_nothing_else(bench_of):
    lane = ROAD | {"spawn": "Van", "swap": {"spawn": "van"}}
    prefabs = CAST | {"parcel": {"extends": "fly", "loot": "van"}, "big_van": {"extends": "van"}}
    bench = bench_of(lane, prefabs=prefabs, hint="van")
    bench.document.replace_text(text := bench.document.text + "// van")
    bench.rename_prefab("van", "Ice cream")
    bench.refresh()
    expected = text.replace('"Van"', '"van"').replace('"van"', '"ice_cream"', 5)
    assert (bench.document.text, bench.errors) == (expected, [])


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("van", "parcel", "already has"),
        ("van", "log", "replace"),
        ("car", "cab", "needs that name"),
    ],
)
def test_a_name_that_would_change_play_is_refused(bench_of, old, new, why):
    with pytest.raises(UserError, match=why):
        bench_of(prefabs=CAST | {"car": {"bounty": 1}}).rename_prefab(old, new)
