"""The editor's clipboard, menu, prefab panel, choosers and report."""

import pytest
from PIL import Image

from game import load_level
from game.editor.document import Document
from game.editor.opening import new_document
from game.games import GAMES
from game.playtest.workers import BackgroundSolver
from tests.support.boards import GRASS, write_board

ROAD = {"type": "road", "pattern": "X...", "speed": 1}
VAN = ("prefabs", "van")
SHIFT, CONTROL, RIGHT_BUTTON = 1, 2, 4


@pytest.fixture
def edit(hands, tmp_path, monkeypatch):
    monkeypatch.setattr(BackgroundSolver, "start", lambda *_: None)
    copied = [""]
    hands.shell.clipboard, hands.shell.set_clipboard = lambda: copied[-1], copied.append

    def open_level(*lanes, name="lawn.json", **fields):
        hands.go.edit(document := Document.open(write_board(tmp_path / name, *lanes)))
        for key, value in fields.items():
            document.set((key,), value)
        return hands.screen.bench

    return open_level


def click(hands, name, button=1, modifiers=0):
    spot = hands.spot(name)
    hands.window.on_mouse_press(*spot, button, modifiers)
    hands.window.on_mouse_release(*spot, button, modifiers)


def test_lanes_are_selected_together_and_copied_to_another_level_by_the_menu(hands, edit):
    source = edit(ROAD | {"spawn": "van"}, GRASS, ROAD, prefabs={"van": {"extends": "car"}})
    click(hands, ("lane", 1))
    click(hands, ("part", ("lanes", 3)), modifiers=SHIFT)
    click(hands, ("lane", 2), modifiers=CONTROL)
    click(hands, ("lane", 1), RIGHT_BUTTON)
    hands.click("Copy")
    assert source.selected == [("lanes", 1), ("lanes", 3)]
    click(hands, ("lane", 3))
    assert source.selected == [("lanes", 3)]

    target = edit(GRASS, name="other.json")
    hands.press("ctrl+V")
    hands.fill(("lanes", 3, "speed"), "3")
    hands.wait()
    lanes = [(lane.prefab, lane.speed) for lane in target.level.spec.lanes[2:4]]
    assert lanes == [("van", 3), ("car", 3)]
    hands.press("ctrl+X")
    assert len(target.document.get(("lanes",))) == 3


def test_a_click_outside_the_menu_only_closes_it_and_f3_shows_hit_boxes(hands, edit):
    bench = edit(ROAD)
    click(hands, ("lane", 1), RIGHT_BUTTON)
    hands.click("outside", 0.01, 0.2)
    assert (hands.screen.bench, bench.document.dirty, hands.says("tick")) == (bench, False, False)
    hands.press("F3")
    assert hands.says("tick")


def test_a_prefab_shows_its_own_components_and_is_renamed(hands, edit):
    bench = edit(ROAD | {"spawn": "van"}, prefabs={"van": {"extends": "car"}})
    hands.click(("part", VAN))
    assert "Collider" in hands.words()
    assert "Bounty" not in hands.words()
    hands.click("+ Add component")
    hands.window.on_text("boun")
    hands.window.on_text("t")
    hands.press("ENTER")
    hands.fill((*VAN, "bounty", "points"), "9")
    hands.fill("prefab name", "cab")
    assert bench.document.get(("prefabs",)) == {"cab": {"extends": "car", "bounty": {"points": 9}}}
    assert bench.document.get(("lanes", 1, "spawn")) == "cab"


def test_opening_and_closing_a_section_leaves_it_under_the_pointer(hands, edit):
    edit(ROAD, prefabs={"van": {"extends": "gunner", "weapon": {}}})
    hands.click(("part", VAN))
    hands.words()
    hands.screen.gui.scroll_of("fields").offset = 120
    before = hands.spot((*VAN, "weapon"))
    for _ in range(2):
        hands.click((*VAN, "weapon"))
        assert hands.spot((*VAN, "weapon")) == before


def test_a_long_text_is_shown_whole_and_a_click_puts_the_caret_in_it(hands, edit):
    hint = "Wait on the grass for a gap, then hop, and mind the second lane, which is quicker."
    bench = edit(ROAD, hint=hint)
    assert hands.says(hint)
    hands.click(("hint",), 0.02, 0.1)
    hands.window.on_text("So: ")
    hands.press("ENTER")
    assert bench.document.get(("hint",)) == f"So: {hint}"


