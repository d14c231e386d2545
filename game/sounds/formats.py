"""Tells a sound file's format from its content, and whether all of it is there."""

import re
import struct
import zlib

FORMATS = "a WAV, Ogg Vorbis, MP3 or FLAC"
DAMAGED = "the sound is damaged or cut short; save or download it again"

# By content, as a download's suffix is often wrong.
_STARTS = {
    rb"(RIFF|RF64)....WAVE": "wav",
    rb"OggS.{24}\x01vorbis": "vorbis",
    rb"fLaC": "flac",
    rb"\0*\xff[\xe2\xe3\xf2\xf3\xfa\xfb]": "mp3",
}
_LOOKALIKES = {
    rb"OggS.{24}OpusHead": "Ogg Opus sound",
    rb"OggS": "an Ogg file with no Vorbis sound at its start",
    rb"....ftypM4A|\xff[\xf0\xf1\xf8\xf9]": "AAC or M4A sound",
    rb"FORM....AIF[FC]": "AIFF sound",
    rb"\x30\x26\xb2\x75": "Windows Media",
    rb"MThd": "a MIDI score",
    rb"....ftyp|\x1a\x45\xdf\xa3|RIFF....AVI": "a video",
    rb"(?i).*<(!doctype html|html|head|body)": "an HTML web page",
}
_LONGEST_START = 4_096
# A recorder that writes to a pipe cannot go back to fill in the size, and puts one about this big.
_UNKNOWN_WAV_SIZE = 0x7FFF_0000
_OGG_PAGE = struct.Struct("<4sxB16xIB")
_OGG_LAST_PAGE = 4
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class FormatError(ValueError):
    """Its text says what is wrong with the file."""


def recognise(data: bytes) -> str:
    """Name the format as miniaudio does, or raise FormatError."""
    if not data:
        raise FormatError(f"the file is empty; {FORMATS} sound is needed")
    tag = _tag_size(data)
    start = data[tag : tag + _LONGEST_START]
    if kind := _first_match(_STARTS, start):
        if (kind == "wav" and not _is_whole_wav(data)) or (
            kind == "vorbis" and not _is_whole_ogg(data)
        ):
            raise FormatError(DAMAGED)
        return kind
    if other := _first_match(_LOOKALIKES, start):
        raise FormatError(f"this is {other}, not {FORMATS}; save the sound as one of those")
    raise FormatError(DAMAGED if tag else f"this is not {FORMATS} sound")


def _first_match(patterns: dict[bytes, str], start: bytes) -> str:
    return next((name for each, name in patterns.items() if re.match(each, start, re.DOTALL)), "")


def _tag_size(data: bytes) -> int:
    """The length of the ID3 tag, with a title and a cover, that may come before the sound."""
    if not data.startswith(b"ID3"):
        return 0
    return 10 + sum(byte << 7 * place for place, byte in enumerate(reversed(data[6:10])))


def _is_whole_wav(data: bytes) -> bool:
    size = int.from_bytes(data[4:8], "little")
    # The size should leave out the first 8 bytes, but some programs count them.
    return size <= len(data) or size >= _UNKNOWN_WAV_SIZE


def _is_whole_ogg(data: bytes) -> bool:
    """Check each page's checksum. The decoder does not, and plays damage as a loud noise."""
    start = 0
    while start + _OGG_PAGE.size <= len(data):
        mark, flags, checksum, segments = _OGG_PAGE.unpack_from(data, start)
        table = start + _OGG_PAGE.size
        end = table + segments + sum(data[table : table + segments])
        page = data[start : start + 22] + bytes(4) + data[start + 26 : end]
        if mark != b"OggS" or _ogg_checksum(page) != checksum:
            return False
        if flags & _OGG_LAST_PAGE:
            return True
        start = end
    # A recording of a stream may stop after any whole page.
    return start == len(data)


def _ogg_checksum(page: bytes) -> int:
    """Ogg's CRC is zlib's with the bits in the other order, and none inverted."""
    crc = zlib.crc32(page.translate(_MIRRORED), 0xFFFF_FFFF) ^ 0xFFFF_FFFF
    return int.from_bytes(crc.to_bytes(4, "little").translate(_MIRRORED), "big")
