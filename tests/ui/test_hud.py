"""What is on screen in play: the surround, the HUD, key hints, and the beat after a death."""

import pytest

from game import Action, load_level
from game.replay.replay import verify
from game.storage.score_file import Score
from tests.support.boards import GRASS, WATER, write_board


@pytest.fixture
def play(hands, tmp_path):
    def play(*lanes, **more):
        hands.go.play(level := load_level(write_board(tmp_path / "lawn.json", *lanes, **more)))
        return level

    return play


@pytest.mark.parametrize("name", ["frogger/classic", "shooter/classic", "race/derby"])
def test_scenery_reaches_every_edge_of_the_window(hands, name):
    hands.go.play(load_level(name))
    hands.press("ENTER")
    for size in [(400, 300), (630, 270)]:
        hands.shell.compose(*size)
        on_black, on_white = (hands.shell.canvas.photograph((n, n, n, 255)) for n in (0, 255))
        assert on_black.tobytes() == on_white.tobytes()


def test_what_is_out_of_bounds_is_darker(hands, play):
    play(*[GRASS] * 9, columns=7)
    hands.press("ENTER")
    hands.shell.compose(1280, 720)
    picture = hands.shell.canvas.photograph((0, 0, 0, 255)).convert("L")
    outside, inside = (picture.crop((x, 200, x + 99, 500)).resize((1, 1)) for x in (50, 590))
    assert outside.getpixel((0, 0)) < 0.75 * inside.getpixel((0, 0))


def test_a_death_holds_the_window_and_drops_blind_taps_but_is_not_in_the_replay(hands, play):
    play(WATER, lives=2)
    start = hands.frame.seated().y
    hands.press("UP")
    hands.wait(12)
    tick = hands.frame.tick
    assert hands.says("Drowned")
    hands.press("UP", "UP")
    hands.wait(25)
    assert (hands.frame.tick, hands.frame.lives) == (tick, 1)
    hands.wait(60)
    assert hands.frame.tick > tick
    assert (hands.frame.lives, hands.frame.seated().y) == (1, start)
    assert hands.says("hold to rewind")
    assert verify(hands.screen.attempt.recorder.replay()).differs_at is None


def test_a_hint_names_the_players_own_key_and_goes_once_it_is_used(hands):
    hands.shell.change(keys={"fire": "J"})
    hands.go.play(load_level("shooter/classic"))
    hands.press("ENTER")
    assert {"J", "fire", "move"} <= set(hands.words())
    hands.press("PAD_UP")
    assert {"A", "fire"} <= set(hands.words())
    hands.wait(150)
    assert {"fire", "move"} & set(hands.words()) == {"fire"}
    hands.press("R")
    assert {"fire", "move"} & set(hands.words()) == {"fire"}


def test_hints_keep_to_one_row_and_the_one_over_the_player_is_faint(hands):
    def hints():
        hands.words()
        shown = (each for layer in hands.shell.canvas.layers for each in layer.words)
        return {each.text: each for each in shown if each.text in ("fly", "fire", "bomb")}

    hands.go.play(load_level("starfall/01-outer-belt"))
    hands.press("ENTER")
    assert len({each.y for each in hints().values()}) == 1
    assert [each.colour[3] for each in hints().values()] == [255] * 3
    hands.window.press("DOWN")
    hands.wait(80)
    hands.window.release("DOWN")
    assert [each.colour[3] < 100 for each in hints().values()] == [True, False, False]


def test_the_hud_has_the_best_score_and_the_time_for_the_next_star_but_no_seed(hands, play):
    level = play(GRASS, GRASS, medals=[1, 2])
    hands.shell.records.scores.add(Score("", level.content, "normal", True, 15, 9, 1, "2030"))
    hands.press("R")
    assert {"Best 15", "0:00.0", "0:01"} <= set(hands.words())
    assert not hands.says("eed")
    hands.press("UP", "UP")
    hands.wait(90)
    assert {"New best!", "0:01.5", "0:02"} <= set(hands.words())
    hands.press("P")
    assert {"Seed 1", "Finish in 2 s", "Finish in 1 s"} <= set(hands.words())
    hands.go.scores_of(level, "normal")
    assert hands.says("Won in 0:00.")
    assert not hands.says("eed")


def test_the_briefing_has_room_for_every_control(hands):
    hands.go.play(load_level("starfall/01-outer-belt"))
    controls = hands.screen.view.controls(hands.screen.attempt.sim.world)
    assert len(controls) == 4
    assert {each.does for each in controls} <= set(hands.words())


def test_a_second_death_on_one_spot_replaces_the_words_of_the_first(hands, play):
    play(WATER, lives=3)
    stage = hands.screen.attempt.stage
    hands.press("UP")
    for _ in range(2):
        while not any(each.cue == "hurt" for each in hands.screen.attempt.tick()):
            hands.screen.attempt.seats[0].press("UP", Action.UP)
    assert stage.frame.lives == 1
    assert hands.words().count("Drowned") == 1


def test_the_empty_part_of_the_bomb_meter_stands_out_from_the_sky(hands):
    hands.go.play(load_level("starfall/02-glass-caves"))
    hands.press("ENTER")
    hands.shell.compose(1280, 720)
    picture = hands.shell.canvas.photograph((0, 0, 0, 255)).convert("L")
    assert picture.getpixel((1040, 43)) > picture.getpixel((1040, 52)) + 30
