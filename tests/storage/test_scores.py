import random
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from game.storage.scores import Progress, Score, ScoreBook

WIN = Score(
    "frogger/classic", "abc", "normal", True, 120, 600, 2**64 - 1, "2026-12-25T10:00:00+00:00"
)


def connect(folder):
    return closing(sqlite3.connect(folder / "scores.sqlite3", isolation_level=None))


def test_version_1_opens(version_1):
    book = ScoreBook(version_1, pytest.fail)
    assert book.top("abc", "normal", count=1) == [WIN]
    assert book.boards("abc") == ["normal", "slow"]
    assert book.progress("abc", "normal") == Progress(2, True, 120, 600)


def test_rank_is_by_points_then_winning_then_speed_then_date(tmp_path):
    best_first = [
        replace(WIN, points=121, won=False, ticks=999),
        replace(WIN, ticks=599),
        replace(WIN, when="2026-12-25T11:00:00+02:00"),
        WIN,
        replace(WIN, when="garbled"),
        replace(WIN, won=False, ticks=1),
    ]
    book = ScoreBook(tmp_path, pytest.fail)
    assert [book.add(best_first[place]) for place in (3, 5, 0, 2, 4, 1)] == [1, 2, 1, 2, 4, 2]
    assert ScoreBook(tmp_path, pytest.fail).top("abc", "normal") == best_first
    assert book.add(WIN) == 5


def test_scores_belong_to_content_and_board_not_to_the_id(version_1):
    book = ScoreBook(version_1, pytest.fail)
    assert book.progress("edited", "normal") == Progress(0, False, 0, None)
    assert book.add(replace(WIN, content="edited", points=1, won=False)) == 1
    assert book.progress("edited", "normal") == Progress(1, False, 1, None)
    assert book.add(replace(WIN, level="renamed.json", points=1)) == 3


def test_odd_paths_and_huge_points_are_saved(tmp_path):
    odd = replace(WIN, level="'); DROP TABLE scores; --\udc80", points=10**30)
    ScoreBook(tmp_path, pytest.fail).add(odd)
    [saved] = ScoreBook(tmp_path, pytest.fail).top("abc", "normal")
    assert (saved.level, saved.points) == ("'); DROP TABLE scores; --\\udc80", 2**63 - 1)


def test_a_locked_database_is_waited_for_once_and_written_later(version_1, told, monkeypatch):
    book = ScoreBook(version_1, told.append)
    waits, real_connect = [], sqlite3.connect

    def noting_connect(path, timeout):
        waits.append(timeout)
        return real_connect(path, timeout=timeout)

    with connect(version_1) as other, monkeypatch.context() as patch:
        other.execute("BEGIN EXCLUSIVE")
        patch.setattr(sqlite3, "connect", noting_connect)
        assert book.add(replace(WIN, points=50)) == 2
        assert [book.progress("abc", "normal").plays for _ in range(3)] == [3, 3, 3]
    assert waits == [0.25, 0, 0, 0]
    assert "database is locked" in told[0]
    book.close()
    assert ScoreBook(version_1, pytest.fail).progress("abc", "normal").plays == 3


def test_sound_rows_are_rescued_from_a_damaged_file(version_1, told):
    with connect(version_1) as database:
        database.execute("UPDATE scores SET points = 'many' WHERE NOT won")
    ScoreBook(version_1, told.append)
    assert "scores.damaged-1.sqlite3" in told[0]
    assert ScoreBook(version_1, pytest.fail).top("abc", "normal") == [WIN]


def test_another_programs_database_is_set_aside(tmp_path, told):
    with connect(tmp_path) as database:
        database.execute("CREATE TABLE recipes (name)")
    ScoreBook(tmp_path, told.append)
    assert "some other database" in told[0]


def test_a_copy_restores_its_scores_once_to_a_file_that_another_replaced(version_1):
    books = [ScoreBook(version_1, pytest.fail) for _ in range(2)]
    (version_1 / "scores.sqlite3").unlink()
    ScoreBook(version_1, pytest.fail).add(WIN)
    for book in books:
        book.close()
    assert ScoreBook(version_1, pytest.fail).progress("abc", "normal").plays == 3


def test_garbled_bytes_anywhere_never_stop_play(version_1, tmp_path):
    sound = (version_1 / "scores.sqlite3").read_bytes()
    used = [place for place, byte in enumerate(sound) if byte]
    chance = random.Random(1)
    for attempt in range(60):
        garbled = bytearray(sound)
        for place in chance.sample(used, 3):
            garbled[place] = chance.randrange(256)
        folder = tmp_path / str(attempt)
        folder.mkdir()
        (folder / "scores.sqlite3").write_bytes(garbled)
        book = ScoreBook(folder, lambda _: None)
        book.add(replace(WIN, content="new"))
        assert book.progress("new", "normal") == Progress(1, True, 120, 600)
        book.top("abc", "normal")
