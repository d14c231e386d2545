"""The SQLite file of scores: rows are only ever added, and each has a key of its own."""

import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.storage.save_file import DamagedError, NewerError, SaveFile, Tell

VERSION = 1
# A higher number is taken for damage, not for a later release.
_LAST_LIKELY_VERSION = 99

# Seeds are text because SQLite's integers stop at 2**63.
_CREATE = """CREATE TABLE scores (
    key TEXT NOT NULL UNIQUE,
    level TEXT NOT NULL,
    content TEXT NOT NULL,
    board TEXT NOT NULL,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    ticks INTEGER NOT NULL,
    seed TEXT NOT NULL,
    played_at TEXT NOT NULL
)"""
_COLUMNS = "key, level, content, board, won, points, ticks, seed, played_at"
_TYPES = (str, str, str, str, int, int, int, str, str)
_INSERT = f"INSERT OR IGNORE INTO scores ({_COLUMNS}) VALUES ({', '.join('?' * len(_TYPES))})"
_LARGEST_INTEGER = 2**63 - 1

# With fixed statements, a plain SQLITE_ERROR means that the table is not ours.
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


@dataclass(frozen=True, slots=True)
class Score:
    level: str  # An id or a path, for display only.
    content: str  # The hash of the level's content, which is what the score belongs to.
    board: str  # "normal", "slow-75", "practice", "daily-2026-12-25" and so on.
    won: bool
    points: int
    ticks: int
    seed: int
    when: str  # An ISO date and time.


class ScoreFile(SaveFile):
    def __init__(self, path: Path, tell: Tell) -> None:
        super().__init__(path, tell)
        self._by_content: dict[str, list[Score]] = {}
        self._by_key: dict[str, Score] = {}
        self._unsaved: dict[str, Score] = {}
        self._last_read: tuple[int, str] | None = None
        self.sync()

    def of(self, content: str) -> list[Score]:
        """The scores of one level, saved or not, in the order in which they became known."""
        return self._by_content.get(content, [])

    def add(self, score: Score) -> None:
        key = uuid.uuid4().hex
        self._remember(key, score)
        self._unsaved[key] = score
        self.sync()

    def _remember(self, key: str, score: Score) -> None:
        if key not in self._by_key:
            self._by_key[key] = score
            self._by_content.setdefault(score.content, []).append(score)

    def _read(self) -> None:
        if not self.path.exists():
            self._start_over()
            return
        with self._transaction("DEFERRED") as database:
            if _is_blank(database):
                self._start_over()
            else:
                self._read_new_rows(database)
        # Checked last, so that the rows above go into the file that replaces this one.
        if _has_damaged_header(self.path):
            raise DamagedError("its header is garbled")

    def _read_new_rows(self, database: sqlite3.Connection) -> None:
        last = self._last_read
        find = "SELECT 1 FROM scores WHERE rowid = ? AND key = ?"
        if last and not database.execute(find, last).fetchone():
            self._start_over()  # This is another file than the one last read.
        after = self._last_read[0] if self._last_read else 0
        select = f"SELECT rowid, {_COLUMNS} FROM scores WHERE rowid > ? ORDER BY rowid"
        spoiled = False
        for rowid, *row in database.execute(select, [after]):
            if score := _from_row(row):
                self._remember(row[0], score)
                self._unsaved.pop(row[0], None)
                if not spoiled:
                    self._last_read = rowid, row[0]
            else:
                spoiled = True  # Read on: the sound rows go into the file that replaces this one.
        if spoiled:
            raise DamagedError("a score in it makes no sense")

    def _start_over(self) -> None:
        self._unsaved = dict(self._by_key)
        self._last_read = None

    def _has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def _write(self) -> None:
        with self._transaction("IMMEDIATE") as database:
            if _is_blank(database):
                database.execute(_CREATE)
                database.execute(f"PRAGMA user_version = {VERSION}")
            database.executemany(_INSERT, [_to_row(*pair) for pair in self._unsaved.items()])
        self._unsaved = {}

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[sqlite3.Connection]:
        # No connection outlives its use, so that any copy of the game can set the file aside.
        try:
            with closing(sqlite3.connect(self.path, timeout=self._patience)) as database, database:
                database.text_factory = lambda data: data.decode(errors="replace")
                database.execute(f"BEGIN {kind}")
                yield database
        except sqlite3.Error as error:
            # The low byte is the primary code; the rest only refines it.
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES:
                raise DamagedError("it is not a readable database of scores") from None
            raise
        except UnicodeDecodeError:  # SQLite's message quotes the garbled bytes.
            raise DamagedError("its table is garbled") from None


def _is_blank(database: sqlite3.Connection) -> bool:
    """Whether the file has no tables yet. Raises if it is not one for this version to use."""
    version = database.execute("PRAGMA user_version").fetchone()[0]
    if VERSION < version <= _LAST_LIKELY_VERSION:
        raise NewerError
    if version:
        return False
    if database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DamagedError("it is some other database")
    return True


def _has_damaged_header(path: Path) -> bool:
    """Damage that SQLite itself does not report."""
    with path.open("rb") as file:
        header = file.read(64)
    # With an unknown "write version", SQLite treats the file as read-only for ever.
    return header[18:19] > b"\x02" or int.from_bytes(header[60:64]) > _LAST_LIKELY_VERSION


def _to_row(key: str, score: Score) -> tuple[str | int, ...]:
    # A path may hold bytes that are not text.
    level = score.level.encode(errors="backslashreplace").decode()
    points = max(-_LARGEST_INTEGER, min(score.points, _LARGEST_INTEGER))
    result = (score.won, points, score.ticks)
    return (key, level, score.content, score.board, *result, str(score.seed), score.when)


def _from_row(row: list[Any]) -> Score | None:
    if tuple(map(type, row)) != _TYPES:
        return None
    _, level, content, board, won, points, ticks, seed, when = row
    try:
        return Score(level, content, board, bool(won), points, ticks, int(seed), when)
    except ValueError:
        return None
