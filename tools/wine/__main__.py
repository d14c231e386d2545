"""Tests and builds Tricade on Windows Python, under Wine, and tries the executable there."""

import argparse
import sys
import time
from collections.abc import Callable, Sequence

from filelock import FileLock
from platformdirs import user_cache_path

from tools.desktop.screen import virtual_screen
from tools.devkit import SetupError, tell
from tools.wine import windows
from tools.wine.machine import Machine

# Shared by all of this user's checkouts.
CACHE = user_cache_path("tricade-wine")

_STEPS: dict[str, Callable[[Machine, Sequence[str]], bool]] = {
    "test": lambda machine, options: machine.dev("test", "-q", "-m", "not window", *options),
    "build": lambda machine, _: machine.dev("build"),
    "smoke": lambda machine, _: machine.dev("smoke", "archive"),
    "windows": lambda machine, _: windows.try_out(machine),
}


def parse(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Gives the steps, in the order that they run, and the arguments for pytest."""
    parser = argparse.ArgumentParser(
        prog="dev.py wine", usage="%(prog)s [STEP ...] [-- PYTEST ARGS]", description=__doc__
    )
    parser.add_argument("steps", nargs="*", help=f"{', '.join(_STEPS)}; by default, all")
    cut = arguments.index("--") if "--" in arguments else len(arguments)
    chosen = parser.parse_args(arguments[:cut]).steps or _STEPS
    if not set(chosen) <= set(_STEPS):
        parser.error(f"choose from {', '.join(_STEPS)}")
    return [step for step in _STEPS if step in chosen], arguments[cut + 1 :]


def _failures(machine: Machine, steps: Sequence[str], options: Sequence[str]) -> list[str]:
    failed = []
    for step in steps:
        tell(f"== {step}")
        start = time.monotonic()
        if not _STEPS[step](machine, options):
            failed.append(step)
        tell(f"== {step} took {time.monotonic() - start:.0f} s")
        if "build" in failed:
            break  # The rest would try an older build.
    return failed


def main() -> None:
    steps, options = parse(sys.argv[1:])
    if sys.platform != "linux":
        sys.exit("This runs on Linux. On Windows itself, run test, build and smoke.")
    CACHE.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(CACHE / "lock", blocking=False), virtual_screen() as display:
            machine = Machine(CACHE, display)
            with machine.switched_on():
                failed = _failures(machine, steps, options)
    except TimeoutError:
        sys.exit(f"Another run is using {CACHE}.")
    except SetupError as error:
        sys.exit(str(error))
    if failed:
        sys.exit(f"Failed under Wine: {', '.join(failed)}")
    tell(f"Passed under Wine: {', '.join(steps)}")


if __name__ == "__main__":
    main()
