"""A Windows machine made of Wine, kept between runs: Python, wheels and a copy of the checkout."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.devkit import PINS, ROOT, SetupError, tell

# Under Wine 8, Python cannot start with a Unix file as a standard stream, so it is given pipes.
WINE = ["bash", "-o", "pipefail", "-c", 'true | wine "$@" 2>&1 | cat', "bash"]

_PYTHON = "3.11"
# Made on the Windows side, and worth keeping when the checkout is copied again.
_KEPT = {".venv", "dist"}

_TURNED_OFF = (
    *("mscoree", "mshtml"),  # They offer to download .NET and a browser.
    *("winealsa.drv", "winepulse.drv"),  # With no sound card, they print errors.
    "winemenubuilder.exe",  # It adds to the developer's own menus.
    "winedbg.exe",  # After a crash, it waits for a click.
)

_NO_MICROMAMBA = (
    "Windows Python comes from conda-forge, through micromamba, which is not on the PATH.\n"
    "Install it (https://mamba.readthedocs.io), and run this again."
)


class Machine:
    def __init__(self, folder: Path, display: str) -> None:
        self.display = display
        self._python = folder / "python"
        self._wheels = folder / "wheels"
        self._prefix = folder / "prefix"
        self._drive = self._prefix / "drive_c"
        self.checkout = self._drive / "tricade"
        self.variables = {
            **{name: os.environ[name] for name in ("HOME", "PATH", "USER") if name in os.environ},
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"{','.join(_TURNED_OFF)}=;ucrtbase=native,builtin",
            # Wine 8's XInput lacks a function that pyglet loads. This is pyglet's own switch.
            "PYGLET_WIN32_DISABLE_XINPUT": "1",
        }

    def prepare(self) -> None:
        keep(self._python, _PYTHON, self._make_python)
        keep(self._wheels, _PYTHON + PINS.read_text("utf-8"), self._make_wheels)
        keep(self._prefix, _run("wine", "--version", env=self._environment()), self._make_prefix)
        mirror(ROOT, self.checkout)

    def dev(self, *arguments: str) -> bool:
        """Runs `python tools\\dev.py ARGUMENTS` in the copy, and says whether it passed."""
        command = [*WINE, str(self._python / "python.exe"), "tools\\dev.py", *arguments]
        return subprocess.call(command, cwd=self.checkout, env=self._environment()) == 0

    @contextmanager
    def switched_on(self) -> Iterator[None]:
        """Afterwards, every Windows program on this machine is ended."""
        try:
            self.prepare()
            # Started by a later program, Wine's services would hold that program's pipes open.
            _run("wineserver", "--persistent", env=self._environment())
            _run("wineboot", env=self._environment())
            yield
        finally:
            self._switch_off()

    def _switch_off(self) -> None:
        if self._prefix.exists():
            for option in ("--kill", "--wait"):
                subprocess.run(["wineserver", option], env=self._environment())

    def _environment(self) -> dict[str, str]:
        """None of the Linux Python's or pip's variables are passed on."""
        return {
            **self.variables,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": "Z:" + str(self._wheels).replace("/", "\\"),
        }

    def _make_python(self) -> None:
        if not shutil.which("micromamba"):
            raise SetupError(_NO_MICROMAMBA)
        source = ["--platform=win-64", "--override-channels", "--channel=conda-forge"]
        _run("micromamba", "create", "--yes", "-p", self._python, *source, f"python={_PYTHON}")
        # micromamba lays pip out as for Linux, and to Windows its lib would be the same as Lib.
        for stray in ("lib", "bin"):
            shutil.rmtree(self._python / stray, ignore_errors=True)

    def _make_wheels(self) -> None:
        # pip judges markers by the system it runs on, and would miss what only Windows requires.
        # The pins name that too, so all of them are fetched.
        target = ["--platform=win_amd64", f"--python-version={_PYTHON}", "--only-binary=:all:"]
        _run(sys.executable, "-m", "pip", "download", *target, "-d", self._wheels, "-r", PINS)

    def _make_prefix(self) -> None:
        _run("wineboot", "--init", env=self._environment())
        _run("wine", "winecfg", "-v", "win10", env=self._environment())
        self._switch_off()
        system = self._drive / "windows" / "system32"
        # numpy needs more of the C library than Wine 8 has, so Microsoft's own is used.
        shutil.copyfile(self._python / "ucrtbase.dll", system / "ucrtbase.dll")
        # Libraries written in Rust take random bytes from this, which Wine 8 lacks.
        library = system / "bcryptprimitives.dll"
        if not library.exists():
            exports = self._prefix / "bcryptprimitives.def"
            exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            _run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, exports)


def keep(folder: Path, origin: str, make: Callable[[], None]) -> None:
    """Remakes the folder, unless the last `make` finished and had the same `origin`."""
    stamp = folder / "tricade.stamp"
    if stamp.exists() and stamp.read_text("utf-8") == origin:
        return
    tell(f"Making {folder}")
    shutil.rmtree(folder, ignore_errors=True)
    make()
    stamp.write_text(origin, "utf-8")


def mirror(checkout: Path, copy: Path) -> None:
    """Copies every file that git does not ignore, committed or not."""
    listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = _run("git", "-C", checkout, *listing).split("\0")
    for old in copy.glob("*"):
        if old.is_file():
            old.unlink()
        elif old.name not in _KEPT:
            shutil.rmtree(old)
    for name in names:
        if (checkout / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(checkout / name, copy / name)


def _run(*command: str | Path, env: dict[str, str] | None = None) -> str:
    """Gives what it printed. That goes to a file, since Wine's services would hold a pipe open."""
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as output:
        try:
            status = subprocess.call(
                command, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )
        except FileNotFoundError:
            raise SetupError(f"{command[0]} is not on the PATH. Install it.") from None
        output.seek(0)
        printed = output.read()
    if status:
        raise SetupError(f"{printed[-2000:]}\nThis failed: {' '.join(map(str, command))}")
    return printed
