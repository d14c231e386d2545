"""The latest games, to watch again."""

from functools import partial
from pathlib import Path

from game.files import FileError
from game.games import read_replay
from game.replay.file import SUFFIX
from game.ui.drawing.canvas import faded
from game.ui.drawing.rect import Rect
from game.ui.play.containment import contained
from game.ui.play.hud import clock
from game.ui.screens.files import FileChooser
from game.ui.screens.screen import Screen
from game.ui.widgets.parts import Choice, button, plate
from game.ui.widgets.targets import Target


class ReplaysScreen(Screen):
    heading = "Replays"

    def on_show(self) -> None:
        self._files = self.shell.records.shelf.latest()
        self._rows: list[tuple[str, str]] = []
        self.gui.focus = self.gui.focus or 0

    def update(self, seconds: float) -> bool:
        unread = self._files[len(self._rows) :]
        for file in unread[:1]:
            self._rows.append((file.name, "It cannot be shown"))
            with contained(file.name, self.shell.tell):
                self._rows[-1] = _described(file)
        return bool(unread)

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        button(self.gui, bar.cut_right(180)[0], Choice("Open a file…", self._browse))
        for n, row in self.gui.rows("replays", body, len(self._rows), 46, 6):
            is_lit = self.gui.add(Target(n, row, partial(self.go.open_file, self._files[n])))
            ink = plate(self.gui, row, is_lit)
            name, facts = row.inset(16, 0).columns(2, 16)
            self.canvas.text(self._rows[n][0], name, 20, ink, bold=True)
            self.canvas.text(self._rows[n][1], facts, 18, faded(ink, 0.85), "right")
        if not self._files:
            words = "Finish a game, and its replay will be here."
            self.canvas.text(words, body, 22, self.gui.colours["muted"], "centre")

    def _browse(self) -> None:
        self.shell.push(FileChooser(self.shell, "Open a replay", [SUFFIX], self.go.open_file))


def _described(file: Path) -> tuple[str, str]:
    try:
        replay = read_replay(file)
    except FileError as error:
        return file.name, error.reason
    at = file.name
    when = f"{at[:4]}-{at[4:6]}-{at[6:8]} {at[9:11]}:{at[11:13]}"
    score = [f"score {replay.score:,}"] if replay.level.is_played else []
    return replay.level.name, "  ·  ".join(
        [
            "Stopped" if replay.outcome == "playing" else replay.outcome.title(),
            *["practice"] * replay.is_practice,
            *[f"{replay.players} players"] * (replay.players > 1),
            *score,
            clock(replay.ticks),
            when,
        ]
    )
