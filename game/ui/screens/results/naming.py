"""Putting a name to a score, by typing or by picking letters."""

import string
from collections.abc import Callable
from functools import partial

from game.progress.career import LONGEST_NAME
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.screens.dialogs import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice, button, button_row
from game.ui.widgets.surfaces import well

_LETTERS = string.ascii_uppercase + "-.!?"
_ACROSS = 10


class NamingDialog(Dialog):
    def __init__(self, shell: Shell, name: str, done: Callable[[str], object]) -> None:
        super().__init__(shell, "Your name")
        self._name, self._done = name, done
        self._is_selected = True
        self.gui.focus = "A" if shell.on_gamepad else "Done"

    def on_press(self, press: Press) -> None:
        if press.key in ("BACKSPACE", "PAD_X"):
            self._backspace()
        elif press.key == "PAD_START":
            self._finish()
        elif not press.is_typing:
            super().on_press(press)

    def on_text(self, text: str) -> None:
        if typed := "".join(filter(str.isprintable, text)):
            self._add(typed)
            self.gui.focus = "Done"

    on_paste = on_text

    def compose(self, area: Rect) -> None:
        gui = self.gui
        line, rest = self.frame(area, 348).cut_top(70, 18)
        well(gui, line)
        ink = gui.colours["accent" if self._is_selected else "text"]
        self.canvas.lettering(
            self._name + "_" * (not self._is_selected or not self._name),
            line,
            42,
            ink,
            "centre",
        )
        foot, keys = rest.cut_bottom(52, 14)
        places = [cell for row in keys.rows(54, 10) for cell in row.columns(_ACROSS, 8)]
        for letter, cell in zip(_LETTERS, places, strict=False):
            button(gui, cell, Choice(letter, partial(self._add, letter)))
        choices = [
            Choice("Rub out", self._backspace),
            Choice("Space", partial(self._add, " ")),
            Choice("Cancel", self.back),
            Choice("Done", self._finish, icon="tick"),
        ]
        button_row(gui, foot, choices)

    def _add(self, text: str) -> None:
        self._name = ("" if self._is_selected else self._name) + text
        self._name, self._is_selected = self._name[:LONGEST_NAME], False

    def _backspace(self) -> None:
        self._name, self._is_selected = self._name[:-1], False

    def _finish(self) -> None:
        self.close_and(partial(self._done, self._name))
