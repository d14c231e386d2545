"""Reading and writing users' files, with errors that name the cause."""

import codecs
import os
import shutil
import stat
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import count
from pathlib import Path

from game import limits
from game.errors import UserError
from game.paths import is_bundled
from game.wording import megabytes

_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_MARK = "\ufeff"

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

    @property
    def is_unicode(self) -> bool:
        """A detected code page may be the wrong one, so the user is warned when this is false."""
        return self.encoding in _UNICODE or self.content.isascii()

    def to_bytes(self) -> bytes:
        try:
            return self.mark + self.content.encode(self.encoding)
        except UnicodeEncodeError:
            # A code page cannot hold every character that an edit may add.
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
        raise FileError(path, f"the file is over the limit of {megabytes(limit)}")
    return data


def refuse_pipe_or_device(path: Path, wanted: str) -> None:
    """Opening a pipe waits for a writer, and a device may never end."""
    if os.path.exists(path) and not (path.is_file() or path.is_dir()):  # noqa: PTH110
        raise FileError(path, f"this is a pipe or a device, not a {wanted} file")


def read_text(path: Path, limit: int = limits.TEXT_BYTES) -> Text:
    """Read a JSON file, in Unicode or Windows-1252.

    Such a file has too few letters outside ASCII to tell one code page from another.
    """
    data = read_bytes(path, limit)
    # Saying that our own files are UTF-8 spares a command the loading of chardet's tables.
    encoding = "utf-8" if is_bundled(path) else None
    text = decode(data, ["cp1252"], encoding)
    if text is None:
        raise FileError(path, "this is not a text file; save it as plain text in UTF-8")
    return text


def decode(data: bytes, code_pages: Sequence[str], encoding: str | None = None) -> Text | None:
    """Detect Unicode or one of the code pages, unless `encoding` says. None if it is not text."""
    if encoding is None:
        import chardet

        among = [*_UNICODE, *code_pages]
        encoding = chardet.detect(
            data, max_bytes=len(data) + 1, include_encodings=among, compat_names=False
        )["encoding"]
    if encoding is None:
        return None
    codec = _writing_codec(encoding, data)
    try:
        content = data.decode(codec)
    except UnicodeError:
        return None
    mark = _MARK.encode(codec) if content.startswith(_MARK) else b""
    return None if "\0" in content else Text(content.removeprefix(_MARK), codec, mark)


def _writing_codec(encoding: str, data: bytes) -> str:
    """The codec that writes the text back as it was: in the same byte order, adding no mark."""
    name = codecs.lookup(encoding).name
    if name in ("utf-16", "utf-32"):
        is_big_endian = data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
        return f"{name}-{'be' if is_big_endian else 'le'}"
    return "utf-8" if name in ("ascii", "utf-8-sig") else name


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
        raise write_error(path, error) from None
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


def reason_for(error: Exception) -> str:
    if isinstance(error, FileError):
        return error.reason
    return str(getattr(error, "strerror", None) or error).lower()


def write_error(path: Path, error: OSError) -> FileError:
    return FileError(path, f"it cannot be written: {reason_for(error)}")


def numbered(path: Path) -> Iterator[Path]:
    """The path itself, and then `name-2`, `name-3` and so on beside it."""
    yield path
    for number in count(2):
        yield path.with_name(f"{path.stem}-{number}{path.suffix}")


def first_unused(path: Path) -> Path:
    return next(each for each in numbered(path) if not os.path.lexists(each))


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """`stem` with the date and time, and a number too if that name is taken."""
    return first_unused(folder / f"{stem}-{datetime.now():%Y%m%d-%H%M%S}{suffix}")
