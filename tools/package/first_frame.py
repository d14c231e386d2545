"""Times the first frame of Frogger on Linux, from the source and from the builds in dist/."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from tools.desktop.screen import virtual_screen
from tools.package import DIST, folder_name, terminal_program
from tools.package.installs import Install

_ROUNDS = 9


def _seconds(tricade: Install, display: str) -> float:
    with tricade.open(display, "frogger", "--seed=1") as game:
        start = time.perf_counter()
        game.wait_for_a_frame()
        seconds = time.perf_counter() - start
        # Killed, a one-file build leaves its unpacked copy, and for a moment its window, behind.
        game.close()
        game.wait()
        return seconds


def main() -> None:
    commands = {"source": [sys.executable, "-m", "game"]}
    for name, onefile in (("executable", False), ("one file", True)):
        if (program := terminal_program(DIST / folder_name(onefile))).exists():
            commands[name] = [str(program)]
    times: dict[str, list[float]] = {name: [] for name in commands}
    with virtual_screen() as display, tempfile.TemporaryDirectory() as desk:
        # They take turns, so that other work on the machine slows them alike.
        for _ in range(1 + _ROUNDS):
            for name, command in commands.items():
                times[name].append(_seconds(Install(command, Path(desk)), display))
    # The first round only warms the caches.
    medians = {name: statistics.median(each[1:]) for name, each in times.items()}
    for name, median in medians.items():
        print(f"{name:<12}{median:5.2f} s  {median / medians['source']:.2f} x")


if __name__ == "__main__":
    main()
