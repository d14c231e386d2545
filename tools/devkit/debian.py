"""The system packages that Tricade needs on Debian and Ubuntu."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec

from tools.devkit import SetupError, tell

PLAYING = (
    "libegl-mesa0",
    "libegl1",
    "libfontconfig1",
    "libgl1",
    "libgl1-mesa-dri",
    "libglx-mesa0",
    "libopenal1",
)
_FONTS = ("fonts-noto-color-emoji", "fonts-noto-core", "fonts-wqy-microhei")
TESTING = (*PLAYING, *_FONTS, "openbox", "xclip", "xdotool", "xvfb")
# PyInstaller bundles Python as a shared library, which Debian packages apart from its own Python.
_SHARED_PYTHON = [f"libpython3.{sys.version_info.minor}"] if sys.base_prefix == "/usr" else []
BUILDING = (*PLAYING, "binutils", *_SHARED_PYTHON)
WINE = (*TESTING, "binutils", "git", "wine", "wine64")


def for_python() -> list[str]:
    """Debian's own Python comes without the part that puts pip in a virtual environment."""
    return [] if find_spec("ensurepip") else [f"python3.{sys.version_info.minor}-venv"]


def install(packages: Sequence[str]) -> None:
    """Installs the missing ones as root. Anyone else is given the line to run."""
    missing = _missing(packages)
    if not missing:
        return
    if _is_root():
        tell(f"Installing system packages: {' '.join(missing)}")
        # One broken source fails the update, and the others may still have what is needed.
        _apt("update")
        if _apt("install", "--yes", "--no-install-recommends", *missing):
            return
    raise SetupError(
        "Some system packages are missing. Install them with:\n"
        f"    sudo apt-get update && sudo apt-get install {' '.join(missing)}"
    )


def _missing(packages: Sequence[str]) -> list[str]:
    if not (packages and shutil.which("dpkg-query") and shutil.which("apt-get")):
        return []
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n", *packages]
    states = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    return [name for name in packages if f"{name} installed" not in states]


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _apt(*arguments: str) -> bool:
    done = subprocess.run(
        ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120", *arguments],
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
    )
    return done.returncode == 0
