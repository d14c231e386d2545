"""Small screens that stand over another: a question, a prompt and a picklist."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.buttons import Choice, button, button_row
from game.ui.widgets.fields import text_field
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.surfaces import card, plate, titled_card
from game.ui.widgets.targets import Target

WIDTH = 680


class Dialog(Screen):
    is_overlay = True

    def __init__(self, shell: Shell, heading: str) -> None:
        super().__init__(shell)
        self.heading = heading

    def frame(self, area: Rect, height: float, width: float = WIDTH) -> Rect:
        """Draw the card and its heading, and return that much room below."""
        if not self.gui.is_plain:
            size = fitting_size(self.canvas, self.heading, width - 170, (32, 26, 21))
            return titled_card(self.gui, area.centred(width, height + 62), self.heading, size, 0.6)
        heading, body = card(self.gui, area.centred(width, height + 90), dim=0.55).cut_top(38, 12)
        self.canvas.text(self.heading, heading, 26, self.gui.colours["text"], bold=True)
        return body

    def close_and(self, action: Callable[[], object] | None) -> None:
        self.shell.pop()
        if action:
            action()


class Question(Dialog):
    """Going back answers with nothing. The first choice has the focus."""

    def __init__(self, shell: Shell, heading: str, words: str, choices: Sequence[Choice]) -> None:
        super().__init__(shell, heading)
        self._words = words
        self._choices = [c._replace(action=partial(self.close_and, c.action)) for c in choices]
        self.gui.focus = choices[0].label

    def compose(self, area: Rect) -> None:
        height = min(300, self.canvas.paragraph_height(self._words, WIDTH - 52, 19))
        buttons, words = self.frame(area, height + 66).cut_bottom(46)
        self.canvas.paragraph(
            self._words,
            words,
            19,
            self.gui.colours["text"],
            "left" if self.gui.is_plain else "centre",
        )
        button_row(self.gui, buttons, self._choices)


class Prompt(Dialog):
    def __init__(self, shell: Shell, heading: str, text: str, done: Callable[[str], object]):
        super().__init__(shell, heading)
        self._text = text
        self._done = done
        self.gui.focus = "text"

    def compose(self, area: Rect) -> None:
        field, buttons = self.frame(area, 108).cut_top(44, 18)
        text_field(self.gui, Target("text", field, text=self._text, enter=self._set))
        button_row(
            self.gui,
            buttons,
            [Choice("OK", self._accept, icon="tick"), Choice("Cancel", self.back, icon="cross")],
        )

    def deliver(self, press: Press) -> None:
        if self.gui.focus == "text" and press.key in ("ENTER", "PAD_A"):
            self.gui.finish_entry()
            self._accept()
        else:
            super().deliver(press)

    def _set(self, text: str) -> None:
        self._text = text.strip()

    def _accept(self) -> None:
        if self._text:
            self.close_and(partial(self._done, self._text))


class Picklist(Dialog):
    """Choosing one of a few words."""

    def __init__(
        self,
        shell: Shell,
        heading: str,
        options: Sequence[str],
        current: str,
        done: Callable[[str], object],
    ) -> None:
        super().__init__(shell, heading)
        self._options, self._current, self._done = options, current, done
        self.gui.focus = ("option", current if current in options else options[0])

    def compose(self, area: Rect) -> None:
        gui, options, across, height = self.gui, self._options, 5, 46
        rows = min(math.ceil(len(options) / across), 5)
        cancel, body = self.frame(area, rows * (height + 8) + 52, 820).cut_bottom(40, 12)
        for n, place in gui.grid("options", body, len(options), across, height, 8):
            name = options[n]
            choose = partial(self.close_and, partial(self._done, name))
            is_lit = gui.add(Target(("option", name), place, choose))
            ink = plate(gui, place, is_lit, name == self._current)
            self.canvas.text(name, place.inset(4, 0), 17, ink, "centre", bold=True)
        button(gui, cancel.cut_right(150)[0], Choice("Cancel", self.back))
