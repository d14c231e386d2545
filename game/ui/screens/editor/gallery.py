"""Choosing one of many things by its picture, or by typing part of its name."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from game.levels.syntax.parsed import fold
from game.ui.drawing.canvas import faded
from game.ui.drawing.icons import swatch
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import Clip
from game.ui.input.bindings import Press
from game.ui.screens.dialogs import Dialog
from game.ui.screens.screen import Shell
from game.ui.text.typefaces import BOLD
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.fields import text_field
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.surfaces import plate
from game.ui.widgets.targets import Target

_GAP = 8


class Gallery(Dialog):
    """If `options` is a mapping, it gives each name a line to show in place of a picture."""

    def __init__(
        self,
        shell: Shell,
        heading: str,
        options: Iterable[str],
        done: Callable[[str], object],
        picture_of: Callable[[str], Clip | None] | None = None,
        current: str = "",
    ) -> None:
        super().__init__(shell, heading)
        options = options if isinstance(options, Mapping) else dict.fromkeys(options, "")
        self._options, self._done = options, done
        self._picture_of, self._current = picture_of, current
        self._search = ""
        self._across, self._height = (6, 92) if picture_of else (3, 84)
        self.gui.focus = ("option", current if current in options else next(iter(options), ""))
        if current in options:
            row = list(options).index(current) // self._across
            self.gui.scroll_of("options").offset = max(0, row - 2) * (self._height + _GAP)

    def compose(self, area: Rect) -> None:
        rows = min(-(-len(self._options) // self._across), 4.6)
        bar, body = self.frame(area, rows * (self._height + _GAP) + 50, 940).cut_top(38, 12)
        cancel, bar = bar.cut_right(120, 10)
        search = Target("search", bar, text=self._search, takes_focus=False)
        text_field(self.gui, search, "Type to search")
        button(self.gui, cancel, Choice("Cancel", self.back))
        names = self._matches()
        for n, place in self.gui.grid(
            "options", body, len(names), self._across, self._height, _GAP
        ):
            self._compose_option(place, names[n])
        if not names:
            self.canvas.text(
                "Nothing has that name.", body, 19, self.gui.colours["muted"], "centre"
            )

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self._look_for((self._search + text).lstrip()[:40])

    on_paste = on_text

    def on_press(self, press: Press) -> None:
        if press.key == "BACKSPACE":
            self._look_for(self._search[:-1])
        elif not press.is_typing:
            super().on_press(press)

    def _look_for(self, text: str) -> None:
        self._search = text
        self.gui.scroll_of("options").offset = 0
        self.gui.focus = ("option", next(iter(self._matches()), ""))

    def _matches(self) -> list[str]:
        """By name first, and then by what is said of them."""
        wanted = fold(self._search)
        found = (name for name, about in self._options.items() if wanted in fold(f"{name} {about}"))
        names = sorted(
            found,
            key=lambda name: (name != wanted, not name.startswith(wanted), wanted not in name),
        )
        # There are pictures that are not listed, such as a bundled pack's.
        is_unlisted = not names and self._picture_of and self._picture_of(self._search.strip())
        return [self._search.strip()] if is_unlisted else names

    def _compose_option(self, place: Rect, name: str) -> None:
        choose = partial(self.close_and, partial(self._done, name))
        is_lit = self.gui.add(Target(("option", name), place, choose))
        ink = plate(self.gui, place, is_lit, name == self._current)
        if self._picture_of:
            label, above = place.inset(6, 4).cut_bottom(26)
            swatch(self.canvas, self._picture_of(name), above.inset(14, 4))
            size = fitting_size(self.canvas, name, label.width, (16, 13), BOLD)
            self.canvas.text(name, label, size, ink, "centre", bold=True)
        else:
            label, below = place.inset(12, 4).cut_top(22)
            self.canvas.text(name.replace("_", " ").capitalize(), label, 17, ink, bold=True)
            self.canvas.paragraph(self._options[name], below, 13.5, faded(ink, 0.85))
