from datetime import date
from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageChops

from game import load_level
from game.editor.opening import new_document
from game.games import GAMES
from game.games.race.variations import classic_race
from game.levels.catalog import user_folder
from game.replay.timeline import record
from game.storage.scores import Score
from tests.support.boards import GRASS, write_board

NAMES = Path(__file__).parents[1] / "samples/names"


def lose(hands, name):
    hands.go.play(load_level(name).varied(lives=1))
    hands.press("ENTER")
    hands.play_out()


def show_scores(hands):
    hands.keep(record(load_level("shooter/classic"), 1, bytes([16] * 99)))
    hands.go.scores(load_level("shooter/classic"))


SCREENS = {
    "title": lambda hands: (hands.go.title(), hands.words(), hands.wait(5)),
    "levels": lambda hands: (hands.go.levels("race"), hands.wait(10)),
    "ready": lambda hands: hands.go.play(load_level("race/derby")),
    "paused": lambda hands: (hands.go.play(load_level("shooter/classic")), hands.press("W", "P")),
    "results": lambda hands: lose(hands, "shooter/classic"),
    "race": lambda hands: (hands.go.play(classic_race(seconds=3)), hands.play_out()),
    "picker": lambda hands: (hands.open_picker(), hands.fill("add", "Ann")),
    "classic podium": lambda hands: (SCREENS["race"](hands), hands.wait(200)),
    "parade": lambda hands: (
        hands.open_picker(),
        hands.fill("add", "Ann, Bo, Cy"),
        hands.click("start"),
    ),
    "name table": lambda hands: (
        hands.open_picker(),
        hands.window.on_file_drop(0, 0, [str(NAMES / "teams.csv")]),
    ),
    "my levels, empty": lambda hands: hands.go.my_levels(),
    "wardrobe": lambda hands: (hands.go.wardrobe(), hands.click("Ships")),
    "scores": show_scores,
    "replays": lambda hands: hands.go.replays(),
    "settings": lambda hands: hands.go.settings(),
    "new level": lambda hands: hands.go.new_level(),
    "lane editor": lambda hands: hands.go.edit(new_document(GAMES["frogger"], "Mine")),
    "wave editor": lambda hands: hands.go.edit(new_document(GAMES["shooter"], "Mine")),
    "track editor": lambda hands: hands.go.edit(new_document(GAMES["race"], "Mine")),
}


@pytest.mark.parametrize("screen", SCREENS)
def test_no_words_overlap_or_leave_the_window(hands, screen):
    SCREENS[screen](hands)
    for width, height in [(800, 600), (1280, 720), (1920, 1080)]:
        hands.shell.compose(width, height)
        for layer in hands.shell.canvas.layers:
            boxes = [
                (w.x, w.x + w.font.width(w.text), w.y, w.y + w.font.size * 0.7, w.text)
                for w in layer.words
            ]
            for left, right, foot, top, text in boxes if layer.clip is None else ():
                assert 0 <= left < right <= width, text
                assert 0 <= foot < top <= height, text
            for a, b in combinations(boxes, 2):
                assert a[1] <= b[0] + 1 or b[1] <= a[0] + 1 or a[3] <= b[2] or b[3] <= a[2], (a, b)


@pytest.mark.parametrize("screen", [name for name in SCREENS if name != "ready"])
def test_a_gamepad_can_reach_every_widget(hands, screen):
    from game.ui.widgets.targets import WAYS, neighbour

    SCREENS[screen](hands)
    hands.words()
    stops = [each for each in hands.screen.gui.targets if each.takes_focus]
    reached = stops[:1]
    for target in reached:
        for way in ["up", "down"] if target.adjust else WAYS:
            if (other := neighbour(target, stops, way)) not in reached:
                reached.append(other)
    assert {each.id for each in reached} == {each.id for each in stops}


