"""Choosing a file. arcade has no dialog for it."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.files import FileError
from game.limits import IMAGE_SUFFIXES
from game.ui.drawing.icons import fitted
from game.ui.drawing.previews import Previews
from game.ui.drawing.rect import Rect
from game.ui.screens.dialogs import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice, button_row, list_row
from game.ui.widgets.fields import text_field
from game.ui.widgets.surfaces import symbol
from game.ui.widgets.targets import Target
from game.wording import listed


class FileChooser(Dialog):
    def __init__(
        self,
        shell: Shell,
        heading: str,
        suffixes: Sequence[str],
        done: Callable[[Path], object],
        folder: Path | None = None,
    ) -> None:
        super().__init__(shell, heading)
        self._suffixes = tuple(suffixes)
        self._done = done
        self.folder = Path(os.path.expanduser("~"))  # noqa: PTH111
        self._entries: list[tuple[bool, str]] = []
        self._previews = Previews() if self._suffixes == IMAGE_SUFFIXES else None
        with shell.telling_mistakes():
            self._open(folder if folder and folder.is_dir() else self.folder)

    def compose(self, area: Rect) -> None:
        bar, body = self.frame(area, 480, 760).cut_top(40, 10)
        buttons, body = body.cut_bottom(42, 10)
        text_field(self.gui, Target("path", bar, text=str(self.folder), enter=self._go_to))
        across, height = (5, 112) if self._previews else (1, 34) if self.gui.is_plain else (2, 46)
        for number, place in self.gui.grid(self.folder, body, len(self._entries), across, height):
            self._compose_entry(number, place)
        if not self._entries:
            words = f"No {listed(self._suffixes, 'or')} files here"
            self.canvas.text(words, body, 19, self.gui.colours["muted"], "centre")
        up = Choice("Up a folder", partial(self._open, self.folder.parent), icon="folder")
        button_row(self.gui, buttons, [up, Choice("Cancel", self.back, icon="cross")])

    def update(self, seconds: float) -> bool:
        return bool(self._previews and self._previews.poll())

    def _compose_entry(self, number: int, place: Rect) -> None:
        is_file, name = self._entries[number]
        choose = partial(self._choose if is_file else self._open, self.folder / name)
        ink = list_row(self.gui, Target(number, place, choose))
        words = name + "/" * (not is_file)
        if not self._previews:
            picture, label = place.inset(10, 4).cut_left(place.height - 8, 8)
            symbol(self.gui, "file" if is_file else "folder", picture)
            self.canvas.text(words, label, 18, ink, bold=is_file)
            return
        label, above = place.inset(8, 6).cut_bottom(22, 2)
        self.canvas.text(words, label, 15, ink, "centre")
        if not is_file:
            symbol(self.gui, "folder", above.inset(6))
        elif self._previews.is_unreadable(self.folder / name):
            self.canvas.text("Cannot be read", above, 14, ink, "centre")
        else:
            fitted(self.canvas, self._previews.clip(self.folder / name), above)

    def on_drop(self, paths: list[Path], x: float, y: float) -> None:
        for path in paths[:1]:
            self._choose(path)

    def _go_to(self, typed: str) -> None:
        # Unlike Path's methods, these never raise, whatever is typed.
        path = self.folder / os.path.expanduser(typed.strip().strip('"'))  # noqa: PTH111
        (self._choose if os.path.isfile(path) else self._open)(path)  # noqa: PTH113

    def _choose(self, path: Path) -> None:
        self.close_and(partial(self._done, path))

    def _open(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                entries = [(not each.is_dir(), each.name) for each in found if each.name[0] != "."]
        except OSError as error:
            raise FileError(folder, (error.strerror or "it cannot be opened").lower()) from None
        wanted = (e for e in entries if not e[0] or e[1].lower().endswith(self._suffixes))
        self._entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].casefold()))
        self.folder, self.gui.focus = folder, 0
