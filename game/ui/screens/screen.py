"""What every screen can do."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.input.bindings import Press
from game.ui.drawing.rect import Rect
from game.ui.widgets.gui import Gui
from game.ui.widgets.parts import Choice, button

from game.ui.screens.screen import Shell

PAGE_WIDTH = 1180


class Screen:
    heading = ""
    is_overlay = False
    """Whether the screen below shows through."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.go = shell.go
        self.canvas = shell.canvas
        self.gui = Gui(shell)

    @property
    def title(self) -> str:
        return f"Tricade - {self.heading}" if self.heading else "Tricade"

    @property
    def tune(self) -> str | Path:
        return "menu"

    @property
    def is_in_play(self) -> bool:
        """Whether keys go to a game, and not to widgets."""
        return False

    @property
    def takes_any_key(self) -> bool:
        """Whether Shift and its like count as presses."""
        return False

    @property
    def has_unsaved_work(self) -> bool:
        return False

    def settle(self, then: Callable[[], None]) -> None:
        """Deal with any unsaved work, and go on unless the player thinks better of it."""
        then()

    def compose(self, area: Rect) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Say whether the picture has changed."""
        return False

    def deliver(self, press: Press) -> None:
        if press.chord == "ctrl+v":
            self.on_paste(self.shell.clipboard())
        elif not self.gui.press_in_entry(press):
            self.on_press(press)

    def on_press(self, press: Press) -> None:
        if press.means("back"):
            self.back()
        else:
            self.gui.press(press)

    def on_text(self, text: str) -> None:
        self.gui.type(text)

    def on_paste(self, text: str) -> None:
        self.gui.type(text)

    def on_drop(self, paths: list[Path], x: float, y: float) -> None:
        for path in paths[:1]:
            self.go.open_file(path)

    def on_release(self, key: str) -> None: ...

    def on_show(self) -> None:
        """It has come to the top, for the first time or again."""

    def on_unfocus(self) -> None:
        """Another window, or another screen, has taken the keys."""

    def on_leave(self) -> None:
        """It has gone for good."""

    def back(self) -> None:
        self.settle(self.shell.pop)

    def page(self, area: Rect) -> tuple[Rect, Rect]:
        """Draw the heading and the way back. Returns the room beside them, and below."""
        sheet = area.centred(min(area.width - 56, PAGE_WIDTH), area.height - 44)
        bar, body = sheet.cut_top(44, 18)
        back, bar = bar.cut_left(104, 20)
        button(self.gui, back, Choice("‹ Back", self.back))
        width = self.canvas.text(self.heading, bar, 32, self.gui.colours["text"], bold=True)
        return bar.cut_left(width, 28)[1], body
