"""Making a file without replacing one that has the name."""

import os
from pathlib import Path

from game.files import numbered, read_bytes, write_atomically


def copy_to(source: Path, wanted: Path, limit: int) -> Path:
    """Returns where the copy is. An earlier one serves again if it was never changed."""
    return store(read_bytes(source, limit), wanted)


def store(data: bytes, wanted: Path) -> Path:
    for path in numbered(wanted):
        if not os.path.lexists(path):
            write_atomically(path, data, replace=False)
            break
        if (
            path.is_file()
            and path.stat().st_size == len(data)
            and read_bytes(path, len(data)) == data
        ):
            break
    return path
