"""Installing a pack that was dropped on the window, and removing one."""

from functools import partial
from pathlib import Path

from game.games import GAMES
from game.packs import installing
from game.ui.screens.dialogs import Question
from game.ui.screens.screen import Screen, Shell
from game.ui.screens.waiting import Waiting
from game.ui.widgets.buttons import Choice


def for_file(shell: Shell, file: Path) -> Screen:
    def show(done: installing.Installed) -> None:
        shell.art.forget_level_art()
        shell.audio.reload()
        shell.tell(f"{done}.")
        shell.go.pack(done.pack)

    work = partial(installing.install, GAMES, file)
    return Waiting(shell, f"Installing {file.name}…", "Nothing was installed", work, show)


def for_removal(shell: Shell, folder: Path, name: str) -> Screen:
    words = "Your scores and replays stay, and come back into use if you install it again."
    choices = [Choice("Keep it", None), Choice("Remove it", partial(installing.remove, folder))]
    return Question(shell, f"Remove {name}?", words, choices)