@pytest.mark.parametrize(
    ("keys", "game"),
    [("ENTER ENTER", "frogger"), ("RIGHT ENTER ENTER", "shooter"), ("LEFT ENTER ENTER", "race")],
)
@pytest.mark.parametrize("on_gamepad", [False, True])
def test_any_game_is_at_most_three_presses_from_launch(hands, keys, game, on_gamepad):
    hands.go.title()
    hands.press(
        *(f"PAD_{key}".replace("ENTER", "A") if on_gamepad else key for key in keys.split())
    )
    assert (hands.screen.level.game, hands.screen.state) == (game, "playing")


def test_play_opens_the_first_level_not_yet_won_and_the_classics_have_their_own_place(hands):
    from game.levels.catalog import campaign

    packs = hands.shell.view_of("frogger").packs
    first, second, *_ = (name for pack in packs for name in campaign(pack))
    hands.go.title()
    hands.press("ENTER")
    assert hands.screen.level.id == first
    level = hands.screen.level
    hands.shell.records.scores.add(Score(first, level.content, "normal", True, 1, 1, 1, "2030"))
    hands.press("ESCAPE", "ENTER")
    assert hands.screen.level.id == second
    for game in GAMES:
        hands.shell.pop()
        hands.click((game, "classic"))
        assert hands.screen.level.id == f"{game}/classic"


@pytest.mark.parametrize(
    ("key", "level"),
    [
        ("1", "marsh/01-first-hops"),
        ("2", "starfall/01-outer-belt"),
        ("3", "season/1-maiden-stakes"),
    ],
)
def test_a_newcomer_starts_each_game_in_the_pack_that_teaches_it(hands, key, level):
    hands.go.title()
    hands.press(key)
    assert hands.screen.level.id == level


def test_every_tile_on_the_title_opens_a_screen(hands):
    hands.go.title()
    title = hands.screen
    hands.words()
    hands.wait(5)
    hands.words()
    tiles = [each.id for each in title.gui.targets if each.id != "Quit"]
    assert ("frogger", "Endless") in tiles
    for name in tiles:
        hands.click(name)
        assert hands.screen is not title, name
        hands.shell.pop()


def test_the_title_runs_only_the_chosen_games_demo_and_then_rests(hands):
    from game.ui.screens.title.screen import SECONDS_TO_REST

    hands.go.title()
    hands.words()
    hands.wait(5)
    hands.press("RIGHT")
    demos = [each.demo for each in hands.screen._booths]
    before = [each.stage.frame.tick for each in demos]
    for _ in range(20):
        hands.screen.animate(1 / 60)
    assert [each.stage.frame.tick - n for each, n in zip(demos, before, strict=True)] == [0, 20, 0]
    assert not hands.shell.update(SECONDS_TO_REST + 1)
    assert not hands.screen.animate(0.1)
    hands.press("LEFT")
    assert hands.screen.animate(0.1)


def test_drawing_only_the_demo_gives_the_same_picture_as_drawing_everything(hands):
    hands.go.title()
    hands.words()
    hands.wait(5)
    canvas, black = hands.shell.canvas, (0, 0, 0, 255)
    hands.shell.compose(640, 360)
    before = canvas.photograph(black)
    draw_part = hands.screen.animate(0.5)
    canvas.begin(640, 360)
    draw_part()
    in_part = canvas.photograph(None)
    hands.shell.compose(640, 360)
    whole = canvas.photograph(black)
    assert ImageChops.difference(before, whole).convert("L").getextrema()[1] > 50
    assert ImageChops.difference(in_part, whole).convert("L").getextrema()[1] < 4


@pytest.mark.parametrize("calm", [{}, {"reduced_motion": True}, {"reduced_flashing": True}])
def test_a_transition_is_short_and_can_be_turned_off(hands, calm):
    hands.shell.change(**calm)
    hands.go.replays()
    hands.shell.update(0)
    hands.words()
    hands.go.settings()
    hands.words()
    frames = [hands.shell.update(1 / 60) for _ in range(30)]
    assert sum(frames) in ([0] if calm else range(10, 19))


