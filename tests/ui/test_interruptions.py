"""Errors in callbacks, and Ctrl-C, in a real window."""

import pytest

from tests.support.desktop import ROOT

# Python runs this as it starts. It makes X11 call us as Windows and macOS do: through ctypes.
IN_CALLBACKS = """
import ctypes, pathlib, threading, time
from game.ui.window.window import Window
from game.ui.screens.title.screen import TitleScreen

def through_ctypes(method):
    return lambda *arguments: ctypes.CFUNCTYPE(None)(lambda: method(*arguments) and None)()

def close(window, close=Window.close):
    window.dispatch_event("on_deactivate")
    close(window)

def stall():
    pathlib.Path(__file__).with_name("stalled").touch()
    time.sleep(3600)

Window.on_key_press = through_ctypes(Window.on_key_press)
Window._on_timer = through_ctypes(Window._on_timer)
Window.close = close
TitleScreen.on_press = lambda view, _: {}
"""


@pytest.fixture
def pressing_a_key(launch, tmp_path):
    def start(effect):
        (tmp_path / "sitecustomize.py").write_text(IN_CALLBACKS.format(effect))
        game = launch(env={"PYTHONPATH": f"{tmp_path}:{ROOT}"})
        game.press("x")
        return game

    return start


@pytest.mark.parametrize(
    "effect", ["1 / 0", "setattr(view, 'update', lambda _: 1 / 0)"], ids=["handler", "clock"]
)
def test_an_error_in_a_callback_is_a_crash_with_a_log(pressing_a_key, effect, tricade_home):
    ending = pressing_a_key(effect).wait()
    (log,) = (tricade_home / "logs").iterdir()
    assert ending == (1, "", f"Tricade has crashed. The details are in {log}\n")
    assert "ZeroDivisionError" in log.read_text("utf-8")


def test_an_error_in_a_thread_is_logged_and_the_game_goes_on(pressing_a_key, tricade_home):
    game = pressing_a_key("threading.Thread(target=lambda: 1 / 0).start()")
    (log,) = game.wait_until(lambda: list(tricade_home.glob("logs/crash-*.log")), "a log")
    assert "ZeroDivisionError" in log.read_text("utf-8")
    game.close()
    assert game.wait() == (0, "", "")


def test_ctrl_c_ends_a_window_that_has_stalled(pressing_a_key, tmp_path):
    game = pressing_a_key("stall()")
    game.wait_until((tmp_path / "stalled").exists, "the stall")
    game.interrupt()
    assert game.wait() == (130, "", "")
