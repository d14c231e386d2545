"""A real process, a real X server, and real keys."""

import json

import numpy as np
import psutil

from game import load_level
from tests.support.boards import GRASS, WATER, write_board


def test_the_menu_leads_to_a_game_and_closes_in_silence(launch):
    game = launch(env={"ALSOFT_DRIVERS": None})
    game.wait_for_a_frame()
    game.press("Right", "Return")
    game.wait_for_title("Outer Belt - ready")
    game.press("Return")
    game.wait_for_title("playing")
    game.unfocus()
    game.wait_for_title("paused")
    game.close()
    assert game.wait() == (0, "", "")


def test_frogger_is_lost_reloaded_and_won_and_ctrl_c_leaves_nothing_running(launch, tmp_path):
    level = write_board(tmp_path / "lawn.json", WATER, lives=1)
    game = launch("play", level)
    game.wait_for_title("ready")
    game.press("Up")
    game.wait_for_title("YOU LOSE!")
    write_board(level, GRASS, name="Park")
    game.wait_for_title("Park - ready")
    game.press("w", "w")
    game.wait_for_title("YOU WIN!")
    children = psutil.Process(game.process.pid).children(recursive=True)
    game.interrupt()
    assert game.wait() == (130, "", "")
    _, alive = psutil.wait_procs(children, timeout=10)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []


def test_the_window_names_the_same_winner_as_a_race_with_none(launch):
    arguments = ("race", "Ann", "Bo", "Cy", "--seconds=3", "--seed=4")
    result = json.loads(launch(*arguments, "--json").wait().stdout)
    (winner,) = result["winners"]
    title = launch(*arguments).wait_for_title("wins!")
    assert title.endswith(f"#{winner} {result['horses'][winner - 1]} wins!")


def test_the_field_keeps_its_shape_in_any_window(launch, tmp_path):
    game = launch("play", write_board(tmp_path / "lawn.json", *[GRASS] * 7), "--skin=classic")
    game.press("Return")
    game.wait_for_title("playing")
    game.resize(1000, 400)

    def is_a_square_that_fits():
        red, green, blue = np.asarray(game.screenshot().convert("RGB"), int).transpose(2, 0, 1)
        # The grass out of bounds is in shade.
        is_grass = (green > red + 30) & (green > blue + 30) & (green > 140)
        width, height = is_grass.sum(axis=1).max(), is_grass.sum(axis=0).max()
        return 300 < height < 400 and abs(width - height) <= 3

    assert game.wait_until(is_a_square_that_fits, "the square board to fit the new window")


def test_a_level_is_made_by_clicking_and_typing(launch, tmp_path):
    game = launch("edit", tmp_path / "pond.json")
    game.wait_for_title("New level")
    game.type("Mill pond")
    game.press("Return", "Return")
    game.wait_for_title("Editing pond.json *")
    game.click(490, 86)  # + River
    game.click(1150, 223)  # Its speed
    game.type("2.25")
    game.press("ctrl+s")
    game.wait_until(lambda: not game.title().endswith("*"), "the save")
    level = load_level(tmp_path / "pond.json")
    assert (level.name, level.spec.lanes[-2].type, level.spec.lanes[-2].speed) == (
        "Mill pond",
        "river",
        2.25,
    )


def test_the_sound_device_hears_shots_and_no_clipping(launch, tmp_path, tricade_home):
    recording = tmp_path / "out.wav"
    (tmp_path / "alsoft.conf").write_text(
        f"[general]\ndrivers=wave\nsample-type=int16\nchannels=stereo\n[wave]\nfile={recording}\n"
    )
    settings = {"version": 1, "music_volume": 0, "effects_volume": 10}
    (tricade_home / "settings.json").write_text(json.dumps(settings))
    game = launch("shooter", env={"ALSOFT_DRIVERS": None, "ALSOFT_CONF": tmp_path / "alsoft.conf"})
    game.wait_for_a_frame()

    def loudest():
        data = recording.read_bytes().partition(b"data")[2][4:]
        return np.abs(np.frombuffer(data[: len(data) // 2 * 2], "<i2").astype(int)).max(initial=0)

    assert loudest() <= 2
    game.hold("space")
    game.wait_until(lambda: loudest() > 1_000, "a shot to be heard")
    size = recording.stat().st_size
    game.wait_until(lambda: recording.stat().st_size > size + 400_000, "some seconds more")
    assert loudest() < 32_000
