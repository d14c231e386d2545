"""Every store meets every fault. Run as a script, this file is the other copy of the game."""

import errno
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from game.files import write_atomically
from game.storage import save_file
from game.storage.name_lists import Listed, NameList, NameLists
from game.storage.scores import Score, ScoreBook
from game.storage.settings import SettingsStore


class Scores(ScoreBook):
    file = "scores.sqlite3"

    def put(self, name):
        self.add(Score(name, "abc", "normal", True, 1, 1, 1, "2026-12-25T10:00:00"))

    def names(self):
        return sorted(score.level for score in self.top("abc", "normal", 10_000))


class Lists(NameLists):
    file = "lists.json"

    def put(self, name):
        self.keep(name, NameList((Listed("A"),)))

    def names(self):
        return sorted(self.all())


class Bindings(SettingsStore):
    file = "settings.json"

    def put(self, name):
        self.change(keys={**self.current.keys, name: "A"})

    def names(self):
        self.change()
        return sorted(self.current.keys)


KINDS = {kind.__name__: kind for kind in (Scores, Lists, Bindings)}


@pytest.fixture(params=KINDS)
def kind(request, tmp_path):
    """A kind of store, with "old" already saved."""
    KINDS[request.param](tmp_path, pytest.fail).put("old")
    return KINDS[request.param]


