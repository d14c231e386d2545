"""Starts a fresh build, to find what PyInstaller left out."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from tools.package.contents import Entry
from tools.package.installs import Install

SELF_CHECK = Path(__file__).with_name("self_check.py")
MODULES = "modules.txt"


def modules_to_try(pure: Iterable[Entry], binaries: Iterable[Entry]) -> list[str]:
    """Our modules, which import the libraries, and compiled ones, which may lack a DLL."""
    names = [name for name, _, _ in pure if name.partition(".")[0] == "game"]
    for name, _, kind in binaries:
        if kind == "EXTENSION":
            path = Path(name).as_posix().rpartition("lib-dynload/")[2]
            names.append(path.partition(".")[0].replace("/", "."))
    return sorted(names)


def faults(command: list[str], modules: Iterable[str]) -> list[str]:
    """Why the program cannot be shipped, if it cannot."""
    wanted = {"TRICADE_TRY_IMPORTS": " ".join(modules)}
    with tempfile.TemporaryDirectory() as desk:
        try:
            Install(command, Path(desk)).run("check")
            lines = Install(command, Path(desk), wanted).run().stdout.splitlines()
        except (AssertionError, OSError, subprocess.TimeoutExpired) as error:
            return [str(error)]
        if not lines:
            return []
        # Ignore modules that fail from source too, such as those for another operating system.
        source = Install([sys.executable, str(SELF_CHECK)], Path(desk), wanted)
        excused = {line.partition(" ")[0] for line in source.run().stdout.splitlines()}
    return [line for line in lines if line.partition(" ")[0] not in excused]
