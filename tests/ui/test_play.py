import gc

import pytest

from game import load_level
from game.games import read_replay
from game.replay import timeline
from game.replay.replay import verify
from tests.support.boards import GRASS, WATER, write_board


@pytest.fixture
def play(hands, tmp_path):
    def play(*lanes, record=None, **more):
        level = load_level(write_board(tmp_path / "lawn.json", *lanes, **more))
        hands.go.record(level, record)
        return level

    return play


def row(hands):
    return int(next(each for each in hands.frame.things if each.kind == "frog").centre[1] // 30)


def test_the_controls_are_shown_and_nothing_moves_before_play_starts(hands, play):
    play(GRASS)
    hands.wait(30)
    assert hands.says("W A S D hop")
    assert (hands.frame.tick, hands.title) == (0, "Tricade - Lawn - ready")


def test_a_press_moves_the_frog_in_the_very_next_frame(hands, play):
    play(GRASS, GRASS)
    hands.press("ENTER")
    hands.wait(5)
    hands.press("UP")
    hands.wait(1)
    stage = hands.screen.attempt.stage
    frog = next(each for each in hands.frame.things if each.kind == "frog")
    assert stage.rendering.place(frog, stage.part)[1] < 3.5 * 30


def test_a_tap_during_the_cooldown_is_queued(hands, play):
    play(*[GRASS] * 4)
    hands.press("UP", "W")
    hands.wait(60)
    assert row(hands) == 3


def test_a_held_key_repeats_until_a_death_and_then_waits_for_a_fresh_press(hands, play):
    play(WATER, GRASS, GRASS)
    hands.window.press("UP")
    hands.wait(200)
    assert (hands.frame.lives, row(hands)) == (2, 4)
    hands.press("UP")
    hands.wait(1)
    assert row(hands) == 3


def test_losing_focus_pauses_and_clears_the_keys(hands, play):
    play(*[GRASS] * 6)
    hands.window.press("UP")
    hands.wait(2)
    hands.window.on_deactivate()
    hands.wait(30)
    assert (hands.title, hands.frame.tick) == ("Tricade - Lawn - paused", 2)
    hands.press("P")
    hands.wait(60)
    assert (hands.frame.tick, row(hands)) == (62, 6)


def test_a_paused_game_is_not_drawn_again(hands):
    hands.go.play(load_level("shooter/classic"))
    hands.press("ENTER", "ESCAPE")
    assert [hands.window.frame(0.1) for _ in range(3)] == [True, False, False]


def test_a_loss_shows_its_cause_and_one_key_retries(hands, play):
    play(WATER, lives=1)
    hands.press("UP")
    hands.play_out()
    assert hands.says("Drowned!")
    hands.press("R")
    assert (hands.title, hands.frame.lives) == ("Tricade - Lawn - playing", 1)


def test_fire_that_is_still_being_hammered_does_not_skip_the_results(hands, play):
    play()
    hands.press("UP")
    hands.wait(2)
    for _ in range(20):
        hands.press("PAD_A")
        hands.wait(9)
    assert hands.title.endswith("YOU WIN!")


def test_hops_that_run_on_into_the_results_leave_the_focus_where_it_is(hands, play):
    play()
    hands.press("UP")
    hands.wait(2)
    for _ in range(20):
        hands.press("UP")
        hands.wait(9)
        assert hands.screen.gui.focus == "Play again"
    assert hands.screen.shows_results
    hands.wait(40)
    hands.words()
    hands.press("LEFT", "LEFT")
    assert hands.screen.gui.focus == "Scores"


def test_full_collections_are_put_off_while_a_replay_is_watched(hands):
    hands.go.title()
    hands.window.frame(0)
    usual = gc.get_threshold()[2]
    hands.go.watch(timeline.record(load_level("frogger/classic"), 1, bytes(60)))
    hands.window.frame(0)
    assert gc.get_threshold()[2] > usual


def test_a_win_keeps_its_score_replay_and_medal(hands, play, tmp_path):
    level = play(GRASS, record=tmp_path / "mine.replay", medals=[5, 9])
    hands.press("UP", "UP")
    hands.play_out()
    (score,) = hands.shell.records.scores.top(level.content, "normal")
    assert (score.won, score.points) == (True, hands.frame.score)
    assert all(star.earned for star in hands.shell.records.career.stars(level))
    for file in (tmp_path / "mine.replay", *hands.shell.records.shelf.latest()):
        assert (verify(read_replay(file)).differs_at, read_replay(file).outcome) == (None, "won")


def test_rewinding_undoes_the_last_death_and_counts_as_practice(hands, play):
    level = play(lives=1, time_limit=40)
    hands.press("ENTER")
    hands.wait(41 * 60)
    assert hands.frame.outcome == "lost"
    hands.window.press("BACKSPACE")
    hands.wait(16 * 60)
    hands.window.release("BACKSPACE")
    assert hands.frame.tick < 10 * 60
    hands.press("UP")
    hands.play_out()
    won = {
        b: hands.shell.records.scores.progress(level.content, b).won for b in ("normal", "practice")
    }
    assert won == {"normal": False, "practice": True}


def test_one_moment_at_a_slower_speed_keeps_the_score_apart(hands, play):
    level = play()
    hands.shell.change(speed=50)
    hands.press("ENTER")
    hands.wait(20)
    assert hands.frame.tick == 10
    hands.shell.change(speed=100)
    hands.press("UP")
    hands.play_out()
    assert hands.shell.records.scores.boards(level.content) == ["slow-50"]


def test_the_ghost_repeats_the_best_game_on_its_board(hands, play):
    hands.shell.seed = None
    play(GRASS, GRASS)
    seed = hands.screen.attempt.sim.seed
    hands.press("UP", "UP", "UP")
    hands.play_out()
    hands.press("G", "ENTER")
    hands.wait(60)
    attempt = hands.screen.attempt
    assert (attempt.sim.seed, attempt.stage.ghost.frame.outcome, row(hands)) == (seed, "won", 3)


def test_a_stuck_player_is_shown_the_way_from_where_they_are(hands):
    level = load_level("frogger/classic")
    hands.go.play(level)
    hands.press("LEFT")
    hands.wait(20)
    hands.press("H")
    hands.play_out()
    assert (hands.frame.outcome, hands.frame.lives) == ("won", 3)
    assert hands.shell.records.scores.boards(level.content) == ["practice"]


def test_the_mouse_hops_towards_the_pointer(hands, play):
    play(GRASS, GRASS)
    hands.click("field")
    hands.click("field", down=0.05)
    hands.wait(1)
    assert row(hands) == 2


def test_a_save_is_taken_up_within_half_a_second_on_the_same_seed(hands, play, tmp_path):
    hands.shell.seed = None
    level = play(GRASS)
    seed = hands.screen.attempt.sim.seed
    hands.press("ENTER")
    write_board(tmp_path / "new.tmp", GRASS, GRASS, name="Park").replace(level.path)
    hands.wait(30)
    assert (hands.title, hands.screen.attempt.sim.seed) == ("Tricade - Park - playing", seed)
    hands.wait_until(lambda: hands.says("Winnable"))


def test_a_broken_save_shows_its_error_while_the_last_level_plays_on(hands, play):
    level = play(GRASS)
    hands.press("ENTER")
    write_board(level.path, {"type": "gras"})
    hands.wait(30)
    assert hands.says("did you mean `grass`?")
    assert (hands.title, hands.frame.tick) == ("Tricade - Lawn - playing", 30)
    write_board(level.path, GRASS, name="Mended")
    hands.wait(30)
    assert not hands.says("did you mean")
    assert "Mended" in hands.title


def test_f3_shows_lanes_speeds_and_the_tick(hands, play):
    play({"type": "road", "speed": 2.5, "direction": "left"})
    hands.press("ENTER", "F3")
    hands.wait(7)
    assert {"2  ← 2.5", "tick 7"} <= set(hands.words())


def test_a_folder_that_cannot_be_written_never_stops_play(start, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TRICADE_HOME", str(tmp_path / "file" / "home"))
    hands = start()
    hands.go.play(load_level(write_board(tmp_path / "lawn.json")))
    hands.press("UP")
    hands.play_out()
    assert hands.says("Perfect!")
    assert hands.says("could not be saved")
