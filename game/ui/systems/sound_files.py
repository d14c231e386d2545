"""Reads sound files away from the frame, and keeps them."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from game import sounds
from game.files import FileError
from game.sounds import Sound


class SoundFiles:
    def __init__(self, on_error: Callable[[FileError], None]) -> None:
        self.unreadable: set[Path] = set()
        self._on_error = on_error
        self._reader = ThreadPoolExecutor(1, "sound files")
        self._files: dict[Path, Future[Sound]] = {}

    def request(self, path: Path) -> Future[Sound]:
        if path not in self._files:
            self._files[path] = self._reader.submit(sounds.load, path)
        return self._files[path]

    def wait_for(self, path: Path) -> Sound | None:
        """None if it cannot be read, which is reported once."""
        if path not in self.unreadable:
            try:
                return self.request(path).result()
            except FileError as error:
                self.unreadable.add(path)
                self._on_error(error)
        return None

    def take(self, path: Path) -> Sound | None:
        """Hand over a long sound once it has been read, and keep no copy."""
        if not self.request(path).done():
            return None
        sound = self.wait_for(path)
        if sound:
            del self._files[path]
        return sound

    def forget(self) -> None:
        self._files.clear()
        self.unreadable.clear()

    def close(self) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)
