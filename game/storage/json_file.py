"""A versioned JSON object that is changed one entry at a time."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game import limits
from game.files import FileError, Text, read_text, write_atomically
from game.storage.save_file import DamagedError, NewerError, SaveFile, Tell


class JsonFile(SaveFile):
    """Writes only the entries that changed, so that other copies' and hand edits survive.

    The entries are the top-level keys, or those under `section` if there is one.
    """

    def __init__(
        self,
        path: Path,
        tell: Tell,
        section: str | None = None,
        version: int = 1,
        limit: int = limits.TEXT_BYTES,
    ) -> None:
        super().__init__(path, tell)
        self._section, self._version, self._limit = section, version, limit
        self._document: dict[str, Any] = {}
        self._unsaved: dict[str, object] = {}
        self.sync()

    def entries(self) -> dict[str, Any]:
        entries = dict(self._entries_in(self._document))
        for key, value in self._unsaved.items():
            if value is None:
                entries.pop(key, None)
            else:
                entries[key] = value
        return entries

    def update(self, changes: Mapping[str, object]) -> None:
        """Set each entry, or remove it if its value is None."""
        self._unsaved.update(changes)
        self.sync()

    def _read(self) -> None:
        if not self.path.exists():
            self._unsaved = self._entries_in(self._document) | self._unsaved
            return
        document = _parse(self.path, self._version, self._limit)
        if not isinstance(self._entries_in(document), dict):
            raise DamagedError(f'"{self._section}" is not a JSON object')
        self._document = document

    def _has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def _write(self) -> None:
        entries = self.entries()
        body = self._document | {self._section: entries} if self._section else entries
        document = {"version": 0} | body | {"version": self._version}
        data = Text(json.dumps(document, indent=2, ensure_ascii=False) + "\n").to_bytes()
        if len(data) > self._limit:
            raise FileError(self.path, "it would grow too large to be read back")
        write_atomically(self.path, data)
        self._document, self._unsaved = document, {}

    def _entries_in(self, document: dict[str, Any]) -> Any:
        return document.get(self._section, {}) if self._section else document


def _parse(path: Path, newest: int, limit: int) -> dict[str, Any]:
    try:
        document = json.loads(read_text(path, limit).content)
    except FileError as error:
        path.open("rb").close()  # Raises if access is the trouble: such a file may well be sound.
        raise DamagedError(error.reason) from None
    except json.JSONDecodeError as error:
        raise DamagedError(f"line {error.lineno} is not valid JSON") from None
    except (ValueError, RecursionError):
        raise DamagedError("a value in it is too large") from None
    if not isinstance(document, dict):
        raise DamagedError("it is not a JSON object")
    # A file written by hand may leave the version out.
    version = document.get("version", newest)
    if type(version) not in (int, float):
        raise DamagedError("its version is not a number")
    if version > newest:
        raise NewerError
    if _nests_too_deeply(document):
        raise DamagedError("it is nested too deeply")
    return document


def _nests_too_deeply(value: object, depth: int = 0) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return depth >= limits.NESTING or any(_nests_too_deeply(each, depth + 1) for each in children)
