"""Reading and writing users' files, with errors that name the cause."""

import codecs
import os
import shutil
import stat
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game import limits
from game.errors import UserError

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)

_STALE_SECONDS = 3600


class FileError(UserError):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(path, reason)
        self.path = path
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.path}: {self.reason}"


@dataclass(frozen=True, slots=True)
class Text:
    """A file's characters, line ends untouched, and how to turn them back into its bytes."""

    content: str
    encoding: str = "utf-8"
    mark: bytes = b""

    def to_bytes(self) -> bytes:
        try:
            return self.mark + self.content.encode(self.encoding)
        except UnicodeEncodeError:
            # Windows-1252 cannot hold every character that an edit may add.
            return self.content.encode("utf-8", "backslashreplace")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise FileError(path, "this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise FileError(path, "there is no such file") from None
    except (OSError, ValueError) as error:
        raise FileError(path, f"it cannot be read: {reason_for(error)}") from None
    if len(data) > limit:
        raise FileError(path, f"the file is over the limit of {limit // limits.MEGABYTE} MB")
    return data


def read_text(path: Path) -> Text:
    """Read UTF-8, UTF-16 or UTF-32, marked or not, or else Windows-1252."""
    data = read_bytes(path, limits.TEXT_BYTES)
    mark, encoding = next((pair for pair in _MARKS if data.startswith(pair[0])), (b"", ""))
    for candidate in [encoding] if encoding else _likely_encodings(data):
        with suppress(UnicodeDecodeError):
            content = data[len(mark) :].decode(candidate)
            if "\0" not in content:
                return Text(content, candidate, mark)
    raise FileError(path, "this is not a text file; save it as plain text in UTF-8")


def write_atomically(path: Path, data: bytes, *, replace: bool = True) -> None:
    """Replace the file in one step, so that a kill or a full disk leaves the old one whole."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".tricade-{uuid.uuid4().hex}.tmp"
    try:
        if not replace and os.path.lexists(path):
            raise FileError(path, "this already exists, and was left as it is")
        if path.is_dir():
            raise FileError(path, "it cannot be written: this is a folder, not a file")
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device cannot be replaced.
            return
        # Renaming needs write access only to the folder, so the file's own is checked here.
        if path.exists() and not os.access(target, os.W_OK):
            raise FileError(path, "it cannot be written: it is read-only")
        # If a file has the folder's name, opening the draft says so more clearly.
        with suppress(FileExistsError):
            target.parent.mkdir(parents=True)
        _clear_stale_drafts(target.parent)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise FileError(path, f"it cannot be written: {reason_for(error)}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


@cache
def _clear_stale_drafts(folder: Path) -> None:
    """Remove what killed saves left, once a run. A recent draft may be another copy's, in use."""
    with suppress(OSError):
        for draft in folder.glob(f".tricade-{'[0-9a-f]' * 32}.tmp"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                    draft.unlink()


def _likely_encodings(data: bytes) -> list[str]:
    # Unmarked UTF-16 shows as a zero in every other byte of its ASCII characters.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 8:
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8", "cp1252"]


def reason_for(error: Exception) -> str:
    if isinstance(error, FileError):
        return error.reason
    return str(getattr(error, "strerror", None) or error).lower()
