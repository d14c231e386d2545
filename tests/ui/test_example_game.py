"""The game in docs/examples/catch is added to a copy of the code, as docs/architecture.md says."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.desktop import ROOT

EXAMPLE = ROOT / "docs" / "examples" / "catch"
ON_SCREEN = """
import sys
from pathlib import Path
from game.ui.window.window import Window

window = Window(1, None)
window.shell.go.title()
assert window.frame(0)
assert "Catch" in [each.text for layer in window.shell.canvas.layers for each in layer.words]
assert "pydantic" not in sys.modules, "the title's first frame waited for pydantic"

from tests.ui.conftest import Hands

hands = Hands(window)
hands.wait(10)
hands.click("catch")
assert hands.title == "Tricade - Catch - ready"
hands.press("ENTER")
hands.play_out()
assert hands.says("got away")

hands.go.new_level()
hands.click("catch")
assert hands.title == "Tricade - Editing my-level.json *"
hands.go.edit_file(Path("mine.json"))
hands.wait(5)
assert hands.screen.bench.level.spec.drops == [8, 3, 12]
hands.fill(("name",), "Renamed")
hands.press("F5")
assert hands.title == "Tricade - Renamed - ready"
assert not hands.shell.notices.seconds_left
hands.shell.close()
"""


@pytest.fixture
def python(tmp_path):
    def add_line(file, before, line):
        text = file.read_text("utf-8")
        assert text.count(before) == 1
        file.write_text(text.replace(before, f"{line}\n{before}"), "utf-8")

    code = shutil.copytree(ROOT / "game", tmp_path / "game")
    (tmp_path / "resources").symlink_to(ROOT / "resources")
    shutil.copytree(EXAMPLE / "game", code / "games" / "catch")
    shutil.copy(EXAMPLE / "view.py", code / "ui" / "games" / "catch.py")
    games = code / "games" / "__init__.py"
    add_line(games, "from game.games.frogger import", "from game.games.catch import CATCH")
    add_line(games, "]\nGAMES =", "    CATCH,")
    add_line(code / "ui" / "games" / "__init__.py", '}\n"""By each', '    "catch": "Catch",')

    def python(*arguments):
        more = {
            "PYTHONPATH": f"{tmp_path}:{ROOT}",
            "ARCADE_HEADLESS": "1",
            "ALSOFT_DRIVERS": "null",
        }
        command, env = [sys.executable, *arguments], os.environ | more
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout + done.stderr

    return python


@pytest.mark.skipif(sys.platform != "linux", reason="arcade draws off screen only on Linux")
def test_a_fourth_game_shows_in_new_check_the_menu_and_the_editor(python):
    assert "Wrote mine.json" in python("-m", "game", "new", "catch", "mine.json")
    assert "Checked 1 level: all fine" in python("-m", "game", "check", "mine.json")
    python("-c", ON_SCREEN)
