"""`python -m tools.illustrate` makes the pictures in the README and the manuals."""

import json
import math
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from game.ecs.units import TICKS_A_SECOND, seconds
from game.editor.document import Document
from game.editor.opening import new_document
from game.games import GAMES, bot_for, load_level
from game.games.frogger.edits import add_lane
from game.games.shooter.edits import add_spawn
from game.playtest.bots import HUMAN
from game.simulation import OpenSimulation
from game.storage.name_lists import Listed, NameList
from tools.devkit import ROOT

if TYPE_CHECKING:
    from game.ui.window.shell import WindowShell

IMAGES = ROOT / "docs" / "images"
SIZE = (1280, 720)
_SEED = 7
_FILM_HEIGHT = 620
# The second at which to start filming each level.
_SCENES = {"marsh/03-otter-pool": 4, "starfall/02-glass-caves": 48, "season/2-seaside-dash": 9}


def _film() -> None:
    from game.ui.drawing.skin_files import DEFAULT_SKIN, read_skin
    from game.ui.offscreen import TICKS_A_GIF_FRAME, Studio
    from game.ui.systems.stage import Stage

    studio = Studio(read_skin(DEFAULT_SKIN))

    def scene(name: str, start: float) -> Iterator[Image.Image]:
        sim = OpenSimulation(load_level(name), _SEED)
        bot = bot_for(sim, HUMAN, _SEED)
        for _ in range(seconds(start)):
            sim.step(bot.act())
        return studio.frames(
            Stage(sim, studio), lambda: sim.step(bot.act()), seconds(3), _FILM_HEIGHT
        )

    # WebP, because scrolling scenery makes a GIF several times as large.
    first, *rest = (frame for each in _SCENES.items() for frame in scene(*each))
    delay = 1000 * TICKS_A_GIF_FRAME // TICKS_A_SECOND
    first.save(IMAGES / "play.webp", save_all=True, append_images=rest, duration=delay, quality=70)


def _snap(shell: "WindowShell", name: str, ticks: int, until: str = "") -> None:
    """Saves a picture after `ticks`, once the text `until` is on the screen."""

    def words() -> str:
        shell.compose(*SIZE)
        return " ".join(each.text for layer in shell.canvas.layers for each in layer.words)

    words()
    for _ in range(ticks):
        shell.screen.update(1 / TICKS_A_SECOND)
    while until not in words():
        time.sleep(0.1)
        shell.screen.update(0)
    picture = shell.canvas.photograph(shell.art.colours["background"])
    picture.save(IMAGES / f"{name}.jpg", quality=85, subsampling=0, optimize=True)


def _draw(shell: "WindowShell") -> None:
    from game.ui.games.race.modes import open_draw

    first = ("Ann", "Bo", "Chidi", "Dmitri", "Elif", "Farah", "Gus", "Hana", "Lucía", "Priya")
    last = ("Lee", "Okafor", "García", "Patel", "Rossi", "Tanaka")
    people = tuple(Listed(f"{one} {other}") for one in first for other in last)
    open_draw(shell, NameList(people, prizes=("Hamper", "Wine", "Chocolates"), seed="party"))
    for _ in range(2):
        shell.compose(*SIZE)
        shell.screen.deliver(shell.bindings.press("ENTER"))
    shell.idle_seconds = math.inf
    _snap(shell, "draw", seconds(42.5))


def _join(shell: "WindowShell") -> None:
    shell.go.join()
    for key in ("SPACE", "ENTER", "DOWN", "ENTER", "ENTER", "UP", "SPACE"):
        shell.screen.deliver(shell.bindings.press(key))
    _snap(shell, "together", seconds(1))


def _screens() -> None:
    from game.ui.screens.editor.screen import EditorScreen
    from game.ui.window.shell import WindowShell

    shell = WindowShell(_SEED, None, str)
    shell.go.title()
    _snap(shell, "title", 10)

    shell.push(view := EditorScreen(shell, new_document(GAMES["frogger"], "Mill pond")))
    view.bench.selection = ("lanes", 2)
    add_lane(view.bench, "river")
    _snap(shell, "editor-lanes", 20, "bots won")

    level = load_level("frogger/13-lift-home")
    shell.replace(EditorScreen(shell, Document.create(Path("lift.json"), json.dumps(level.data))))
    shell.screen.deliver(shell.bindings.press("F4"))
    _snap(shell, "editor-report", 0, "By bots")
    shell.pop()

    shell.replace(view := EditorScreen(shell, new_document(GAMES["shooter"], "Ambush")))
    add_spawn(view.bench, 0, "gunner", 4, 3)
    view.bench.set((*view.bench.selection, "path"), "loop")
    _snap(shell, "editor-waves", seconds(7), "Winnable")
    _draw(shell)
    _join(shell)
    shell.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ARCADE_HEADLESS="1", ALSOFT_DRIVERS="null", TRICADE_HOME=home)
        _film()
        _screens()


if __name__ == "__main__":
    main()
