"""Makes the executable, and tries each way of installing Tricade."""

import platform
import sys
from pathlib import Path

from game.version import VERSION
from tools.devkit import ROOT

DIST = ROOT / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def folder_name(onefile: bool) -> str:
    """What the build is called in dist/, and at the top of its archive."""
    if onefile:
        return "tricade-onefile"
    return "Tricade.app" if SYSTEM == "macos" else "tricade"


def terminal_program(folder: Path) -> Path:
    """The file in a build that a terminal runs."""
    names = ("Contents/MacOS/tricade", "tricade.com", "tricade.exe")
    return next((folder / name for name in names if (folder / name).exists()), folder / "tricade")


def archive_path(onefile: bool) -> Path:
    kind = "-onefile" if onefile else ""
    suffix = "zip" if SYSTEM == "windows" else "tar.gz"
    return DIST / f"tricade-{VERSION}-{SYSTEM}-{platform.machine().lower()}{kind}.{suffix}"
