"""A level file that is open in the editor."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import Any

from game.editor.disk import MISSING, OnDisk
from game.editor.history import History
from game.editor.text_edits import TextEdits
from game.files import FileError, Text, read_text, write_atomically
from game.levels.problems import FieldPath, LevelError
from game.levels.syntax.parsed import ParsedText, fold
from game.levels.syntax.parser import parse


class Conflict(FileError):  # noqa: N818
    """Saving would overwrite a change that another program made."""


class DiskChange(Enum):
    NONE = auto()
    LOADED = auto()
    """There were no unsaved edits, so the disk's text was taken, as a step that can be undone."""
    CONFLICT = auto()
    """Both changed. `take_disk` or `keep_mine` settles it."""
    BROKEN = auto()
    """The disk's text cannot be parsed. The document is as it was."""


class Document:
    """The text is the only truth: every edit changes it, and the data is read from it again.

    An edit that does not fit the text, such as adding an item to a number, raises `LevelError`
    and changes nothing.
    """

    def __init__(self, path: Path, text: Text, on_disk: OnDisk) -> None:
        self.path = path
        self.source = self._parse(text.content)
        self.revision = 0
        self._form = text
        """Its encoding and byte-order mark are the ones to save with."""
        self._accepted = on_disk
        """What a save may overwrite."""
        self._reported = on_disk
        self._history = History()
        self._open_steps = 0

    @classmethod
    def open(cls, path: Path) -> "Document":
        text = read_text(path)
        return cls(path, text, OnDisk.holding(text))

    @classmethod
    def create(cls, path: Path, text: str) -> "Document":
        """A document that is not on disk until it is saved."""
        return cls(path, Text(text), MISSING)

    @property
    def text(self) -> str:
        return self.source.text

    @property
    def saved_text(self) -> str | None:
        return self._accepted.content

    @property
    def dirty(self) -> bool:
        return self.text != self._accepted.content

    def get(self, path: FieldPath, default: Any = None) -> Any:
        node = self.source.find(path)
        return default if node is None else deepcopy(node.data)

    def keyword(self, path: FieldPath) -> str:
        """The value in the form that keywords are compared in, or "" if there is none."""
        return fold(str(self.get(path, "")))

    def set(self, path: FieldPath, value: Any) -> None:
        """Replace a value, or add a key along with any objects missing on the way to it."""
        self.replace_text(self._edits.set(path, value))

    def remove(self, path: FieldPath) -> None:
        """Remove a key or an item, if it is there, with the comments on its line."""
        self.replace_text(self._edits.remove(path))

    def insert(self, list_path: FieldPath, index: int, *values: Any) -> None:
        """Add items, and the list itself if it is missing."""
        self.replace_text(self._edits.insert(list_path, index, *values))

    def rearrange(self, list_path: FieldPath, origins: Sequence[int]) -> None:
        """Move, repeat or drop a list's items with their comments: `origins` are old indices."""
        self.replace_text(self._edits.rearrange(list_path, origins))

    def rename(self, path: FieldPath, key: str, values: Iterable[FieldPath]) -> None:
        """Change a key, and the values that stand for it."""
        self.replace_text(self._edits.rename(path, key, values))

    def change_each(self, changes: Mapping[FieldPath, Mapping[FieldPath, Any]]) -> None:
        """Set values inside many objects, or with None remove them, reading the whole only once."""
        text = self.text
        nodes = {node: each for path, each in changes.items() if (node := self.source.find(path))}
        for node in sorted(nodes, key=lambda each: -each.start):
            piece = Document(
                self.path, replace(self._form, content=text[node.start : node.end]), MISSING
            )
            for path, value in nodes[node].items():
                if value is None:
                    piece.remove(path)
                else:
                    piece.set(path, value)
            text = text[: node.start] + piece.text + text[node.end :]
        self.replace_text(text)

    def replace_text(self, text: str) -> None:
        with self.step():
            self._show(text)

    @contextmanager
    def step(self, merge: object = None) -> Iterator[None]:
        """Make the edits inside one step of undo; if one of them raises, none is kept.

        The step joins the one before if both have the same `merge`, as the moves of a drag do.
        """
        before = self.text
        self._open_steps += 1
        try:
            yield
        except BaseException:
            self._show(before)
            raise
        finally:
            self._open_steps -= 1
        if not self._open_steps:
            self._history.record(before, self.text, merge)

    @property
    def can_undo(self) -> bool:
        return bool(self._history.done) and not self._open_steps

    @property
    def can_redo(self) -> bool:
        return bool(self._history.undone) and not self._open_steps

    def undo(self) -> None:
        if self.can_undo:
            self._show(self._history.undo(self.text))

    def redo(self) -> None:
        if self.can_redo:
            self._show(self._history.redo(self.text))

    def save(self) -> None:
        """Raises `Conflict` if the file has changed, until `take_disk` or `keep_mine` is called."""
        found = OnDisk.read(self.path)
        if not (found == MISSING or self._accept_if_harmless(found)):
            self._reported = found
            raise Conflict(self.path, "another program has changed this file")
        mine = replace(self._form, content=self.text)
        if OnDisk.holding(mine) != found:
            write_atomically(self.path, mine.to_bytes())
        self._accept(OnDisk.holding(mine))

    def poll_disk(self) -> DiskChange:
        """Report a change by another program, once. A file that is missing has not changed."""
        found = OnDisk.read(self.path)
        if found in (self._reported, MISSING):
            return DiskChange.NONE
        self._reported = found
        if self._accept_if_harmless(found):
            return DiskChange.NONE
        if found.text is None or not self._can_parse(found.text.content):
            return DiskChange.BROKEN
        if self.dirty:
            return DiskChange.CONFLICT
        self._load(found.text)
        return DiskChange.LOADED

    def take_disk(self) -> None:
        """Load the file as it is now. Undo brings back the unsaved edits."""
        self._load(read_text(self.path))

    def keep_mine(self) -> None:
        """Let the next save overwrite the change last reported, but no later one."""
        self._accepted = self._reported

    @property
    def _edits(self) -> TextEdits:
        return TextEdits(self.source, self._form.encoding)

    def _parse(self, text: str) -> ParsedText:
        return parse(text, str(self.path))

    def _can_parse(self, text: str) -> bool:
        try:
            self._parse(text)
        except LevelError:
            return False
        return True

    def _show(self, text: str) -> None:
        if text != self.text:
            self.source = self._parse(text)
            self.revision += 1

    def _load(self, text: Text) -> None:
        self.replace_text(text.content)
        self._accept(OnDisk.holding(text))

    def _accept_if_harmless(self, found: OnDisk) -> bool:
        """Go along with a file that says what it said before, or what the document says."""
        if found == self._accepted:
            return True
        harmless = found.text is not None and found.content in (self.text, self._accepted.content)
        if harmless:
            self._accept(found)
        return harmless

    def _accept(self, found: OnDisk) -> None:
        self._accepted = self._reported = found
        self._form = found.text or self._form
