"""The whole process, seen from outside: its launch, its memory and its rest."""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from tools.bench.figures import Figure, within
from tools.bench.measuring import desktop_environment
from tools.desktop.game import Game
from tools.desktop.screen import virtual_screen, xdotool

_ROUNDS = 7
_SETTLING_SECONDS = 3
_WATCHED_SECONDS = 3
_TRICADE = ["-m", "game"]
_BARE_WINDOW = """
import arcade
window = arcade.Window(1280, 720, "Bare", antialiasing=False)
window.on_draw = lambda: window.clear(color=arcade.color.WHITE)
arcade.run()
"""


def figures() -> Iterator[Figure]:
    with virtual_screen() as display:
        rounds = [
            (*_launch(display, _TRICADE), *_launch(display, ["-c", _BARE_WINDOW]))
            for _ in range(_ROUNDS)
        ]
        seconds, megabytes, bare_seconds, bare_megabytes = map(
            statistics.median, zip(*rounds, strict=True)
        )
        yield within("Launch to the menu", seconds, "s", 1.4, bare_seconds, "a bare window")
        holds = megabytes <= bare_megabytes + 100
        yield Figure(
            "Memory at the menu", megabytes, bare_megabytes, "MB", "at most 100 MB more", holds
        )
        yield from _rest(display)


@contextmanager
def _running(display: str, arguments: list[str]) -> Iterator[Game]:
    with tempfile.TemporaryDirectory() as home:
        env = desktop_environment(display, home)
        with Game([sys.executable, *arguments], display, env) as game:
            yield game


def _launch(display: str, arguments: list[str]) -> tuple[float, float]:
    """Seconds until the window is no longer black, and its megabytes once it has settled."""
    with _running(display, arguments) as game:
        start = time.perf_counter()
        game.wait_until(lambda: game.screenshot().convert("RGB").getbbox(), "a frame")
        seconds = time.perf_counter() - start
        time.sleep(_SETTLING_SECONDS)
        return seconds, psutil.Process(game.process.pid).memory_info().rss / 1e6


def _rest(display: str) -> Iterator[Figure]:
    with _running(display, [*_TRICADE, "frogger"]) as game:
        game.wait_for_title("ready")
        game.press("Return")
        playing = _load(game)
        game.press("Escape")
        yield within("Paused", _load(game), "% of a core", 0.2, playing, "play")
        game.press("Escape")
        game.wait_for_title("playing")
        xdotool(display, "windowunmap", game.window())
        yield within("Minimised", _load(game), "% of a core", 0.2, playing, "play")


def _load(game: Game) -> float:
    time.sleep(1)
    return psutil.Process(game.process.pid).cpu_percent(_WATCHED_SECONDS)
