"""Gives each reader damaged files. It must accept or refuse each, in bounded memory and time."""

import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from game import Action, Simulation
from game.draw.entries import entries_in, gather
from game.draw.record import read_record
from game.errors import UserError
from game.games import GAMES, bundled_levels, read_level, read_replay
from game.names.headings import Kind
from game.names.reading import read_sheets
from game.names.selection import likely_selections
from game.packs.checking import check_archive
from game.replay.replay import verify
from game.replay.run import verify_run
from game.replay.run_file import read_run
from tools.devkit import ROOT
from tools.soak.mutations import mutated

MEMORY_CAP = 1 << 30
SECONDS_CAP = 10
_TICKS_PLAYED = 120
_SAMPLES = ROOT / "tests/samples"


def _level(path: Path) -> None:
    with Simulation(read_level(path), 1) as sim:
        for _ in range(_TICKS_PLAYED):
            sim.step(Action.UP | Action.FIRE)
        sim.frame()


def _pack(path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        check_archive(GAMES, path, Path(folder, "pack"))


def _names(path: Path) -> None:
    for selection in likely_selections(read_sheets(path)[0]):
        gather(entries_in(selection, selection.headed(Kind.TICKETS)))


def _replay(path: Path) -> None:
    if path.suffix == ".run":
        verify_run(read_run(GAMES, path))
    else:
        verify(read_replay(path))


class Reader(NamedTuple):
    read: Callable[[Path], object]
    samples: Callable[[], Iterable[Path]]


READERS = {
    "levels": Reader(_level, lambda: bundled_levels().values()),
    "packs": Reader(_pack, lambda: _SAMPLES.glob("packs/*/*.tricade")),
    "names": Reader(_names, lambda: _SAMPLES.glob("names/*")),
    "replays": Reader(_replay, lambda: _SAMPLES.glob("replays/v*/*.r*")),
    "records": Reader(read_record, lambda: _SAMPLES.glob("draws/*")),
}


def fuzz(reader: str, folder: Path, files: int, seed: int) -> int:
    """Returns how many were accepted. Raises if a file crashes or hangs the reader."""
    command = [sys.executable, "-m", __name__, reader, str(folder), str(files), str(seed)]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    said = done.stdout.splitlines()
    if done.returncode:
        kept = shutil.copy(said[-1], tempfile.mkdtemp()) if said else "its start"
        how = "ran out of time" if done.returncode == -signal.SIGPROF else "failed"
        raise AssertionError(f"The reader of {reader} {how} on {kept}")
    return said.count("taken")


def _read_damaged_files(reader: Reader, folder: Path, files: int, seed: int) -> None:
    import resource  # Windows has none, so the fuzzer does not run there.

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    random, samples = Random(seed), sorted(reader.samples())
    for _ in range(files):
        sample = random.choice(samples)
        path = _home_of(sample, folder) / sample.name
        path.write_bytes(mutated(sample.read_bytes(), random))
        print(path, flush=True)
        # With no handler the signal ends the process, even in the middle of compiled code.
        signal.setitimer(signal.ITIMER_PROF, SECONDS_CAP)
        with suppress(UserError):
            reader.read(path)
            print("taken")
        signal.setitimer(signal.ITIMER_PROF, 0)
        shutil.copy(sample, path)


def _home_of(sample: Path, folder: Path) -> Path:
    """A pack's level is damaged in a copy of the pack, which has its prefabs."""
    home = folder / sample.parent.name
    if not home.exists():
        shutil.copytree(sample.parent, home)
    return home


if __name__ == "__main__":
    _read_damaged_files(READERS[sys.argv[1]], Path(sys.argv[2]), *map(int, sys.argv[3:]))