@contextmanager
def full_disk(_):
    """The system itself refuses to write past a file's eighth byte."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (8, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def refusing(code, pragma):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    def connect(path, real_connect=sqlite3.connect, **options):
        database = real_connect(path, **options)
        database.execute(pragma)
        return database

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        patch.setattr(Path, "rename", refuse)
        patch.setattr(sqlite3, "connect", connect)
        yield


def no_space(_):
    return refusing(errno.ENOSPC, "PRAGMA max_page_count = 1")


def read_only(_):
    return refusing(errno.EROFS, "PRAGMA query_only = ON")


def held_by_another_copy(path):
    return save_file.locked(path, 0)


@pytest.mark.parametrize("fault", [full_disk, no_space, read_only, held_by_another_copy])
def test_a_failed_save_loses_nothing_and_is_tried_again(kind, fault, tmp_path, told):
    path, long_name = tmp_path / kind.file, "x" * 9000
    before = path.read_bytes()
    with fault(path):
        store = kind(tmp_path, told.append)
        store.put(long_name)
        names = store.names()
    assert names == ["old", long_name]
    assert path.read_bytes() == before
    [sentence] = told
    assert sentence.startswith(f"{kind.file} cannot be used just now")
    store.names()
    assert kind(tmp_path, pytest.fail).names() == names


def test_with_no_folder_to_be_had_it_works_in_memory(kind, tmp_path, told):
    store = kind(tmp_path / kind.file / "under a file", told.append)
    store.put("new")
    assert (store.names(), len(told)) == (["new"], 1)


def test_a_file_that_cannot_be_opened_is_not_taken_for_damaged(kind, tmp_path, told):
    (tmp_path / "home" / kind.file).mkdir(parents=True)
    store = kind(tmp_path / "home", told.append)
    store.put("new")
    assert store.names() == ["new"]
    assert list(tmp_path.rglob("*damaged*")) == []


def test_each_damaged_file_is_set_aside_under_its_own_name(kind, tmp_path, told):
    path = tmp_path / kind.file
    damage = [path.read_bytes()[: path.stat().st_size // 2], bytes(range(256)) * 4]
    for content in damage:
        path.write_bytes(content)
        kind(tmp_path, told.append).put("new")
        assert "new" in kind(tmp_path, pytest.fail).names()
    aside = sorted(tmp_path.glob("*.damaged-*"))
    assert [file.read_bytes() for file in aside] == damage
    assert [sentence.split()[-1] for sentence in told] == [f"{file.name}." for file in aside]


def test_damage_during_play_is_mended_from_memory(kind, tmp_path, told):
    store = kind(tmp_path, told.append)
    (tmp_path / kind.file).write_text("garbage" * 99)
    (tmp_path / f".{kind.file}.lock").write_text("garbage" * 99)
    store.put("new")
    assert kind(tmp_path, pytest.fail).names() == ["new", "old"]


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(kind, tmp_path, told):
    path = tmp_path / kind.file
    path.write_text("garbage" * 99)
    with read_only(path):
        store = kind(tmp_path, told.append)
        store.put("new")
        assert store.names() == ["new"]
    assert path.read_text() == "garbage" * 99


def test_a_newer_versions_file_is_left_untouched(kind, tmp_path, told):
    path = tmp_path / kind.file
    if kind is Scores:
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 3")
    else:
        path.write_text('{"version": 3, "lists": 0}')
    before = path.read_bytes()
    store = kind(tmp_path, told.append)
    store.put("new")
    assert store.names() == ["new"]
    assert path.read_bytes() == before
    [sentence] = told
    assert "newer version" in sentence


@pytest.mark.parametrize("byte", [0, 3, 255])
def test_whichever_byte_of_its_header_is_damaged_a_score_file_takes_new_scores(byte, tmp_path):
    Scores(tmp_path, pytest.fail).put("old")
    whole = (tmp_path / Scores.file).read_bytes()
    # A 3 in the last byte of our own version number is just what a later release would write.
    for at in {*range(16, 64), 0, 92, 96} - ({63} if byte == 3 else set()):
        (folder := tmp_path / str(at)).mkdir()
        (folder / Scores.file).write_bytes(whole[:at] + bytes([byte]) + whole[at + 1 :])
        Scores(folder, lambda _: None).put("new")
        names = Scores(folder, pytest.fail).names()
        assert "new" in names, at
        assert "old" in names or list(folder.glob("*.damaged-1.*")), at


@pytest.mark.parametrize("at", [18, 60, 61, 63])
def test_scores_behind_a_garbled_header_are_carried_over(at, tmp_path, told):
    Scores(tmp_path, pytest.fail).put("old")
    with (tmp_path / Scores.file).open("r+b") as file:
        file.seek(at)
        file.write(b"\xff")
    Scores(tmp_path, told.append).put("new")
    assert Scores(tmp_path, pytest.fail).names() == ["new", "old"]
    assert told == [
        "scores.sqlite3 was damaged (its header is garbled) "
        "and is kept as scores.damaged-1.sqlite3."
    ]


def test_a_save_clears_old_drafts_of_killed_saves_and_nothing_else(tmp_path):
    stale, recent = (tmp_path / f".tricade-{digit * 32}.tmp" for digit in "01")
    mine = tmp_path / ".tricade-notes.tmp"
    for file in (stale, recent, mine):
        file.touch()
    for file in (stale, mine):
        os.utime(file, (1e9, 1e9))
    write_atomically(tmp_path / "saved", b"")
    assert set(tmp_path.iterdir()) == {recent, mine, tmp_path / "saved"}


def another_copy(kind, folder, prefix, count):
    command = [sys.executable, __file__, kind.__name__, folder, prefix, str(count)]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)


def release(*copies):
    for copy in copies:
        assert copy.stdout.readline() == "ready\n"
    for copy in copies:
        copy.stdin.close()


def test_a_kill_amid_writes_loses_nothing_already_saved(kind, tmp_path):
    saved = {"old"}
    for writes in (2, 9):
        with another_copy(kind, tmp_path, f"{writes}-", 100_000) as copy:
            release(copy)
            saved |= {copy.stdout.readline().strip() for _ in range(writes)}
            # A draft or a journal exists only while a write is under way.
            while copy.poll() is None and not [
                *tmp_path.glob("*.tmp"),
                *tmp_path.glob("*-journal"),
            ]:
                pass
            copy.kill()
        assert saved <= set(kind(tmp_path, pytest.fail).names())
    kind(tmp_path, pytest.fail).put("after")


@pytest.mark.parametrize("store", [Scores, Lists])
def test_two_processes_at_once_lose_nothing(store, tmp_path):
    (tmp_path / store.file).write_text("garbage" * 99)
    with (
        another_copy(store, tmp_path, "a", 30) as one,
        another_copy(store, tmp_path, "b", 30) as two,
    ):
        release(one, two)
        saved = one.stdout.read().split() + two.stdout.read().split()
    assert len(saved) == 60
    assert store(tmp_path, pytest.fail).names() == sorted(saved)
    assert len(list(tmp_path.glob("*.damaged-*"))) == 1


def play(kind_name, folder, prefix, count):
    save_file.PATIENCE_SECONDS = 30  # So that a busy machine cannot leave a write waiting.
    print("ready", flush=True)
    sys.stdin.read()
    store = KINDS[kind_name](Path(folder), lambda _: None)
    for number in range(int(count)):
        store.put(f"{prefix}{number}")
        print(f"{prefix}{number}", flush=True)


if __name__ == "__main__":
    play(*sys.argv[1:])
