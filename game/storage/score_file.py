"""The SQLite file of scores: each row has a key of its own, and only its name ever changes."""

import json
import sqlite3
import uuid
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any

from game.storage.save_file import DamagedError, NewerError, SaveFile, Tell

VERSION = 2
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
# What takes a file from each version to the next, starting with a blank one.
_UPGRADES = (
    [_CREATE],
    [
        "ALTER TABLE scores ADD COLUMN name TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE scores ADD COLUMN stats TEXT NOT NULL DEFAULT 'null'",
    ],
)
_FIRST_COLUMNS = "key, level, content, board, won, points, ticks, seed, played_at"
_COLUMNS = f"{_FIRST_COLUMNS}, name, stats"
_TYPES = (str, str, str, str, int, int, int, str, str, str, str)
# A row that is replaced gets a new rowid, which is how other copies come to read it again.
_INSERT = f"INSERT OR REPLACE INTO scores ({_COLUMNS}) VALUES ({', '.join('?' * len(_TYPES))})"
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
    name: str = ""
    stats: Mapping[str, int] | None = None  # Version 1 kept none.
    key: str = field(default="", compare=False)  # Given when it is added.


class ScoreFile(SaveFile):
    def __init__(self, path: Path, tell: Tell) -> None:
        super().__init__(path, tell)
        self._by_content: dict[str, dict[str, Score]] = {}
        self._by_key: dict[str, Score] = {}
        self._unsaved: dict[str, Score] = {}
        self._renamed: set[str] = set()
        self._last_read: tuple[int, str] | None = None
        self.sync()

    def of(self, content: str) -> list[Score]:
        """The scores of one level, saved or not, in the order in which they became known."""
        return list(self._by_content.get(content, {}).values())

    def all(self) -> list[Score]:
        return list(self._by_key.values())

    def add(self, score: Score) -> str:
        """Returns its key."""
        key = uuid.uuid4().hex
        self._keep(key, score)
        return key

    def rename(self, key: str, name: str) -> None:
        self._renamed.add(key)
        self._keep(key, replace(self._by_key[key], name=name))

    def _keep(self, key: str, score: Score) -> None:
        self._unsaved[key] = self._remember(key, score)
        self.sync()

    def _remember(self, key: str, score: Score) -> Score:
        keyed = self._by_key[key] = replace(score, key=key)
        self._by_content.setdefault(score.content, {})[key] = keyed
        return keyed

    def _read(self) -> None:
        if not self.path.exists():
            self._start_over()
            return
        with self._transaction("DEFERRED") as database:
            if _version(database):
                self._read_new_rows(database)
            else:
                self._start_over()
        # Checked last, so that the rows above go into the file that replaces this one.
        if _has_damaged_header(self.path):
            raise DamagedError("its header is garbled")

    def _read_new_rows(self, database: sqlite3.Connection) -> None:
        last = self._last_read
        find = "SELECT 1 FROM scores WHERE rowid = ? AND key = ?"
        if last and not database.execute(find, last).fetchone():
            self._start_over()  # This is another file than the one last read.
        after = self._last_read[0] if self._last_read else 0
        # The table is asked, not the version, so that rows are rescued if that is garbled.
        is_first = len(database.execute("SELECT * FROM scores LIMIT 0").description) < len(_TYPES)
        columns = f"{_FIRST_COLUMNS}, '', 'null'" if is_first else _COLUMNS
        select = f"SELECT rowid, {columns} FROM scores WHERE rowid > ? ORDER BY rowid"
        spoiled = False
        for rowid, *row in database.execute(select, [after]):
            if score := _from_row(row):
                if row[0] not in self._renamed:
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
            for statement in chain(*_UPGRADES[_version(database) :]):
                database.execute(statement)
            database.execute(f"PRAGMA user_version = {VERSION}")
            database.executemany(_INSERT, [_to_row(*pair) for pair in self._unsaved.items()])
        self._unsaved, self._renamed = {}, set()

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


def _version(database: sqlite3.Connection) -> int:
    """0 if the file has no tables yet. Raises if it is not one for this version to use."""
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if VERSION < version <= _LAST_LIKELY_VERSION:
        raise NewerError
    if version:
        return version
    if database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DamagedError("it is some other database")
    return 0


def _has_damaged_header(path: Path) -> bool:
    """Damage that SQLite itself does not report."""
    with path.open("rb") as file:
        header = file.read(64)
    # With an unknown "write version", SQLite treats the file as read-only for ever.
    return header[18:19] > b"\x02" or int.from_bytes(header[60:64]) > _LAST_LIKELY_VERSION


def _to_row(key: str, score: Score) -> tuple[str | int, ...]:
    # A path may hold bytes that are not text.
    level, name = (
        each.encode(errors="backslashreplace").decode() for each in (score.level, score.name)
    )
    points = max(-_LARGEST_INTEGER, min(score.points, _LARGEST_INTEGER))
    result = (score.won, points, score.ticks, str(score.seed), score.when)
    return (key, level, score.content, score.board, *result, name, json.dumps(score.stats))


def _from_row(row: list[Any]) -> Score | None:
    if tuple(map(type, row)) != _TYPES:
        return None
    _, level, content, board, won, points, ticks, seed, when, name, written = row
    try:
        stats = json.loads(written)
        if stats is not None and any(type(count) is not int for count in stats.values()):
            return None
        return Score(level, content, board, bool(won), points, ticks, int(seed), when, name, stats)
    except (ValueError, AttributeError, RecursionError):
        return None
