"""A running Tricade: its process, its window, and the keyboard and mouse in front of it."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

from PIL import Image, ImageGrab

from tools.desktop.dropping import drop
from tools.desktop.screen import PATIENCE, ask_to_close, xdotool

Found = TypeVar("Found")


class Ending(NamedTuple):
    status: int
    stdout: str
    stderr: str


def is_drawn(picture: Image.Image) -> bool:
    """A blank window has one colour, and a frame has many."""
    return picture.getcolors(16) is None


class Game:
    """Keys have X's names (`Return`, `Up`, `space`, `ctrl+s`). Points count from the top left."""

    def __init__(
        self,
        command: Sequence[str | Path],
        display: str,
        env: Mapping[str, str],
        cwd: Path | None = None,
    ) -> None:
        self._display = display
        self._window = 0
        self._other_windows = self._windows()
        self._held: set[str] = set()
        self._folder = tempfile.TemporaryDirectory()
        self._streams = [Path(self._folder.name, name) for name in ("stdout", "stderr")]
        with self._streams[0].open("wb") as stdout, self._streams[1].open("wb") as stderr:
            self.process = subprocess.Popen(
                command,
                env=env,
                cwd=cwd,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
                # A shell's background jobs ignore Ctrl-C, and the game would inherit that.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for key in list(self._held):
            self.release(key)
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._folder.cleanup()

    def wait_until(
        self, look: Callable[[], Found], wanted: str, timeout: float = PATIENCE
    ) -> Found:
        """Poll until `look` gives something true, and return that."""
        deadline = time.monotonic() + timeout
        while True:
            hopeless = self.process.poll() is not None or time.monotonic() > deadline
            if found := look():
                return found
            if hopeless:
                title = self._ask("getwindowname", self._window) if self._window else None
                raise AssertionError(
                    f"Waited in vain for {wanted}. Title: {title!r}. "
                    f"Exit status: {self.process.returncode}. Errors:\n{self._printed()[1]}"
                )
            time.sleep(0.02)

    def title(self) -> str:
        return self._ask("getwindowname", self.window())

    def wait_for_title(self, part: str, timeout: float = PATIENCE) -> str:
        def matching() -> str:
            title = self.title()
            return title if part in title else ""

        return self.wait_until(matching, f"{part!r} in the title", timeout)

    def wait_for_a_frame(self) -> None:
        self.wait_until(lambda: is_drawn(self.screenshot()), "a frame")

    def window(self) -> int:
        """Waits for the window, and gives it the keyboard as a window manager would."""
        if not self._window:
            self._window = self.wait_until(self._find_window, "a window")
            self.focus()
        return self._window

    def focus(self) -> None:
        self._ask("windowfocus", self.window())

    def unfocus(self) -> None:
        self.window()
        self._do("windowfocus", 0)

    def press(self, *keys: str) -> None:
        self.window()
        self._do("key", *keys)

    def hold(self, key: str) -> None:
        self.window()
        self._held.add(key)
        self._do("keydown", key)

    def release(self, key: str) -> None:
        self._held.discard(key)
        self._do("keyup", key)

    def type(self, text: str) -> None:
        self.window()
        self._do("type", "--", text)

    def click(self, x: int, y: int, button: int = 1) -> None:
        self._do(*self._move_to(x, y), "click", button)

    def drag(self, x1: int, y1: int, x2: int, y2: int) -> None:
        self._do(*self._move_to(x1, y1), "mousedown", 1, *self._move_to(x2, y2), "mouseup", 1)

    def drop(self, file: Path, x: int = 5, y: int = 5) -> None:
        """Takes screen coordinates. They match the window's after `resize`, which moves it."""
        drop(self._display, self.window(), file, x, y)

    def resize(self, width: int, height: int) -> None:
        self._do("windowmove", self.window(), 0, 0, "windowsize", self.window(), width, height)

    def screenshot(self) -> Image.Image:
        lines = self._do("getwindowgeometry", "--shell", self.window()).split()
        geometry = dict(line.split("=") for line in lines)
        x, y, width, height = (int(geometry[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self._display)

    def close(self) -> None:
        ask_to_close(self._display, self.window())

    def leave(self) -> None:
        """Closes the window, and asserts that the process ends with status 0 and no output."""
        self.close()
        ending = self.wait()
        assert ending == (0, "", ""), f"It should have printed nothing: {ending}"

    def interrupt(self) -> None:
        """Ctrl-C, which a terminal sends to the whole process group."""
        os.killpg(self.process.pid, signal.SIGINT)

    def wait(self, timeout: float = PATIENCE) -> Ending:
        self.wait_until(lambda: self.process.poll() is not None, "the process to end", timeout)
        return Ending(self.process.returncode, *self._printed())

    def _printed(self) -> list[str]:
        return [path.read_text(encoding="utf-8", errors="replace") for path in self._streams]

    def _find_window(self) -> int:
        # pyglet does not say which process a window belongs to, so ours is the one that is new.
        return min(self._windows() - self._other_windows, default=0)

    def _windows(self) -> set[int]:
        return set(map(int, self._ask("search", "--onlyvisible", "--name", ".").split()))

    def _move_to(self, x: int, y: int) -> list[object]:
        return ["mousemove", "--window", self.window(), x, y]

    def _do(self, *arguments: object) -> str:
        return xdotool(self._display, *arguments)

    def _ask(self, *arguments: object) -> str:
        """Gives "" when there is no answer: a window may go at any moment."""
        return xdotool(self._display, *arguments, check=False)
