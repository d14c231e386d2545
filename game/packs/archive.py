"""A pack as one file: a zip, which may come from a stranger."""

import io
import os
import shutil
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from game import limits
from game.files import read_bytes, reason_for, write_atomically
from game.levels.diagnosis import refusal
from game.levels.pack import MANIFEST, SUFFIX
from game.levels.portable import LINK, escape_fault
from game.packs.contents import SPECIAL, TOO_LARGE, TOO_MANY, Item, is_clutter, refused, vetted

# Room for the names and headers of the most files that a pack may have.
_LONGEST_INDEX = 4 * limits.MEGABYTE
# With folders, and the twin that a Mac gives each file.
_MOST_ENTRIES = 5 * limits.PACK_FILES
_ENCRYPTED, _UTF8_NAMES = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


class _Source(io.BufferedReader):
    """zipfile reads the whole index at once, and would take long over millions of names."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _LONGEST_INDEX:
            raise refusal(self.name, TOO_MANY)
        return super().read(size)


def is_archive(path: Path) -> bool:
    return path.suffix.casefold() in (SUFFIX, ".zip") and not os.path.isdir(path)  # noqa: PTH112


def write_archive(folder: Path, files: Iterable[str], out: Path) -> None:
    """The same files always give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for file in sorted(files):
            entry = zipfile.ZipInfo(unicodedata.normalize("NFC", file))
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            content = read_bytes(folder / file, limits.PACK_BYTES)
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    write_atomically(out, data.getvalue())


def unpack(file: Path, into: Path) -> None:
    """Raises `LevelError`. Nothing is written until every name and size has passed."""
    if not os.path.isfile(file):  # noqa: PTH113
        raise refusal(file, "there is no such file")
    try:
        size = file.stat().st_size
        if size > limits.PACK_BYTES + 2 * _LONGEST_INDEX:
            raise refusal(file, TOO_LARGE)
        with _Source(io.FileIO(file)) as source, zipfile.ZipFile(source) as archive:
            # Entries that share their bytes are how a small zip keeps a reader busy for hours.
            if sum(entry.compress_size for entry in archive.infolist()) > size:
                raise zipfile.BadZipFile
            for path, entry in _plan(file, archive.infolist()).items():
                _extract(file, archive, entry, into / unicodedata.normalize("NFC", path))
    except _DAMAGE:
        raise refusal(file, "this is not a pack, or it is damaged: a pack is a zip file") from None
    except OSError as error:
        raise refusal(file, f"it cannot be unpacked: {reason_for(error)}") from None


def _plan(file: Path, entries: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """The entries to unpack, by their paths in the pack."""
    if len(entries) > _MOST_ENTRIES:
        raise refusal(file, TOO_MANY)
    named = [(_name_of(entry), entry) for entry in entries]
    for name, entry in named:
        if fault := escape_fault(name) or _entry_fault(entry):
            raise refused(file, name, fault)
    named = [(name, entry) for name, entry in named if not is_clutter(name)]
    top = _top_folder(file, [PurePosixPath(name) for name, _ in named])
    items = []
    for name, entry in named:
        path = PurePosixPath(name)
        if top in path.parents:
            items.append(
                (Item(str(path.relative_to(top)), entry.file_size, name[-1] == "/"), entry)
            )
        elif not top.is_relative_to(path):
            raise refused(file, name, f"it is outside the pack's folder, `{top}`")
    vetted(file, (item for item, _ in items))
    return {item.path: entry for item, entry in items if not item.is_folder}


def _name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.orig_filename
    if not entry.flag_bits & _UTF8_NAMES:
        # A Mac writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    # Windows PowerShell puts backslashes between folders.
    return name.replace("\\", "/")


def _entry_fault(entry: zipfile.ZipInfo) -> str:
    kind = stat.S_IFMT(entry.external_attr >> 16)
    if kind not in (0, stat.S_IFREG, stat.S_IFDIR):
        return LINK if kind == stat.S_IFLNK else SPECIAL
    if entry.flag_bits & _ENCRYPTED:
        return "it is encrypted; zip the pack again with no password"
    if entry.compress_type not in limits.ZIP_METHODS:
        return "it is compressed in an unusual way; zip the pack again with `tricade pack`"
    return ""


def _top_folder(file: Path, paths: list[PurePosixPath]) -> PurePosixPath:
    """Zipping a folder puts that folder in the zip."""
    manifests = [path for path in paths if path.name == MANIFEST]
    if not manifests:
        raise refusal(file, f"this is not a pack: it holds no {MANIFEST}")
    return min(manifests, key=lambda path: len(path.parts)).parent


def _extract(file: Path, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        # zipfile stops at the size that the entry claims, and then its checksum fails.
        with archive.open(entry) as source, target.open("xb") as copy:
            shutil.copyfileobj(source, copy)
    except _DAMAGE:
        raise refused(
            file, _name_of(entry), "it is damaged, or not the size that it claims"
        ) from None
