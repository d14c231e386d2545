"""A file that was dropped on the window, or chosen."""

from pathlib import Path

from game.games import GAMES, load_level, read_replay
from game.levels.pack_reader import is_pack
from game.packs.archive import is_archive
from game.replay.file import SUFFIX
from game.replay.run_file import RUN_SUFFIX, read_run
from game.ui.screens import installing
from game.ui.screens.scores import choose_round
from game.ui.screens.screen import Screen, Shell
from game.ui.screens.starting import for_level
from game.ui.screens.viewer import ViewerScreen


def for_file(shell: Shell, path: Path) -> Screen:
    if path.suffix.lower() == SUFFIX:
        return ViewerScreen(shell, read_replay(path))
    if path.suffix.lower() == RUN_SUFFIX:
        return choose_round(shell, read_run(GAMES, path))
    if is_archive(path) or is_pack(path):
        return installing.for_file(shell, path)
    return for_level(shell, load_level(path))
