"""Asks which winner is not in the room."""

from collections.abc import Callable, Sequence
from functools import partial

from game.draw.evening import Win
from game.ui.drawing.rect import Rect
from game.ui.screens.dialogs import Dialog
from game.ui.screens.screen import Shell
from game.ui.text.typefaces import BOLD
from game.ui.widgets.buttons import Choice, button


class NoShowDialog(Dialog):
    def __init__(self, shell: Shell, holders: Sequence[Win], done: Callable[[str], None]) -> None:
        super().__init__(shell, "Who is not here?")
        self._holders, self._done = holders, done
        self.gui.focus = "Cancel"

    def compose(self, area: Rect) -> None:
        holders = self._holders
        foot, body = self.frame(area, 52 * min(len(holders), 8) + 58).cut_bottom(46, 12)
        for n, row in self.gui.rows("holders", body, len(holders), 48):
            name, prize = holders[n]
            choose = partial(self.close_and, partial(self._done, name))
            label = Choice(f"{name}: {prize}" if prize else name, choose)
            button(self.gui, row.inset(3, 2), label, ("absent", name), align="left", typeface=BOLD)
        button(self.gui, foot.centred(200, 46), Choice("Cancel", self.back, icon="cross"))
