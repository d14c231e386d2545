"""Splits a GIF into patches.

Pillow decodes each patch, but is not left to combine them: unlike a browser, it paints uncovered
and cleared canvas opaque, and carries one frame's disposal over to the next.
"""

import io
import math
import struct
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import BinaryIO

from PIL import Image

from game.pictures.animation import played_delay
from game.pictures.compositing import Disposal, Patch, Size, check_limits

_AHEAD = 2  # Frames.
_EXTENSION, _IMAGE, _TRAILER = b"!,;"
_CONTROL = 0xF9
_HAS_PALETTE, _INTERLACED, _HAS_TRANSPARENCY = 0x80, 0x40, 0x01
# Some old encoders write 4 for 3, and browsers follow them.
_DISPOSALS = {2: Disposal.CLEAR, 3: Disposal.RESTORE, 4: Disposal.RESTORE}


@dataclass(frozen=True, slots=True)
class _Control:
    delay: int = played_delay(0)
    disposal: Disposal = Disposal.KEEP
    transparent: int | None = None


@dataclass(frozen=True, slots=True)
class _Frame:
    corner: tuple[int, int]
    size: Size
    interlacing: int
    palette: bytes
    control: _Control
    start: int
    end: int

    def decode(self, packed: bytes) -> Patch:
        control = self.control
        colours = Image.frombytes("RGB", (256, 1), self.palette.ljust(768, b"\0")).convert("RGBA")
        if control.transparent is not None:
            colours.putpixel((control.transparent, 0), (0, 0, 0, 0))
        return Patch(self._indexes(packed), control.delay, colours, self.corner, control.disposal)

    def _indexes(self, packed: bytes) -> Image.Image:
        if 0 in self.size:
            return Image.new("L", self.size)
        # With no palette, a GIF of this frame alone decodes to its bare indexes.
        screen = struct.pack("<6s2H3x", b"GIF89a", *self.size)
        descriptor = struct.pack("<B4HB", _IMAGE, 0, 0, *self.size, self.interlacing)
        indexes = Image.open(io.BytesIO(screen + descriptor + packed), formats=["GIF"])
        indexes.load()
        return indexes


class Gif:
    def __init__(self, data: bytes) -> None:
        width, height, flags = struct.unpack_from("<2HB", data, 6)
        check_limits((width, height))
        self._frames: list[_Frame] = []
        for frame in _frames(data, *_palette(data, 13, flags)):
            self._frames.append(frame)
            check_limits(frame.size)
            check_limits((1, 1), len(self._frames))
        # Browsers grow the canvas to hold the first frame, and clip the others.
        first = self._frames[0]
        self.size = (
            max(1, width, first.corner[0] + first.size[0]),
            max(1, height, first.corner[1] + first.size[1]),
        )
        self.frame_count = len(self._frames)
        check_limits(self.size, self.frame_count)
        # A frame that overhangs the canvas is still decoded whole.
        largest = max((frame.size for frame in self._frames), key=math.prod)
        check_limits(largest, self.frame_count)

    def patches(self, file: BinaryIO) -> Iterator[Patch]:
        # Pillow decodes outside the interpreter's lock, so the next frames can be got ready.
        with ThreadPoolExecutor(_AHEAD) as pool:
            coming: deque[Future[Patch]] = deque()
            for frame in self._frames:
                file.seek(frame.start)
                coming.append(pool.submit(frame.decode, file.read(frame.end - frame.start)))
                if len(coming) > _AHEAD:
                    yield coming.popleft().result()
            yield from (patch.result() for patch in coming)


def header_length(data: bytes) -> int:
    """With the shared palette."""
    return _palette(data, 13, data[10])[1]


def _frames(data: bytes, shared_palette: bytes, at: int) -> Iterator[_Frame]:
    control = _Control()
    while at < len(data) and data[at] != _TRAILER:
        if data[at] == _EXTENSION:
            if data[at + 1] == _CONTROL:
                control = _control(data, at + 3)
            at = _after_blocks(data, at + 2)
        elif data[at] == _IMAGE:
            left, top, width, height, flags = struct.unpack_from("<4HB", data, at + 1)
            own_palette, start = _palette(data, at + 10, flags)
            at = _after_blocks(data, start + 1)
            palette, interlacing = own_palette or shared_palette, flags & _INTERLACED
            yield _Frame((left, top), (width, height), interlacing, palette, control, start, at)
            control = _Control()
        elif data[at] == 0:
            at += 1  # Some encoders end a block twice.
        else:
            return  # Browsers take anything else for the end.


def _control(data: bytes, at: int) -> _Control:
    flags, hundredths, transparent = struct.unpack_from("<BHB", data, at)
    return _Control(
        played_delay(hundredths * 10),
        _DISPOSALS.get(flags >> 2 & 7, Disposal.KEEP),
        transparent if flags & _HAS_TRANSPARENCY else None,
    )


def _palette(data: bytes, at: int, flags: int) -> tuple[bytes, int]:
    end = at + (6 << (flags & 7) if flags & _HAS_PALETTE else 0)
    return data[at:end], end


def _after_blocks(data: bytes, at: int) -> int:
    while length := data[at]:
        at += length + 1
    return at + 1
