"""Installs Tricade away from the checkout, as a player would, and tries it there."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from tools.desktop.screen import virtual_screen
from tools.package import installs, trials

Trial = Callable[..., None]

_WAYS = ("archive", "wheel", "git", "onefile")
_COMMANDS: list[Trial] = [trials.knows_its_version_and_levels, trials.runs_a_race_with_no_window]
_WINDOWS: list[Trial] = [trials.plays_each_game]

# An executable holds only the modules that PyInstaller found, so every part of it is tried.
_FROZEN_COMMANDS: list[Trial] = [
    *_COMMANDS,
    trials.reads_code_pages_and_workbooks,
    trials.draws_prizes_and_verifies_them,
    trials.helps_a_designer,
    trials.hands_a_pack_over,
    trials.solves_in_a_process_pool,
    trials.verifies_a_replay_of_each_game,
]
if sys.platform == "linux":
    _FROZEN_COMMANDS += [trials.draws_with_no_display, trials.says_that_it_has_no_display]
    _FROZEN_COMMANDS += [trials.draws_photographs_and_any_script]
_FROZEN_WINDOWS: list[Trial] = [
    *_WINDOWS,
    trials.opens_its_menu_with_no_sound_card,
    trials.plays_its_tune,
    trials.plays_a_dropped_level,
    trials.installs_a_dropped_pack,
    trials.solves_behind_the_editor,
    trials.shows_a_draw,
]


def try_out(way: str, scratch: Path, display: str | None) -> None:
    folder = scratch / way
    folder.mkdir()
    if frozen := way in ("archive", "onefile"):
        installing = installs.from_archive(folder, onefile=way == "onefile")
    else:
        by_pip = installs.from_wheel if way == "wheel" else installs.from_git
        installing = by_pip(folder, scratch / "venv")
    with installing as tricade:
        for trial in _FROZEN_COMMANDS if frozen else _COMMANDS:
            attempt(way, trial, tricade)
        if display:
            for trial in _FROZEN_WINDOWS if frozen else _WINDOWS:
                attempt(way, trial, tricade, display)


def attempt(way: str, trial: Trial, *arguments: object) -> None:
    print(f"{way}: {trial.__name__.replace('_', ' ')} ... ", end="", flush=True)
    start = time.monotonic()
    trial(*arguments)
    print(f"ok ({time.monotonic() - start:.1f} s)", flush=True)


def _chosen_ways() -> Sequence[str]:
    parser = argparse.ArgumentParser(prog="dev.py smoke", description=__doc__)
    parser.add_argument("ways", nargs="*", help=f"{', '.join(_WAYS)}; by default, the first three")
    ways = list(dict.fromkeys(parser.parse_args().ways))
    if not set(ways) <= set(_WAYS):
        parser.error(f"choose from {', '.join(_WAYS)}")
    return ways or _WAYS[:3]


def main() -> None:
    ways = _chosen_ways()
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tricade-")))
        scratch.chmod(0o755)
        display = stack.enter_context(virtual_screen()) if sys.platform == "linux" else None
        for way in ways:
            try_out(way, scratch, display)
    print("Smoke test passed." if display else "Smoke test passed; only Linux tries windows.")


if __name__ == "__main__":
    main()
