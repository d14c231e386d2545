"""Each command: what it needs, and what it runs."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tools.devkit import INTERRUPTED, ROOT, SetupError, become, debian, tell
from tools.devkit.environment import Environment

WRONG_USAGE = 2

_VENV = Environment(ROOT)
# -P keeps a stray game.py in the working directory from being taken for ours.
_PYTHON = [str(_VENV.program("python")), "-P"]


def _hand_over(*arguments: str) -> int:
    return become([*_PYTHON, "-m", *arguments])


def _test(*arguments: str) -> int:
    paths = [each.partition("::")[0] for each in arguments if each and not each.startswith("-")]
    if not any(map(os.path.exists, paths)):
        os.chdir(ROOT)
    # Containers often set this, and each of the many processes would then compile Tricade anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    return _hand_over("pytest", "--numprocesses=2", *arguments)


def _lint() -> int:
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
    failed = [
        " ".join([name, *options])
        for name, *options in checks
        if subprocess.run([str(_VENV.program(name)), *options], cwd=ROOT).returncode
    ]
    tell(f"Lint failed: {', '.join(failed)}" if failed else "Lint passed.")
    return 1 if failed else 0


@dataclass(frozen=True)
class Command:
    arguments: str
    summary: str
    action: Callable[..., int]
    extras: Sequence[str] = ()
    packages: Sequence[str] = debian.PLAYING


COMMANDS = {
    "play": Command("[ARGS]", "Run `tricade ARGS`.", partial(_hand_over, "game")),
    "test": Command("[PYTEST ARGS]", "Run the tests.", _test, ["test"], debian.TESTING),
    # mypy reads the libraries that the tools import.
    "lint": Command("", "Check style, types and layers.", _lint, ["lint", "assets", "test"], ()),
    "build": Command(
        "[--onefile]",
        "Make the executable and its archive in dist/.",
        partial(_hand_over, "tools.package.build"),
        ["build"],
        debian.BUILDING,
    ),
    "smoke": Command(
        "[WAY ...]",
        "Install Tricade elsewhere, and play it there.",
        partial(_hand_over, "tools.package.smoke"),
        ["build"],
        (*debian.TESTING, "git"),
    ),
    "wine": Command(
        "[STEP ...]",
        "Test, build and play for Windows, under Wine.",
        partial(_hand_over, "tools.wine"),
        ["test"],
        debian.WINE,
    ),
    "bench": Command(
        "[ARGS]", "Measure speed.", partial(_hand_over, "tools.bench"), ["bench"], debian.TESTING
    ),
    "soak": Command(
        "[ARGS]",
        "Play for a long time, looking for faults.",
        partial(_hand_over, "tools.soak"),
        ["test"],
        debian.TESTING,
    ),
    "run": Command("MODULE [ARGS]", "Run a tool, such as tools.art.", _hand_over, ["assets"]),
}


def main(arguments: Sequence[str]) -> int:
    name, *rest = arguments or [""]
    if name in ("-h", "--help"):
        print(_usage())
        return 0
    command = COMMANDS.get(name)
    if not command or (rest and not command.arguments) or (name == "run" and not rest):
        tell(_usage())
        return WRONG_USAGE
    try:
        _install_packages(command)
        _VENV.prepare(command.extras)
        return command.action(*rest)
    except SetupError as error:
        tell(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _install_packages(command: Command) -> None:
    try:
        debian.install([*command.packages, *debian.for_python()])
    except SetupError as error:
        if command.packages != debian.PLAYING or debian.for_python():
            raise
        # Another driver may serve as well, and many commands open no window.
        tell(f"{error}\nTrying without them.")


def _usage() -> str:
    rows = [f"  {f'{name} {each.arguments}':<22}{each.summary}" for name, each in COMMANDS.items()]
    heading = f"Usage: {Path(sys.executable).stem} tools/dev.py COMMAND"
    return "\n".join([heading, "", "Each command first installs what it needs.", "", *rows])
