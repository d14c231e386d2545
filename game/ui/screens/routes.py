"""The ways from one screen to another. Each is imported when first wanted, for a quick start."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.editor.document import Document
    from game.levels.level import Level
    from game.replay.replay import Replay
    from game.ui.play.request import PlayRequest
    from game.ui.window.shell import Shell


class Routes:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def title(self) -> None:
        from game.ui.screens.title import TitleScreen

        self._shell.push(TitleScreen(self._shell))

    def levels(self, tab: str) -> None:
        from game.ui.screens.levels import LevelsScreen

        self._shell.push(LevelsScreen(self._shell, tab))

    def play(self, level: "Level", record: Path | None = None) -> None:
        from game.ui.play.request import PlayRequest

        self.start(PlayRequest(level, self._shell.seed, record=record))

    def daily(self, game: str, day: date) -> None:
        from game.games import GAMES, load_level
        from game.games.daily import challenge
        from game.ui.play.request import PlayRequest

        name, seed = challenge(GAMES[game], day)
        self.start(PlayRequest(load_level(name), seed, f"daily-{day}"))

    def start(self, request: "PlayRequest", *, in_place: bool = False) -> None:
        from game.ui.games.race.chance import ChanceScreen
        from game.ui.screens.play import PlayScreen

        view = (PlayScreen if request.level.is_played else ChanceScreen)(self._shell, request)
        (self._shell.replace if in_place else self._shell.push)(view)

    def picker(self) -> None:
        from game.ui.games.race.picker.screen import PickerScreen

        self._shell.push(PickerScreen(self._shell))

    def scores(self, level: "Level | None" = None, board: str = "") -> None:
        from game.ui.screens.scores import ScoresScreen

        self._shell.push(ScoresScreen(self._shell, level, board))

    def replays(self) -> None:
        from game.ui.screens.replays import ReplaysScreen

        self._shell.push(ReplaysScreen(self._shell))

    def watch(self, replay: "Replay") -> None:
        from game.ui.screens.viewer import ViewerScreen

        self._shell.push(ViewerScreen(self._shell, replay))

    def settings(self) -> None:
        from game.ui.screens.settings import SettingsScreen

        self._shell.push(SettingsScreen(self._shell))

    def edit(self, document: "Document", *, in_place: bool = False) -> None:
        from game.ui.screens.editor import EditorScreen

        (self._shell.replace if in_place else self._shell.push)(EditorScreen(self._shell, document))

    def edit_file(self, path: Path) -> None:
        from game.editor.opening import open_for_editing
        from game.games import GAMES

        path, document = open_for_editing(GAMES, str(path))
        if document:
            self.edit(document)
        else:
            self.new_level(path)

    def new_level(self, path: Path | None = None) -> None:
        from game.ui.screens.new_level import NewLevelScreen

        self._shell.push(NewLevelScreen(self._shell, path))

    def open_file(self, path: Path) -> None:
        from game.games import load_level, read_replay
        from game.replay.file import SUFFIX

        if path.suffix.lower() == SUFFIX:
            self.watch(read_replay(path))
        else:
            self.play(load_level(path))
