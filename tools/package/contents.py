"""Trims what PyInstaller finds down to what Tricade uses."""

import subprocess
from collections.abc import Iterable
from pathlib import Path

from tools.devkit import ROOT
from tools.package import SYSTEM

# A row of PyInstaller's tables: the name in the bundle, the source, and the kind.
Entry = tuple[str, str, str]

HIDDEN_MODULES = [
    # Only a compiled module imports it, and chardet's hook does not list it.
    "chardet._kernel",
    # Screens and games' views are imported by name.
    *(
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for path in sorted(ROOT.glob("game/ui/**/*.py"))
    ),
]

UNUSED_MODULES = [
    # Optional imports of libraries, found only because the tests' and tools' packages are there.
    *("hypothesis", "mypy", "numpy", "pytest", "setuptools", "pkg_resources"),
    *("distutils", "pydantic.mypy", "pydantic.v1", "pycparser", "cffi"),
    # Tricade uses no network, and Python's own hashes serve without OpenSSL.
    *("ssl", "_ssl", "_hashlib"),
    # These would bring copies of system libraries, which the graphics driver would then be given.
    *("bz2", "_bz2", "lzma", "_lzma", "_uuid"),
    *("tkinter", "_tkinter", "curses", "readline", "doctest", "pdb", "pydoc", "unittest"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL.ImageTk"),
    # Syntax colouring, which rich offers.
    "pygments",
    "markdown_it",
]

_UNUSED_DATA = (
    "arcade/resources/system/fonts/ttf/Liberation/Liberation_Mono",
    "arcade/resources/system/fonts/ttf/Liberation/Liberation_Serif",
    "arcade/resources/system/fonts/ttf/Liberation/Liberation_Sans_Italic",
    "arcade/resources/system/fonts/ttf/Liberation/Liberation_Sans_BoldItalic",
    "arcade/resources/system/fonts/ttf/Kenney",
)

# The host's OpenGL driver is loaded into our process, and needs the host's own copies of these.
# libmvec is part of glibc, and must match the rest of it.
_HOST_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so", "libexpat.so", "libmvec.so")
# From version 10, Windows has the Universal C Runtime, and ignores a program's copy of it.
_WINDOWS_LIBRARIES = ("ucrtbase.dll", "api-ms-win-")


def modules(entries: Iterable[Entry]) -> list[Entry]:
    """Compiles libraries as `python -OO` does. Our own docstrings are help text, so they stay."""
    return [
        (name, source, kind if name.partition(".")[0] == "game" else "PYMODULE-2")
        for name, source, kind in entries
    ]


def data(entries: Iterable[Entry]) -> list[Entry]:
    kept = []
    for name, source, kind in entries:
        posix = Path(name).as_posix()
        if not posix.startswith(_UNUSED_DATA):
            # arcade's hook puts this file in a folder of its own name, where arcade cannot find it.
            misplaced = posix == "arcade/VERSION/VERSION"
            kept.append((str(Path(name).parent) if misplaced else name, source, kind))
    return kept


def binaries(entries: Iterable[Entry]) -> list[Entry]:
    # arcade's hook adds a second copy of pymunk's library, and on macOS FFmpeg, which is not
    # needed since miniaudio decodes the sounds.
    unused = (*_HOST_LIBRARIES, *_WINDOWS_LIBRARIES, "_chipmunk", "arcade/lib/")
    return [entry for entry in entries if not Path(entry[0]).as_posix().startswith(unused)]


def stripped(entries: Iterable[Entry], scratch: Path) -> list[Entry]:
    """Points at copies with no debugging symbols."""
    if SYSTEM != "linux":
        return list(entries)
    copies = []
    for name, source, kind in entries:
        # strip can corrupt a library that was patched to go in a wheel, and these hardly shrink.
        if name.startswith("pillow.libs/"):
            copies.append((name, source, kind))
            continue
        copy = scratch / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
        copies.append((name, str(copy), kind))
    return copies
