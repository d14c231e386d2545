"""Flying the eight-way ship, and building a stage for it in the editor."""

import math

import pytest

from game import Action, load_level
from game.editor.document import Document
from game.mechanics.input import ACTIONS
from game.ui.input.analogue import leaning
from game.ui.input.bindings import Bindings
from tests.support.stages import stage

STAGE = """{
  "format": 1, "game": "shooter", "name": "Cave", "player": "ship",
  "waves": [{"spawns": [{"at": 1, "spawn": "dart", "count": 3, "points": [[105, 50], [-5, 50]]}]}]
}"""
FIRST = ("waves", 0, "spawns", 0)


@pytest.fixture
def flying(hands):
    hands.go.play(stage())
    hands.screen.start()
    return hands


@pytest.fixture
def editing(hands, tmp_path):
    (tmp_path / "cave.json").write_text(STAGE)
    hands.go.edit(Document.open(tmp_path / "cave.json"))
    hands.wait()
    return hands


def saved(hands):
    hands.press("ctrl+S")
    level = load_level(hands.screen.bench.document.path)
    assert level.warnings == ()
    return level


def right_click(hands, spot):
    hands.window.on_mouse_press(*spot, 4, 0)
    hands.window.on_mouse_release(*spot, 4, 0)


def test_a_stick_gives_sixteen_directions_and_two_speeds():
    turns = [math.radians(degrees) for degrees in range(360)]
    assert len({leaning(math.cos(each), math.sin(each)) for each in turns}) == 16
    assert leaning(0.5, 0) == Action.RIGHT | Action.HALF_X
    assert leaning(0.2, -0.2) == Action.NONE


def test_the_stick_flies_the_ship_and_is_recorded(flying):
    x, y = flying.frame.seated().centre
    flying.shell.stick = lambda _: (0.5, 0)
    flying.wait(20)
    inputs = flying.screen.attempt.recorder.inputs
    assert {ACTIONS[each] for each in inputs} == {Action.RIGHT | Action.HALF_X}
    assert flying.frame.seated().centre == pytest.approx((x + len(inputs) * 2.25, y))


def test_the_ship_flies_to_a_held_pointer_and_rests_there(flying):
    spot = flying.spot("field", 0.3, 0.3)
    flying.window.on_mouse_motion(*spot, 0, 0)
    flying.window.on_mouse_press(*spot, 1, 0)
    flying.wait(90)
    wanted = flying.screen.attempt.stage.lens.to_field(*flying.screen.gui.pointer)
    assert flying.frame.seated().centre == pytest.approx(wanted, abs=2.5)
    assert set(flying.screen.attempt.recorder.inputs[-5:]) == {Action.FIRE.value}


@pytest.mark.parametrize("key", ["X", "PAD_B", "the right button"])
def test_there_is_a_bomb_button_on_each_device(flying, key):
    flying.press(key) if key.isupper() else right_click(flying, flying.spot("field"))
    flying.wait(3)
    assert flying.frame.gauge("bombs", flying.frame.id_in()).value == 1


def test_the_pads_bomb_button_is_still_back_where_there_are_no_bombs(hands):
    hands.go.named("shooter/classic")
    hands.screen.start()
    hands.wait(3)
    hands.press("PAD_B")
    assert hands.screen.state == "paused"


def test_keys_chosen_before_there_was_a_bomb_are_kept():
    keys = Bindings({"fire": "X", "retry": "C"}).keys
    assert (keys["fire"], keys["retry"]) == ("X", "C")
    assert len(set(keys.values())) == len(keys)


def test_a_spawn_is_dragged_along_the_timeline_in_one_step(editing):
    start = editing.spot(("spawn", FIRST))
    span = editing.spot("timeline", 1)[0] - editing.spot("timeline", 0)[0]
    editing.drag(start, (start[0] + 20, start[1]), (start[0] + span // 4, start[1]))
    assert saved(editing).spec.waves[0].spawns[0].at == 6
    editing.press("ctrl+Z")
    assert saved(editing).spec.waves[0].spawns[0].at == 1


def test_points_are_added_and_deleted(editing):
    editing.click(("spawn", FIRST))
    x, y = editing.spot(("add point", 1))
    editing.drag((x, y), (x, y + 60))
    first, (_, height), last = saved(editing).spec.waves[0].spawns[0].points
    assert (first, last) == ((105, 50), (-5, 50))
    assert height < 40
    right_click(editing, editing.spot(("point", 0)))
    assert saved(editing).spec.waves[0].spawns[0].points[1:] == [last]


def test_terrain_is_painted_and_erased_where_it_is_seen(editing):
    editing.click("Terrain")
    editing.drag(editing.spot("terrain", 0.01, 0.99), editing.spot("terrain", 0.16, 0.99))
    editing.click("turret")
    editing.click("terrain", 0.09, 0.9)
    right_click(editing, editing.spot("terrain", 0.05, 0.99))
    spec = saved(editing).spec
    assert (spec.waves[0].terrain[-2:], spec.legend) == (["..t..", "#.###"], {"t": "turret"})
    assert '"..t..",\n' in editing.screen.bench.document.path.read_text()


def test_f5_plays_from_the_moment_on_show(editing):
    editing.click("timeline", 0.2, 0.1)
    editing.wait_until(lambda: not editing.screen._viewport.playback.is_seeking)

    def darts(frame):
        return [each.centre for each in frame.things if each.kind == "dart"]

    shown = darts(editing.screen._viewport.playback.stage.frame)
    editing.press("F5")
    editing.screen.start()
    editing.screen.tick()
    assert len(shown) == 3
    assert [x for x, _ in darts(editing.frame)] == pytest.approx([x for x, _ in shown], abs=5)


@pytest.mark.parametrize(("label", "lives"), [("Easy", 7), ("Normal", 5), ("Hard", 3)])
def test_the_title_starts_a_run_at_each_difficulty(hands, label, lives):
    hands.go.title()
    hands.words()
    hands.wait(5)
    hands.click(("shooter", "Arcade"))
    hands.click(label)
    assert (hands.screen.level.spec.difficulty, hands.frame.lives) == (label.lower(), lives)


def test_a_bosss_name_and_bar_have_room_in_a_full_hud(hands, monkeypatch):
    prefabs = {
        "ship": {"extends": "ship", "bombs": {"stock": 5}},
        "gatekeeper": {"extends": "gatekeeper", "boss": "The Star Eater"},
    }
    hands.go.play(stage({"spawn": "gatekeeper"}, lives=5, prefabs=prefabs))
    monkeypatch.setattr(hands.screen, "note", lambda: "Round 6 of 6 · Practice")
    monkeypatch.setattr(hands.screen, "best_score", lambda: 123_450)
    widths = []
    monkeypatch.setattr("game.ui.play.hud.draw_gauge", lambda *args: widths.append(args[-1].width))
    hands.screen.start()
    hands.wait(10)
    hands.shell.compose(1024, 768)
    assert widths[-1] > 300


def test_typing_a_whole_name_chooses_it_over_a_longer_one(editing):
    editing.click("+ Prefab")
    editing.screen.on_text("gatekeeper")
    assert editing.screen.gui.focus == ("option", "gatekeeper")
