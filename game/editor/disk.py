"""What a file held when it was last looked at."""

from dataclasses import dataclass, field
from pathlib import Path

from game.files import FileError, Text, read_text


@dataclass(frozen=True, slots=True)
class OnDisk:
    """Two are equal when their bytes are: times and sizes miss a quick second save."""

    data: bytes | None = None
    unreadable: str = ""
    text: Text | None = field(default=None, compare=False)

    @classmethod
    def holding(cls, text: Text) -> "OnDisk":
        return cls(text.to_bytes(), text=text)

    @classmethod
    def read(cls, path: Path) -> "OnDisk":
        try:
            return cls.holding(read_text(path))
        except FileError as error:
            # Asking the disk again could find the file already back from a rename.
            was_missing = isinstance(error.__context__, FileNotFoundError | NotADirectoryError)
            return MISSING if was_missing else cls(unreadable=error.reason)

    @property
    def content(self) -> str | None:
        return self.text.content if self.text else None


MISSING = OnDisk()
