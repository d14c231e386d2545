"""Slow work with files, done while the window goes on answering."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Generic, TypeVar

from game.errors import UserError
from game.levels.problems import LevelError
from game.ui.drawing.rect import Rect
from game.ui.screens.dialogs import Dialog, Question
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice

T = TypeVar("T")

_MOST_ERRORS = 3


class Waiting(Dialog, Generic[T]):
    """It cannot be left. Quitting ends the work, so that must be safe to cut short."""

    def __init__(
        self,
        shell: Shell,
        heading: str,
        if_refused: str,
        work: Callable[[], T],
        then: Callable[[T], object],
    ) -> None:
        super().__init__(shell, heading)
        self._if_refused, self._then = if_refused, then
        self._result: Future[T] = Future()
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def update(self, seconds: float) -> bool:
        if not self._result.done():
            return False
        self.shell.pop()
        try:
            result = self._result.result()
        except UserError as error:
            self.shell.audio.play("error")
            self.shell.push(
                Question(self.shell, self._if_refused, _told(error), [Choice("OK", None)])
            )
        else:
            self._then(result)
        return True

    def compose(self, area: Rect) -> None:
        words = "Every level, picture and sound is being checked."
        self.canvas.text(words, self.frame(area, 30), 19, self.gui.colours["muted"])

    def back(self) -> None: ...

    def on_drop(self, paths: list[Path], x: float, y: float) -> None: ...

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._result.set_result(work())
        except Exception as error:
            self._result.set_exception(error)


def _told(error: UserError) -> str:
    if not isinstance(error, LevelError):
        return str(error)
    errors = [each for each in error.problems if each.severity == "error"]
    lines = [
        f"{Path(each.file).name}{f', line {each.line}' * bool(each.source_line)}: {each.message}"
        for each in errors[:_MOST_ERRORS]
    ]
    more = [f"And {len(errors) - _MOST_ERRORS} more."] if errors[_MOST_ERRORS:] else []
    return "\n".join([*lines, *more])
