"""`python -m tools.soak [games] [kills] [fuzz] [screens]`. Exits with 1 at any fault."""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.desktop.screen import virtual_screen
from tools.soak import Trend, fuzz, games, kills


def _games(options: argparse.Namespace, folder: Path) -> Iterator[tuple[str, list[Trend]]]:
    for name, levels in games.programmes().items():
        played, trends = games.play(levels, options.ticks, options.seed)
        yield f"{name}: {options.ticks:,} ticks in {played:,} games", trends


def _screens(options: argparse.Namespace, folder: Path) -> Iterator[tuple[str, list[Trend]]]:
    with virtual_screen() as display:
        # These are read as arcade is imported.
        os.environ.update(DISPLAY=display, ALSOFT_DRIVERS="null", HOME=str(folder))
        from tools.soak.monkey import rampage

        seen, trends = rampage(folder, options.seed, options.seconds, options.gestures)
    unjudged = "" if trends else "; too few visits to judge growth, so give it more --seconds"
    yield f"screens: {seen.total():,} gestures on {', '.join(sorted(seen))}{unjudged}", trends


def _kills(options: argparse.Namespace, folder: Path) -> Iterator[tuple[str, list[Trend]]]:
    for name in kills.STORES:
        saves = kills.kill_repeatedly(name, folder, options.kills, options.seed)
        yield f"{name}: {options.kills} kills, and all {saves:,} finished saves still open", []


def _fuzz(options: argparse.Namespace, folder: Path) -> Iterator[tuple[str, list[Trend]]]:
    for name in fuzz.READERS:
        taken = fuzz.fuzz(name, folder, options.files, options.seed)
        yield f"{name}: {options.files:,} damaged files, {taken:,} taken and the rest refused", []


def main() -> int:
    parts = {"games": _games, "kills": _kills, "fuzz": _fuzz, "screens": _screens}
    parser = argparse.ArgumentParser(prog="tools.soak", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all if none")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ticks", type=int, default=1_000_000, help="of each game")
    parser.add_argument("--seconds", type=float, default=600, help="on the screens")
    parser.add_argument("--gestures", type=int, default=120, help="in each visit to a screen")
    parser.add_argument("--kills", type=int, default=100, help="during each kind of save")
    parser.add_argument("--files", type=int, default=3000, help="damaged ones, for each reader")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    is_flat = True
    for name in options.parts or parts:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["TRICADE_HOME"] = folder
            for summary, trends in parts[name](options, Path(folder)):
                print("; ".join([summary, *map(str, trends)]), flush=True)
                is_flat &= all(trend.is_flat for trend in trends)
    return 0 if is_flat else 1


if __name__ == "__main__":
    sys.exit(main())
