"""Tries what needs OpenGL. Wine leaves windows blank, so titles and exports are the evidence."""

import subprocess
import tempfile
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tools.desktop.game import Game
from tools.devkit import SetupError
from tools.package import trials
from tools.package.installs import Install
from tools.package.smoke import attempt
from tools.wine.machine import WINE, Machine


def races_with_no_console(tricade: Install, display: str) -> None:
    with tricade.open(display, "race", "Ann", "Zoé", "--seed=1") as game:
        game.wait_for_title("playing")
        game.leave()


def edits_past_the_solvers_verdict(tricade: Install, display: str) -> None:
    with tricade.open(display, "edit", trials.lawn(tricade).name) as game:
        game.wait_for_title("Editing")
        _outlive_the_solver(game, tricade)
        game.press("F5")
        game.wait_for_title("Lawn")
        game.leave()


def wins_a_dropped_level_past_the_solvers_verdict(tricade: Install, display: str) -> None:
    with tricade.open(display, trials.lawn(tricade).name) as game:
        game.wait_for_title("Lawn - ready")
        _outlive_the_solver(game, tricade)
        game.press("Return")
        game.wait_for_title("playing")
        game.hold("Up")
        game.wait_for_title("YOU WIN!")
        game.leave()


def try_out(machine: Machine) -> bool:
    build = machine.checkout / "dist" / "tricade"
    if not (build / "tricade.com").exists():
        raise SetupError("Build it first: python3 tools/dev.py wine build")
    with tempfile.TemporaryDirectory() as desk, _window_manager(machine.display):
        variables = {**machine.variables, "TRICADE_HOME": "home"}
        windowed = Install([*WINE, str(build / "tricade.exe")], Path(desk), variables)
        console = Install([*WINE, str(build / "tricade.com")], Path(desk), variables)
        try:
            attempt("tricade.com", trials.draws_with_no_display, console)
            attempt("tricade.com", trials.draws_photographs_and_any_script, console)
            attempt("tricade.exe", races_with_no_console, windowed, machine.display)
            attempt("tricade.com", edits_past_the_solvers_verdict, console, machine.display)
            attempt(
                "tricade.exe",
                wins_a_dropped_level_past_the_solvers_verdict,
                windowed,
                machine.display,
            )
        except AssertionError:
            traceback.print_exc()
            for log in Path(desk).glob("home/logs/*"):
                print(log.read_text("utf-8"))
            return False
    return True


@contextmanager
def _window_manager(display: str) -> Iterator[None]:
    """Without one, Wine's windows never get the keyboard."""
    command = ["env", f"DISPLAY={display}", "openbox"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as manager:
        try:
            yield
        finally:
            manager.terminate()


def _outlive_the_solver(game: Game, tricade: Install) -> None:
    game.wait_until(lambda: _is_solving(tricade), "the solver to start")
    game.wait_until(lambda: not _is_solving(tricade), "the solver to finish")
    # The window learns of it within a few frames.
    time.sleep(1)


def _is_solving(tricade: Install) -> bool:
    """To Linux, a Windows process is not its parent's child, so it is known by its folder."""
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if "--multiprocessing-fork" in process.cmdline() and tricade.desk.samefile(
                process.cwd()
            ):
                return True
    return False
