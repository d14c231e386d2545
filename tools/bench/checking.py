"""`tricade check` on one level, as a whole process and by the clock."""

import subprocess
import sys
import time
from collections.abc import Iterator

from game.games import bundled_levels
from tools.bench.figures import Figure, within
from tools.bench.measuring import ROUNDS


def figures() -> Iterator[Figure]:
    check = ["-m", "game", "check", str(bundled_levels()["frogger/classic"])]
    turns = [(_run(*check), _run("-c", "import arcade")) for _ in range(ROUNDS)]
    ours, baseline = map(min, zip(*turns, strict=True))
    yield within("Checking one level", ours, "ms", 1, baseline, "`import arcade`")


def _run(*arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return 1000 * (time.perf_counter() - began)
