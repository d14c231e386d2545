"""Each way of installing Tricade, done in a scratch folder far from the checkout."""

import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tools.desktop.game import Game
from tools.devkit import PINS, ROOT
from tools.package import SYSTEM, archive_path, folder_name, terminal_program

_AWKWARD_NAME = "Jeux d'été (à moi)"
_AS_NOBODY = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]
_SYSTEM_VARIABLES = (
    *("SYSTEMROOT", "TEMP", "TMP", "USERPROFILE", "LOCALAPPDATA"),
    "PYGLET_WIN32_DISABLE_XINPUT",  # Set only under Wine.
)


@dataclass(frozen=True)
class Install:
    """A way to run Tricade with nothing of the developer's in its environment."""

    command: list[str]
    desk: Path  # The working directory, and the only folder that it is meant to write to.
    variables: Mapping[str, str] = field(default_factory=dict)

    def run(self, *arguments: str, status: int = 0) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(
            [*self.command, *arguments],
            env=self._variables(),
            cwd=self.desk,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=120,
        )
        assert done.returncode == status, f"{arguments} gave {done.returncode}:\n{done.stderr}"
        return done

    def open(self, display: str, *arguments: str, **changes: str) -> Game:
        variables = {**self._variables(), "DISPLAY": display, **changes}
        return Game([*self.command, *arguments], display, variables, self.desk)

    def _variables(self) -> dict[str, str]:
        return {
            **{name: os.environ[name] for name in _SYSTEM_VARIABLES if name in os.environ},
            "PATH": os.defpath,
            "HOME": str(self.desk),
            "TRICADE_HOME": str(self.desk / "home"),
            "ALSOFT_DRIVERS": "null",
            **self.variables,
        }


@contextmanager
def from_archive(scratch: Path, onefile: bool = False) -> Iterator[Install]:
    if not archive_path(onefile).exists():
        sys.exit(f"Build it first: python3 tools/dev.py build{' --onefile' if onefile else ''}")
    shelf = scratch / _AWKWARD_NAME
    shutil.unpack_archive(archive_path(onefile), shelf)
    # Root can write anywhere, and would never notice that a folder is read-only.
    user = _AS_NOBODY if sys.platform == "linux" and os.geteuid() == 0 else []
    modes = {path: path.stat().st_mode for path in [shelf, *shelf.rglob("*")]}
    try:
        for path, mode in modes.items():
            path.chmod(mode & ~0o222)
        yield Install([*user, str(terminal_program(shelf / folder_name(onefile)))], _desk(scratch))
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def from_wheel(scratch: Path, environment: Path) -> Iterator[Install]:
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={scratch}"]
    subprocess.run(build, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    with _by_pip(str(next(scratch.glob("*.whl"))), environment) as program:
        yield Install([program], _desk(scratch))


@contextmanager
def from_git(scratch: Path, environment: Path) -> Iterator[Install]:
    with _by_pip(f"git+{ROOT.as_uri()}", environment) as program:
        yield Install([program], _desk(scratch))


@contextmanager
def _by_pip(source: str, environment: Path) -> Iterator[str]:
    """Uninstalls only Tricade afterwards, so that the next install reuses its dependencies."""
    if not environment.exists():
        venv.create(environment, symlinks=SYSTEM != "windows")
    scripts = environment / ("Scripts" if SYSTEM == "windows" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", str(environment), "--quiet"]
    subprocess.run([*pip, "install", "--no-compile", "--constraint", str(PINS), source], check=True)
    yield str(scripts / "tricade")
    subprocess.run([*pip, "uninstall", "--yes", "tricade"], check=True)


def _desk(scratch: Path) -> Path:
    desk = scratch / "Bureau de Zoé"
    desk.mkdir()
    desk.chmod(0o777)
    return desk
