"""Real keyboard layouts and a real window manager, on an X server apart from other tests'."""

import json
import os
import re
import subprocess
from functools import partial

import pytest
from PIL import ImageGrab

from tests.support.boards import GRASS, write_board
from tools.desktop import screen
from tools.desktop.game import is_drawn

# X's key codes, by what a US keyboard has there.
W, E, Y, P, S, D, Z, B = "25", "26", "29", "33", "39", "40", "52", "56"
APOSTROPHE = "48"


@pytest.fixture(scope="module")
def display(display):
    with screen.virtual_screen() as name:
        yield name


@pytest.fixture
def use_layout(display):
    def use(name):
        # The first key that xdotool presses would otherwise bring back the server's own layout.
        screen.xdotool(display, "key", "Shift_L")
        subprocess.run(["setxkbmap", "-display", display, name], check=True)

    yield use
    use("us")


@pytest.fixture
def openbox(display):
    variables = os.environ | {"DISPLAY": display}
    command = ["openbox", "--startup", "echo ready"]
    with subprocess.Popen(
        command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as manager:
        manager.stdout.readline()
        yield
        manager.terminate()


def names_kept(game, home):
    game.press("Return")
    game.close()
    assert game.wait() == (0, "", "")
    return (home / "lists.json").read_text("utf-8")


@pytest.mark.parametrize("layout", ["ru", "fr"])
def test_the_same_places_move_and_pause(launch, use_layout, layout, tmp_path):
    use_layout(layout)
    game = launch("play", write_board(tmp_path / "lawn.json", GRASS))
    game.wait_for_title("ready")
    game.press(S)
    game.wait_for_title("playing")
    game.press(P)
    game.wait_for_title("paused")
    game.press(P, W, W)
    game.wait_for_title("YOU WIN!")


def test_shortcuts_follow_a_layout_that_changes_meanwhile(launch, use_layout, tmp_path):
    level = write_board(tmp_path / "lawn.json", GRASS, GRASS)
    before = level.read_text()
    game = launch("edit", level)
    game.wait_for_title("Editing")
    game.press("Next", f"ctrl+{D}")
    for layout, undo in [("fr", W), ("ru", Z)]:
        game.wait_for_title("*")
        use_layout(layout)
        game.press(f"ctrl+{undo}")
        game.wait_until(lambda: "*" not in game.title(), "the undo")
        game.press(f"ctrl+{Y}")
    game.press(f"ctrl+{S}")
    game.wait_until(lambda: level.read_text() != before, "the save")


@pytest.mark.parametrize("locale", ["C.UTF-8", "C"])
def test_dead_keys_and_keys_of_two_letters_type(launch, use_layout, tricade_home, locale):
    use_layout("es")
    game = launch("draw", env={"LC_ALL": locale})
    game.wait_for_a_frame()
    game.click(2, 2)  # With the pointer inside, keys go to pyglet's inner window.
    before = game.screenshot()
    game.press("j", "o", "s", APOSTROPHE, E)
    game.wait_until(lambda: game.screenshot() != before, "the letters")
    use_layout("ara")
    game.press(B)
    assert json.dumps("joséلا") in json.dumps(json.loads(names_kept(game, tricade_home)))


def test_f11_always_comes_back_to_the_same_size(launch, openbox, display):
    def is_shown_at(size):
        found = screen.xdotool(display, "getwindowfocus", "getwindowgeometry", check=False)
        if size not in found:
            return False
        x, y = map(int, re.search(r"Position: (\d+),(\d+)", found).groups())
        return is_drawn(ImageGrab.grab((x, y, x + 680, y + 450), xdisplay=display))

    game = launch("frogger")
    game.resize(700, 500)
    game.wait_until(partial(is_shown_at, "700x500"), "the new size")
    for size in ["1920x1080", "700x500"] * 3:
        game.press("F11")
        game.wait_until(partial(is_shown_at, size), size)


def test_a_drag_that_offers_one_type_of_data_is_no_crash(launch, display):
    game = launch("frogger")
    game.wait_for_title("ready")
    screen.send_message(
        display, game.window(), "XdndEnter", game.window(), 5 << 24, "text/uri-list"
    )
    game.close()
    assert game.wait() == (0, "", "")
