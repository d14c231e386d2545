"""What every saved file does about damage, newer versions, other copies and failing disks."""

import itertools
import os
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.files import FileError, reason_for

Tell = Callable[[str], None]

PATIENCE_SECONDS = 0.25


class DamagedError(Exception):
    """The file can be read but makes no sense. The text says why."""


class NewerError(Exception):
    """A later version of the game wrote the file."""


class SaveFile(ABC):
    """A file's content, held in memory and kept in step with the disk whenever that is possible."""

    def __init__(self, path: Path, tell: Tell) -> None:
        self.path = path
        self._tell = tell
        self._told: set[str] = set()
        self._patience = PATIENCE_SECONDS

    def sync(self) -> None:
        """Take in what other copies have saved, and save what is waiting. Never raises."""
        try:
            # On Windows a file that is being read cannot be replaced, so a writer reads it only
            # under the lock. Reading may also find that what is in memory is unsaved.
            if self._has_unsaved() or self._is_damaged() or self._has_unsaved():
                with locked(self.path, self._patience):
                    self._save()
        except NewerError:
            self.tell_once(
                f"{self.path.name} is from a newer version of Tricade and is left untouched, "
                "so changes last only until you quit."
            )
        except (OSError, sqlite3.Error, FileError, DamagedError) as error:
            # A level list asks many times in a row, and must not wait for a lock each time.
            self._patience = 0
            self.tell_once(
                f"{self.path.name} cannot be used just now ({reason_for(error)}), "
                "so changes may last only until you quit."
            )
        else:
            self._patience = PATIENCE_SECONDS

    def tell_once(self, sentence: str) -> None:
        if sentence not in self._told:
            self._told.add(sentence)
            self._tell(sentence)

    @abstractmethod
    def _read(self) -> None:
        """Bring memory up to date. With no file, all that is in memory becomes unsaved."""

    @abstractmethod
    def _has_unsaved(self) -> bool: ...

    @abstractmethod
    def _write(self) -> None:
        """Save all that is unsaved, or none of it. The lock is held and the file freshly read."""

    def _is_damaged(self) -> bool:
        try:
            self._read()
        except DamagedError:
            return True
        return False

    def _save(self) -> None:
        try:
            self._merge()
        except DamagedError as damage:
            aside = _set_aside(self.path)
            self.tell_once(f"{self.path.name} was damaged ({damage}) and is kept as {aside.name}.")
            self._merge()

    def _merge(self) -> None:
        self._read()  # Another copy may have changed or mended the file before the lock was ours.
        if self._has_unsaved():
            self._write()


@contextmanager
def locked(path: Path, patience: float) -> Iterator[None]:
    """Hold the right to write `path`, waiting at most `patience` seconds for it."""
    import filelock  # Slow to import, and most launches save nothing before their first frame.

    lock = filelock.FileLock(path.with_name(f".{path.name}.lock"))
    try:
        with lock.acquire(timeout=patience, poll_interval=0.01):
            yield
    except filelock.Timeout:
        raise FileError(path, "another copy of Tricade is saving it") from None


def _set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}.damaged-{number}") for number in itertools.count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))
