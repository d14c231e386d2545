import codecs

import pytest

from game.editor.document import Conflict, DiskChange, Document
from game.files import FileError
from game.levels.problems import LevelError

START = '{"lives": 3, "gap": [2, 5]}'
THEIRS = '{"lives": 9, "gap": [2, 5]}'


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "level.json"
    path.write_text(START)
    return path


@pytest.fixture
def document(file):
    return Document.open(file)


def test_only_files_that_can_be_parsed_open(file):
    file.write_text("{a: 1 b: 2}")
    assert Document.open(file).get(("b",)) == 2
    file.write_text("{")
    with pytest.raises(LevelError, match="never closed"):
        Document.open(file)
    with pytest.raises(FileError, match="no such file"):
        Document.open(file.with_name("other.json"))


def test_get_gives_a_copy_or_the_default(document):
    document.get(("Gap",)).append(7)
    assert document.get(("gap",)) == [2, 5]
    assert document.get(("gap", 2), "none") == "none"


def test_undo_and_redo_follow_dirt_and_revision(document):
    document.set(("lives",), 4)
    assert (document.dirty, document.revision) == (True, 1)
    document.undo()
    assert (document.text, document.dirty, document.revision) == (START, False, 2)
    document.undo()
    document.redo()
    assert (document.get(("lives",)), document.revision) == (4, 3)
    document.undo()
    document.set(("lives",), 5)
    assert not document.can_redo


def test_a_step_is_undone_as_one(document):
    with document.step():
        document.set(("lives",), 4)
        document.remove(("gap",))
    document.undo()
    assert (document.text, document.can_undo) == (START, False)


def test_a_step_that_fails_leaves_nothing(document):
    def half_an_edit():
        with document.step():
            document.set(("lives",), 4)
            document.rearrange(("gap",), [9])

    with pytest.raises(IndexError):
        half_an_edit()
    assert (document.text, document.can_undo) == (START, False)


def drag(document, token, *values):
    for value in values:
        with document.step(merge=token):
            document.set(("lives",), value)


def test_steps_with_an_equal_token_merge(document):
    drag(document, ("drag", 1), 4, 3, 5, 6)
    drag(document, ("drag", 2), 7, 8)
    document.undo()
    assert document.get(("lives",)) == 6
    drag(document, ("drag", 2), 9)
    document.undo()
    document.undo()
    assert (document.text, document.can_undo) == (START, False)


def test_a_new_document_is_written_only_by_saving(tmp_path):
    document = Document.create(tmp_path / "new" / "level.json", START)
    assert (document.dirty, document.poll_disk()) == (True, DiskChange.NONE)
    assert not document.path.exists()
    document.save()
    assert (document.path.read_text(), document.dirty) == (START, False)
    assert document.poll_disk() is DiskChange.NONE


def test_a_new_document_does_not_overwrite_a_file(file):
    with pytest.raises(Conflict):
        Document.create(file, "{}").save()
    assert file.read_text() == START


def test_a_failed_save_leaves_the_document_dirty(file):
    document = Document.create(file / "level.json", START)
    with pytest.raises(FileError, match="cannot be written"):
        document.save()
    assert document.dirty


def test_a_save_by_renaming_is_loaded_once_and_can_be_undone(document, file):
    file.rename(file.with_suffix(".bak"))
    assert document.poll_disk() is DiskChange.NONE
    file.with_suffix(".new").write_text(THEIRS)
    file.with_suffix(".new").rename(file)
    assert [document.poll_disk(), document.poll_disk()] == [DiskChange.LOADED, DiskChange.NONE]
    assert (document.text, document.dirty) == (THEIRS, False)
    document.undo()
    assert (document.text, document.dirty) == (START, True)


@pytest.mark.parametrize("broken", [b"", b'{"lives": ', b"\x81\x00\x00"])
def test_a_broken_file_is_reported_once_and_neither_side_is_lost(document, file, broken):
    file.write_bytes(broken)
    assert [document.poll_disk(), document.poll_disk()] == [DiskChange.BROKEN, DiskChange.NONE]
    assert document.text == START
    with pytest.raises(Conflict):
        document.save()
    file.write_text(THEIRS)
    assert document.poll_disk() is DiskChange.LOADED


@pytest.fixture
def contested(document, file):
    document.set(("lives",), 4)
    file.write_text(THEIRS)
    return document


def test_saving_over_an_unseen_change_needs_keep_mine(contested, file):
    with pytest.raises(Conflict, match="another program"):
        contested.save()
    assert file.read_text() == THEIRS
    contested.keep_mine()
    contested.save()
    assert file.read_text() == contested.text != THEIRS


def test_taking_the_disk_can_be_undone(contested):
    assert [contested.poll_disk(), contested.poll_disk()] == [DiskChange.CONFLICT, DiskChange.NONE]
    contested.take_disk()
    assert (contested.text, contested.dirty) == (THEIRS, False)
    contested.undo()
    assert contested.get(("lives",)) == 4


def test_keeping_mine_covers_only_the_change_that_was_reported(contested, file):
    contested.poll_disk()
    file.write_text("{}")
    contested.keep_mine()
    with pytest.raises(Conflict):
        contested.save()
    contested.keep_mine()
    contested.save()
    assert Document.open(file).get(("lives",)) == 4


def test_the_same_text_in_another_encoding_is_no_conflict(document, file):
    document.set(("lives",), 9)
    file.write_bytes(codecs.BOM_UTF8 + START.encode())
    assert document.poll_disk() is DiskChange.NONE
    document.save()
    assert file.read_bytes() == codecs.BOM_UTF8 + THEIRS.encode()
