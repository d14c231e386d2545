from pathlib import Path

import pytest

from game.editor.document import Document
from game.editor.drafts import Drafts

SAMPLE = Path(__file__).parents[1] / "samples" / "drafts" / "version-1.json"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "drafts"


@pytest.fixture
def edited(tmp_path):
    file = tmp_path.resolve() / "level.json"
    file.write_bytes(b'{\r\n  "name": "Old"\r\n}')
    document = Document.open(file)
    document.set(("name",), "Zoë 🐎")
    return document


def test_unsaved_work_comes_back_as_one_step(folder, edited, monkeypatch):
    assert Drafts(folder).keep(edited)
    assert Drafts(folder).pending() == [edited.path]
    monkeypatch.chdir(edited.path.parent)
    reopened = Document.open(Path("level.json"))
    reopened.replace_text(Drafts(folder).find(reopened.path))
    assert (reopened.text, reopened.dirty) == (edited.text, True)
    reopened.undo()
    assert not reopened.dirty


def test_saved_work_is_not_offered_and_its_draft_goes(folder, edited):
    drafts = Drafts(folder)
    drafts.keep(edited)
    edited.save()
    assert (drafts.find(edited.path), drafts.pending()) == (None, [])
    assert drafts.keep(edited)
    assert list(folder.iterdir()) == []


def test_a_discarded_draft_is_gone(folder, edited):
    drafts = Drafts(folder)
    assert drafts.pending() == []
    drafts.keep(edited)
    drafts.discard(edited.path)
    assert drafts.find(edited.path) is None


def test_a_folder_that_cannot_be_written_gives_false(folder, edited):
    folder.write_text("a file is in the way")
    assert Drafts(folder).keep(edited) is False
    assert Drafts(folder).pending() == []


@pytest.mark.parametrize(
    "content", ["", "[]", '{"version": 1, "path": 3}', '{"version": 2, "path": "a", "text": "{}"}']
)
def test_a_damaged_or_newer_draft_is_passed_over(folder, edited, content):
    Drafts(folder).keep(edited)
    (file,) = folder.iterdir()
    file.write_text(content)
    assert (Drafts(folder).find(edited.path), Drafts(folder).pending()) == (None, [])
    assert file.read_text() == content


def test_a_version_1_draft_of_a_level_never_saved_is_read(folder):
    level = Path("/levels/river.json")
    Drafts(folder).keep(Document.create(level, "{}"))
    (file,) = folder.iterdir()
    file.write_bytes(SAMPLE.read_bytes())
    assert Drafts(folder).pending() == [level]
    assert Document.create(level, Drafts(folder).find(level)).get(("name",)) == "Zoë's river"
