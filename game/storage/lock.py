"""One writer at a time, across copies of the game."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def locked(path: Path, patience: float) -> Iterator[None]:
    """Hold the right to write `path`, waiting at most `patience` seconds for it.

    The lock is a transaction on an empty database beside the file: SQLite locks alike on every
    system, and the lock of a killed process goes with it.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = path.with_name(f".{path.name}.lock")
    if lock.exists() and lock.stat().st_size:
        lock.write_bytes(b"")  # Stray bytes would make SQLite refuse it for good.
    with closing(sqlite3.connect(lock, timeout=patience)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN IMMEDIATE")
        yield
