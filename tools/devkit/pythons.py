"""Finds a supported Python, when `tools/dev.py` was started by another."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from tools.devkit import INTERRUPTED, PINS, ROOT, become, tell

_OWN_UV = ROOT / "build" / "uv"

# A name proves nothing: pyenv's shims and the Microsoft Store's stubs exist with no Python behind
# them. So each is asked its version, and the path of the Python outside any virtual environment.
_QUESTION = (
    "import os, sys; "
    "sys.stdout.buffer.write(os.fsencode('%d.%d ' % sys.version_info[:2] + sys._base_executable))"
)


def start_again(versions: Sequence[str]) -> None:
    """Runs this script on one of those Pythons. It returns only if there is none to be had."""
    try:
        python = find(versions)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    if python:
        tell(f"Tricade cannot use Python {sys.version.split()[0]}, so it is using {python}")
        sys.exit(become([python, *sys.argv]))


def find(versions: Sequence[str]) -> str | None:
    for command in _installed(versions):
        python = _ask(command, versions, errors=subprocess.DEVNULL)
        if python:
            return python
    uv = _uv()
    if not uv:
        return None
    # uv knows more places to look, and downloads a Python if it finds none. It shows its progress.
    wanted = f">={versions[-1]},<={versions[0]}.99"
    return _ask([uv, "run", "--no-project", "--python", wanted, "python"], versions, errors=None)


def _installed(versions: Sequence[str]) -> Iterator[list[str]]:
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    for version in versions:
        if sys.platform == "win32":
            yield ["py", f"-{version}"]
        yield [f"python{version}"]
        for path in sorted(pyenv.glob(f"versions/{version}.*/bin/python{version}")):
            yield [str(path)]
    yield ["python3"]
    yield ["python"]


def _ask(command: list[str], versions: Sequence[str], errors: int | None) -> str | None:
    try:
        answer = subprocess.check_output(
            [*command, "-c", _QUESTION], stdin=subprocess.DEVNULL, stderr=errors
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    version, _, path = os.fsdecode(answer).partition(" ")
    return path if version in versions else None


def _uv() -> str | None:
    """The user's own, or else one that pip puts in the checkout."""
    places = os.pathsep.join([*os.get_exec_path(), str(_OWN_UV / "bin"), str(_OWN_UV / "Scripts")])
    if not shutil.which("uv", path=places):
        tell(f"No supported Python was found. Installing uv in {_OWN_UV}, to fetch one.")
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        options = [
            "--only-binary=:all:",
            "--upgrade",
            f"--target={_OWN_UV}",
            f"--constraint={PINS}",
        ]
        subprocess.call([*pip, *options, "uv"], stdout=sys.stderr)
    return shutil.which("uv", path=places)
