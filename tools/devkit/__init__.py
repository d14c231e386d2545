"""What `tools/dev.py` does. It runs before anything is installed: standard library only."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class SetupError(Exception):
    """Its text says what to do."""


def tell(text: str) -> None:
    # Standard output is kept for the command's own results, which may be JSON.
    print(text, file=sys.stderr, flush=True)
