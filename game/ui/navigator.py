"""The ways from one screen to another. Each is imported when first wanted, for a quick start."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.editor.document import Document
    from game.levels.level import Level
    from game.replay.replay import Replay
    from game.ui.play.fixture import Fixture
    from game.ui.shell import Shell


class Navigator:
    def __init__(self, shell: "Shell") -> None:
        self._shell = shell

    def title(self) -> None:
        from game.ui.views.title import TitleView

        self._shell.push(TitleView(self._shell))

    def levels(self, tab: str) -> None:
        from game.ui.views.levels import LevelsView

        self._shell.push(LevelsView(self._shell, tab))

    def play(self, level: "Level", record: Path | None = None) -> None:
        from game.ui.play.fixture import Fixture

        self.start(Fixture(level, self._shell.seed, record=record))

    def daily(self, game: str, day: date) -> None:
        from game.games import GAMES, load_level
        from game.games.daily import challenge
        from game.ui.play.fixture import Fixture

        name, seed = challenge(GAMES[game], day)
        self.start(Fixture(load_level(name), seed, f"daily-{day}"))

    def start(self, fixture: "Fixture", *, in_place: bool = False) -> None:
        from game.ui.views.draw import DrawView
        from game.ui.views.play import PlayView

        view = (PlayView if fixture.level.is_played else DrawView)(self._shell, fixture)
        (self._shell.replace if in_place else self._shell.push)(view)

    def picker(self) -> None:
        from game.ui.views.picker import PickerView

        self._shell.push(PickerView(self._shell))

    def scores(self, level: "Level | None" = None, board: str = "") -> None:
        from game.ui.views.scores import ScoresView

        self._shell.push(ScoresView(self._shell, level, board))

    def replays(self) -> None:
        from game.ui.views.replays import ReplaysView

        self._shell.push(ReplaysView(self._shell))

    def watch(self, replay: "Replay") -> None:
        from game.ui.views.viewer import ViewerView

        self._shell.push(ViewerView(self._shell, replay))

    def settings(self) -> None:
        from game.ui.views.settings import SettingsView

        self._shell.push(SettingsView(self._shell))

    def edit(self, document: "Document", *, in_place: bool = False) -> None:
        from game.ui.views.editor import EditorView

        (self._shell.replace if in_place else self._shell.push)(EditorView(self._shell, document))

    def edit_file(self, path: Path) -> None:
        from game.editor.opening import open_for_editing
        from game.games import GAMES

        path, document = open_for_editing(GAMES, str(path))
        if document:
            self.edit(document)
        else:
            self.new_level(path)

    def new_level(self, path: Path | None = None) -> None:
        from game.ui.views.new_level import NewLevelView

        self._shell.push(NewLevelView(self._shell, path))

    def open_file(self, path: Path) -> None:
        from game.games import load_level, read_replay
        from game.replay.file import SUFFIX

        if path.suffix.lower() == SUFFIX:
            self.watch(read_replay(path))
        else:
            self.play(load_level(path))
