"""Opening the window. The sentence for each failure is in tests/cli/test_failures.py."""

import os

import pytest

from game.errors import UserError
from game.ui.window.startup import starting_graphics
from tests.support.desktop import ROOT

# Python runs this as it starts.
BREAK_THE_GAME = """
from game.simulation import Simulation
Simulation.step = lambda *_: 1 / 0
"""
LIST_THE_LIBRARIES = """
import atexit, sys
atexit.register(lambda: print(*(name for name, module in sys.modules.items() if module)))
"""


def test_an_unforeseen_error_is_not_blamed_on_the_machine():
    with pytest.raises(ZeroDivisionError), starting_graphics():
        raise ZeroDivisionError


@pytest.mark.parametrize(
    ("system", "ending"),
    [
        ("linux", "install it (on Debian or Ubuntu: sudo apt install libfreetype6)."),
        ("darwin", "install it."),
    ],
)
def test_only_linux_is_told_of_a_package(system, ending, monkeypatch):
    monkeypatch.setattr("sys.platform", system)
    with pytest.raises(UserError) as caught, starting_graphics():
        raise ImportError('Library "freetype" not found.')
    assert str(caught.value) == f"Tricade needs the system library libfreetype; {ending}"


def test_a_launch_with_no_sound_card_prints_nothing(launch):
    game = launch("frogger", env={"ALSOFT_DRIVERS": "alsa", "ALSA_CONFIG_PATH": os.devnull})
    game.wait_for_title("ready")
    game.press("Return")
    game.wait_for_title("playing")
    game.press("Left", "Escape")
    game.wait_for_title("paused")
    game.close()
    assert game.wait() == (0, "", "")


def test_the_menu_and_a_game_load_no_library_that_they_do_not_use(launch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(LIST_THE_LIBRARIES)
    game = launch(env={"PYTHONPATH": f"{tmp_path}:{ROOT}"})
    game.wait_for_a_frame()
    game.press("Return")
    game.wait_for_title("ready")
    game.close()
    loaded = set(game.wait().stdout.split())
    assert "miniaudio" in loaded
    assert not loaded & {"numpy", "chardet", "pymunk", "pytiled_parser.parser"}


def test_a_crash_in_play_logs_the_level_and_seed(launch, tmp_path, tricade_home):
    (tmp_path / "sitecustomize.py").write_text(BREAK_THE_GAME)
    game = launch("shooter", "--seed=41", env={"PYTHONPATH": f"{tmp_path}:{ROOT}"})
    game.wait_for_title("ready")
    game.press("Return")
    ending = game.wait()
    (log,) = (tricade_home / "logs").iterdir()
    assert ending == (1, "", f"Tricade has crashed. The details are in {log}\n")
    for fact in ("level: shooter/classic\n", "seed: 41\n", "ZeroDivisionError"):
        assert fact in log.read_text("utf-8")
