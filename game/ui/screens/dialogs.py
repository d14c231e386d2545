"""Small screens that stand over another: a question, a prompt and a palette."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.buttons import Choice, button_row
from game.ui.widgets.fields import text_field
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.surfaces import card, plate, ribbon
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
            rect = area.centred(width, height + 62)
            body = card(self.gui, rect, dim=0.6).cut_top(22)[1]
            size = fitting_size(self.canvas, self.heading, width - 170, (32, 26, 21))
            ribbon(self.gui, self.heading, rect.cx, rect.y - 12, size)
            return body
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


class Palette(Dialog):
    """`options` gives each name the key of its picture, or none."""

    ACROSS = 5

    def __init__(
        self,
        shell: Shell,
        heading: str,
        options: Mapping[str, str],
        current: str,
        done: Callable[[str], object],
    ) -> None:
        super().__init__(shell, heading)
        self._options = list(options.items())
        self._done = done
        self._current = current
        self.gui.focus = ("option", current if current in options else next(iter(options), ""))

    def compose(self, area: Rect) -> None:
        count = -(-len(self._options) // self.ACROSS)
        height = 84 if any(picture for _, picture in self._options) else 46
        body = self.frame(area, min(count, 5) * (height + 8) + 52, 820)
        cancel, body = body.cut_bottom(40, 12)
        for n, row in self.gui.rows("options", body, count, height, 8):
            options = self._options[n * self.ACROSS :]
            for place, (name, picture) in zip(row.columns(self.ACROSS, 8), options, strict=False):
                self._option(place, name, picture)
        button_row(self.gui, cancel.cut_right(150)[0], [Choice("Cancel", self.back)])

    def _option(self, place: Rect, name: str, picture: str) -> None:
        choose = partial(self.close_and, partial(self._done, name))
        is_lit = self.gui.add(Target(("option", name), place, choose))
        ink = plate(self.gui, place, is_lit, name == self._current)
        label, above = place.cut_bottom(30) if picture else (place, place)
        icon(self.canvas, self.shell.art, picture, above.inset(24, 6)._replace(y=above.y + 9))
        self.canvas.text(name, label.inset(4, 0), 17, ink, "centre", bold=True)
