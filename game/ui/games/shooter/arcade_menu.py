"""The title's way into Starfall's run."""

from functools import partial

from game.games.shooter.runs import RUNS
from game.ui.drawing.rect import Rect
from game.ui.screens.dialogs import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice, button

_ROW, _GAP = 46, 10


class ArcadeMenu(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "Starfall in one run")
        self.gui.focus = "Normal"

    def compose(self, area: Rect) -> None:
        body = self.frame(area, len(RUNS) * (_ROW + _GAP))
        for difficulty, run in RUNS.items():
            row, body = body.cut_top(_ROW, _GAP)
            place, words = row.cut_left(150, 18)
            start = partial(self.close_and, partial(self.go.run, run))
            button(self.gui, place, Choice(difficulty.capitalize(), start))
            self.canvas.text(run.hint, words, 19, self.gui.colours["text"])