def test_the_picture_chooser_shows_pictures_and_the_prefab_then_its_own(hands, edit, tmp_path):
    Image.new("RGB", (9, 6), "red").save(tmp_path / "red.png")
    (tmp_path / "bad.png").write_text("no picture")
    bench = edit(ROAD, prefabs={"van": {"extends": "car", "image": {"cut_out": False}}})
    editor = hands.screen
    hands.click(("part", VAN))
    hands.click((*VAN, "image", "file"))

    def red_pictures():
        hands.words()
        quads = (quad for layer in hands.shell.canvas.layers for quad in layer.quads)
        return sum(
            each[0].image.getpixel((2, 2)) == (255, 0, 0, 255)
            for each in quads
            if each[0].height > 2
        )

    hands.wait_until(lambda: red_pictures() == 1 and hands.says("Cannot be read"))
    hands.click(len(list(tmp_path.glob("[!.]*/"))) + 1)
    assert (hands.screen, bench.document.get((*VAN, "image", "file"))) == (editor, "red.png")
    assert red_pictures() >= 2


def test_the_report_applies_its_medals_in_one_click(hands, edit, monkeypatch):
    monkeypatch.setattr("game.ui.screens.editor.curve.SEEDS", 1)
    bench = edit(GRASS, medals=[0.1, 0.2])
    hands.press("F4")
    hands.wait_until(lambda: hands.says("By bots, on 1 seed"))
    assert hands.says("Nobody can earn gold")
    hands.click("medals")
    gold, silver = bench.document.get(("medals",))
    assert hands.says(f"Medals now gold {gold} s, silver {silver} s")
    assert not hands.says("Nobody can earn")


def test_a_curve_plays_each_level_once_whatever_their_order(hands, tmp_path, monkeypatch):
    from game.ui.screens.editor.curve import Curve

    monkeypatch.setattr("game.ui.screens.editor.curve.SEEDS", 1)
    levels = [load_level(write_board(tmp_path / "a.json", GRASS)), load_level("race/classic")]
    hands.go.title()
    screen, chosen = hands.screen, []
    curve = Curve(screen.gui)
    screen.compose, screen.update = (
        lambda area: curve.compose(area, chosen.append),
        lambda _: curve.update(),
    )
    curve.show(levels)
    hands.wait_until(lambda: hands.says("Point at a level"))
    curve.show(levels[::-1])
    hands.click(("curve", 1))
    assert (chosen, hands.says("bots win 100% at 180 ms")) == ([1], True)
    hands.click(("curve", 0))
    assert hands.says("pure chance")


def test_every_kind_of_lane_is_named_and_a_lane_offers_only_what_it_can_use(hands, edit):
    bench = edit(ROAD)
    assert {"+ Grass", "+ Road", "+ River", "+ Pond"} < set(hands.words())
    labels = [field.label for field in bench.fields]
    assert labels.index("Columns") < labels.index("Music")
    for lane, has_homes in ((0, True), (1, False)):
        bench.selection = ("lanes", lane)
        assert ("Homes" in [field.label for field in bench.fields]) == has_homes


@pytest.mark.parametrize(
    ("field", "offered", "left_out"),
    [
        (("lanes", 1, "spawn"), {"car", "log", "rock", "van"}, {"frog", "vehicle", "jaws", "gate"}),
        (("lanes", 1, "carry", "spawn"), {"snake", "friend"}, {"frog", "truck"}),
        (("chaser", "spawn"), {"flood", "thunder"}, {"frog", "car", "lurker"}),
        (("player",), {"frog"}, {"car", "flood"}),
    ],
)
def test_a_chooser_offers_the_prefabs_that_suit_its_field(hands, edit, field, offered, left_out):
    road = ROAD | {"carry": {"spawn": "snake"}}
    bench = edit(road, prefabs={"van": {"extends": "car"}}, chaser={"speed": 1})
    hands.wait()
    bench.selection = bench.part_for(field)
    hands.screen._properties._controls._choose(next(f for f in bench.fields if f.path == field))
    assert offered <= hands.screen._options.keys()
    assert not left_out & hands.screen._options.keys()


def test_a_chooser_begins_with_prefabs_like_the_present_one(hands, edit):
    bench = edit({"type": "river", "spawn": "log"})
    hands.wait()
    bench.selection = ("lanes", 1)
    hands.click(("lanes", 1, "spawn"))
    names = list(hands.screen._options)
    assert names.index("barge") < names.index("car")


def test_a_waves_chooser_offers_no_bullets_and_puts_a_bosss_phases_last(hands, edit):
    hands.go.edit(new_document(GAMES["shooter"], "Ambush"))
    hands.wait()
    hands.screen.bench.selection = ("waves", 0, "spawns", 0)
    hands.click(("waves", 0, "spawns", 0, "spawn"))
    names = list(hands.screen._options)
    assert not {"shot", "flak", "wingman"} & {*names}
    assert names.index("dart") < names.index("gem") < names.index("warden_angry")