def test_the_users_levels_are_listed_with_their_bests_and_faults(hands):
    user_folder().mkdir()
    write_board(user_folder() / "a.json")
    (user_folder() / "b.json").write_text("{")
    hands.go.my_levels()
    hands.wait(3)
    assert {"Lawn", "Not played yet", "b.json", "Has errors"} <= set(hands.words())
    hands.press("ENTER", "UP")
    hands.play_out()
    hands.press("ESCAPE")
    hands.wait(3)

    write_board(user_folder() / "a.json", GRASS)
    hands.screen.on_show()
    hands.wait(3)
    assert hands.says("Not played yet")


def test_settings_take_effect_and_last(hands, start):
    hands.go.settings()
    hands.press("LEFT")
    hands.click("Skin")
    hands.click("Fire")
    hands.press("ENTER")
    assert hands.says("That key always has its own job")
    hands.click("Fire")
    hands.press("J")
    again = start()
    assert (again.shell.settings.effects_volume, again.shell.art.skin.id) == (7, "classic")
    again.go.play(load_level("shooter/classic"))
    again.press("J")
    again.wait(2)
    assert "shot" in {thing.kind for thing in again.frame.things}


def test_a_missing_skin_is_told_of(start, tricade_home):
    start().shell.change(effects_volume=3)
    settings = tricade_home / "settings.json"
    settings.write_text(settings.read_text().replace('"effects_volume": 3', '"skin": "gone"'))
    hands = start()
    hands.go.title()
    assert hands.says("there is no skin `gone`")


def test_the_daily_challenge_is_the_same_all_day_and_has_its_own_board(hands):
    hands.go.daily("shooter", date(2030, 1, 2))
    seed = hands.screen.attempt.sim.seed
    hands.press("R")
    hands.press("P")
    assert {"Daily 2030-01-02", f"Seed {seed}"} <= set(hands.words())


def test_the_viewer_pauses_steps_seeks_and_changes_speed(hands):
    hands.go.watch(record(load_level("shooter/classic"), 1, bytes(600)))
    hands.wait_until(lambda: "playing" in hands.title)

    def tick_after(*keys):
        hands.press(*keys)
        hands.wait(30)
        return int(hands.title.rpartition(" ")[2])

    assert tick_after("SPACE", "HOME") == 0
    assert tick_after("PERIOD", "PERIOD", "PERIOD", "COMMA") == 2
    assert tick_after("RIGHT") == 62
    hands.click("timeline")
    assert tick_after() == pytest.approx(300, abs=1)
    hands.press("HOME")
    hands.wait(1)
    hands.press("DOWN", "SPACE")
    hands.wait(40)
    assert tick_after("SPACE") == 20


def test_a_broken_skin_is_named_and_stepped_over(hands, tricade_home):
    (tricade_home / "skins" / "aaa").mkdir(parents=True)
    (tricade_home / "skins" / "aaa" / "skin.json").write_text('{"format": 1,')
    hands.go.settings()
    hands.click("Skin")
    assert (hands.shell.art.skin.id, hands.says("skin.json:1:")) == ("classic", True)


def test_shift_can_be_chosen_as_a_key(hands):
    from pyglet.window.key import LSHIFT, MOD_SHIFT

    hands.go.settings()
    hands.click("Fire")
    hands.window.on_key_press(LSHIFT, MOD_SHIFT)
    assert hands.shell.settings.keys == {"fire": "LSHIFT"}


def test_an_endless_run_that_is_left_keeps_its_score(hands):
    hands.go.play(level := load_level("shooter/endless"))
    hands.window.press("SPACE")
    hands.wait_until(lambda: hands.frame.score)
    score = hands.frame.score
    hands.press("ESCAPE")
    hands.click("Leave")
    assert hands.shell.records.scores.progress(level.content, "normal").best_points == score


def test_with_no_levels_of_their_own_the_user_is_told_how_to_get_some(hands):
    hands.go.my_levels()
    assert hands.says("drop its .tricade file")
    hands.press("ENTER")
    assert hands.title.endswith("New level")
