"""A file that was dropped on the window, or chosen."""

from pathlib import Path

from game.games import load_level, read_replay
from game.replay.file import SUFFIX
from game.ui.screens.play import for_level
from game.ui.screens.screen import Screen, Shell
from game.ui.screens.viewer import ViewerScreen


def for_file(shell: Shell, path: Path) -> Screen:
    if path.suffix.lower() == SUFFIX:
        return ViewerScreen(shell, read_replay(path))
    return for_level(shell, load_level(path))
