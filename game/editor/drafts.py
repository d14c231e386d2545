"""Unsaved work, kept on the side so that it outlives a killed editor."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import limits
from game.editor.disk import OnDisk
from game.editor.document import Document
from game.files import FileError, read_bytes, write_atomically

VERSION = 1

# JSON spells a character in up to six bytes, and edits may have grown the level.
_DRAFT_BYTES = 8 * limits.TEXT_BYTES


class _Draft(NamedTuple):
    path: Path
    text: str
    base: object
    """A digest of the text that the edits were made to."""


class Drafts:
    """One file for each level, named after the level's path."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def keep(self, document: Document) -> bool:
        """Store the document's unsaved text, or drop its draft if it has none.

        False means that this could not be done, which is no reason to stop editing.
        """
        if not document.dirty:
            return self.discard(document.path)
        draft = {"version": VERSION, "path": os.path.realpath(document.path), "text": document.text}
        draft["base"] = _digest(document.saved_text)
        try:
            write_atomically(self._file_for(document.path), json.dumps(draft, indent=2).encode())
        except FileError:
            return False
        return True

    def find(self, path: Path) -> str | None:
        """The unsaved text left for this level, if it is not what the file holds."""
        draft = _read(self._file_for(path))
        return draft.text if draft and draft.text != OnDisk.read(path).content else None

    def is_behind(self, path: Path) -> bool:
        """Whether the file has been changed since its draft was kept."""
        draft, now = _read(self._file_for(path)), OnDisk.read(path).content
        return bool(draft and now is not None and draft.base not in (None, _digest(now)))

    def pending(self) -> list[Path]:
        """The levels that have unsaved text, including ones that were never saved."""
        paths = set()
        with suppress(OSError):
            paths = {draft.path for file in self._folder.glob("*.json") if (draft := _read(file))}
        return sorted(path for path in paths if self.find(path) is not None)

    def discard(self, path: Path) -> bool:
        try:
            self._file_for(path).unlink(missing_ok=True)
        except OSError:
            return False
        return True

    def _file_for(self, path: Path) -> Path:
        identity = os.fsencode(os.path.normcase(os.path.realpath(path)))
        return self._folder / f"{hashlib.sha256(identity).hexdigest()[:24]}.json"


def _digest(text: str | None) -> str:
    return hashlib.sha256(ascii(text).encode()).hexdigest()


def _read(file: Path) -> _Draft | None:
    """None for a file that is missing, damaged or from a newer version."""
    with suppress(FileError, ValueError, RecursionError):
        match json.loads(read_bytes(file, _DRAFT_BYTES)):
            case {"version": 1, "path": str(path), "text": str(text), **rest} if "\0" not in path:
                return _Draft(Path(path), text, rest.get("base"))
    return None
