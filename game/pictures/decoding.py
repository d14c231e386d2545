"""Opens a picture file, and turns whatever is wrong with it into a message."""

import io
import re
import signal
import struct
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import BinaryIO

from game import limits
from game.files import FileError, read_bytes, refuse_pipe_or_device
from game.pictures import gif, jpeg, png, webp
from game.pictures.compositing import Area, LimitError, Patch, Picture

# A larger file is decoded from the disk, so that it does not sit in memory beside its frames.
_KEPT_IN_MEMORY = 8 * limits.MEGABYTE
_DECODING_ERRORS = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)
# By content, as a download's suffix is often wrong.
_READERS: dict[bytes, Callable[[bytes], Picture]] = {
    rb"GIF8[79]a": gif.Gif,
    rb"\x89PNG\r\n\x1a\n": png.Png,
    rb"\xff\xd8\xff": jpeg.Jpeg,
    rb"RIFF....WEBP": webp.WebP,
}
_FORMATS = "a PNG, GIF, JPEG or WebP"
_OTHER_FORMATS = {
    rb"BM....\0\0\0\0": "a BMP picture",
    rb"II\*\0|MM\0\*": "a TIFF picture",
    rb"....ftyp(avi[fs]|hei[cx]|mif1)": "an AVIF or HEIC picture",
    rb"....ftyp|\x1a\x45\xdf\xa3": "a video",
    rb"%PDF": "a PDF document",
    rb"(?i).*<(!doctype html|html|head|body)": "an HTML web page",
    rb"(?i).*<svg": "an SVG drawing",
}


@dataclass(frozen=True, slots=True)
class PictureFile:
    path: Path
    picture: Picture
    file: BinaryIO

    @property
    def area(self) -> Area:
        return (0, 0, *self.picture.size)

    def patches(self) -> Iterator[Patch]:
        with _as_file_errors(self.path):
            yield from self.picture.patches(self.file)


@contextmanager
def open_picture(path: Path) -> Iterator[PictureFile]:
    with _interruptible(), warnings.catch_warnings():
        # Pillow warns of a faulty animation or metadata, then shows the rest, as browsers do.
        warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")
        source = _read(path)
        with source.file:
            yield source


@contextmanager
def _interruptible() -> Iterator[None]:
    """The window acts on Ctrl-C only between frames, and a large picture takes many seconds."""
    usual = signal.getsignal(signal.SIGINT)
    if not callable(usual) or threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(number: int, frame: FrameType | None) -> None:
        usual(number, frame)
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _read(path: Path) -> PictureFile:
    refuse_pipe_or_device(path, "picture")
    data = read_bytes(path, limits.IMAGE_BYTES)
    readers = (each for start, each in _READERS.items() if re.match(start, data, re.DOTALL))
    if not (reader := next(readers, None)):
        raise FileError(path, _not_a_picture(data))
    with _as_file_errors(path):
        picture = reader(data)
        from_disk = len(data) > _KEPT_IN_MEMORY
        return PictureFile(path, picture, path.open("rb") if from_disk else io.BytesIO(data))


@contextmanager
def _as_file_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except LimitError as error:
        raise FileError(path, str(error)) from None
    except _DECODING_ERRORS:
        reason = "the picture is damaged or cut short; save or download it again"
        raise FileError(path, reason) from None


def _not_a_picture(data: bytes) -> str:
    if not data:
        return f"the file is empty; {_FORMATS} picture is needed"
    for start, kind in _OTHER_FORMATS.items():
        if re.match(start, data[:1024], re.DOTALL):
            return f"this is {kind}, not {_FORMATS}; save the picture as one of those"
    return f"this is not {_FORMATS} picture"
