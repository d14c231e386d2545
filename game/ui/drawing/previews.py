"""Small pictures of image files, read on another thread so that a folder of photos scrolls."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from game import pictures
from game.files import FileError
from game.sprites import SpriteSpec
from game.ui.drawing.textures import Clip

_BOX = (200, 140)


def _read(path: Path) -> Clip:
    whole = pictures.load(path, _BOX)
    return Clip(SpriteSpec([path.name]), pictures.Animation(whole.frames[:1], whole.delays[:1]), 1)


class Previews:
    def __init__(
        self,
        read: Callable[[Path], Clip] = _read,
        on_error: Callable[[FileError], None] = lambda _: None,
    ) -> None:
        self._read, self._on_error = read, on_error
        self._reader = ThreadPoolExecutor(1)
        self._reading: tuple[Path, Future[Clip]] | None = None
        self._clips: dict[Path, Clip | None] = {}

    def clip(self, path: Path) -> Clip | None:
        """None until it has been read. Only what is asked for while the reader is idle is read."""
        if not (path in self._clips or self._reading):
            self._reading = path, self._reader.submit(self._read, path)
        return self._clips.get(path)

    def is_unreadable(self, path: Path) -> bool:
        return path in self._clips and self._clips[path] is None

    def poll(self) -> bool:
        """Say whether another has been read."""
        if not (self._reading and self._reading[1].done()):
            return False
        (path, result), self._reading = self._reading, None
        try:
            self._clips[path] = result.result()
        except FileError as error:
            self._clips[path] = None
            self._on_error(error)
        return True
