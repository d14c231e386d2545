"""What `tools/dev.py` does. It runs before anything is installed: standard library only.

This file and `pythons.py` must also run on Python 3.7.
"""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PINS = ROOT / "tools" / "constraints.txt"
INTERRUPTED = 130


class SetupError(Exception):
    """Its text says what to do."""


def tell(text: str) -> None:
    # Standard output is kept for the command's own results, which may be JSON.
    print(text, file=sys.stderr, flush=True)


def become(command: list[str]) -> int:
    """Hands this process over, so that signals and the exit status are the command's own."""
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. The child hears Ctrl-C for itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode
