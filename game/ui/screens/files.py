"""Choosing a file. arcade has no dialog for it."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.files import FileError
from game.limits import IMAGE_SUFFIXES
from game.ui.drawing.rect import Rect
from game.ui.screens.dialogs import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.parts import Choice, button_row, plate, text_field
from game.ui.widgets.targets import Target
from game.wording import listed

PICTURES = IMAGE_SUFFIXES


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
        with shell.telling_mistakes():
            self._open(folder if folder and folder.is_dir() else self.folder)

    def compose(self, area: Rect) -> None:
        bar, body = self.frame(area, 480, 760).cut_top(40, 10)
        buttons, body = body.cut_bottom(42, 10)
        text_field(self.gui, Target("path", bar, text=str(self.folder), enter=self._go_to))
        for n, row in self.gui.rows(self.folder, body, len(self._entries), 34):
            is_file, name = self._entries[n]
            choose = partial(self._choose if is_file else self._open, self.folder / name)
            ink = plate(self.gui, row, self.gui.add(Target(n, row, choose)))
            self.canvas.text(name + "/" * (not is_file), row.inset(12, 0), 18, ink, bold=is_file)
        if not self._entries:
            words = f"No {listed(self._suffixes, 'or')} files here"
            self.canvas.text(words, body, 19, self.gui.colours["muted"], "centre")
        up = Choice("Up a folder", partial(self._open, self.folder.parent))
        button_row(self.gui, buttons, [up, Choice("Cancel", self.back)])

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
