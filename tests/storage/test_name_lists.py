import pytest

from game import limits
from game.storage.name_lists import NameLists

SAMPLE = {"Lunch": ["Crêpes", "Żurek", "饺子"]}


def test_version_1_opens(version_1):
    assert NameLists(version_1, pytest.fail).all() == SAMPLE


@pytest.mark.parametrize("text", ["version", "lists", "", '"\\\n', "🐎", "\udc80"])
def test_any_text_is_a_title_or_a_name(tmp_path, text):
    NameLists(tmp_path, pytest.fail).keep(text, [text, text])
    assert NameLists(tmp_path, pytest.fail).all() == {text: [text, text]}


def test_two_copies_keep_replace_and_forget_without_undoing_each_other(version_1):
    first, second = NameLists(version_1, pytest.fail), NameLists(version_1, pytest.fail)
    first.forget("Lunch")
    first.forget("never kept")
    second.keep("Chores", ["Dishes"])
    second.keep("Chores", ["Bins"])
    assert first.all() == second.all() == {"Chores": ["Bins"]}


def test_a_bad_list_is_skipped_but_stays_in_the_file(tmp_path, told):
    path = tmp_path / "lists.json"
    path.write_text('{"lists": {"bad": [123]}, "note": "mine"}')
    lists = NameLists(tmp_path, told.append)
    lists.keep("good", ["A"])
    assert lists.all() == {"good": ["A"]}
    assert told == ["In lists.json, 'bad' is not a list of names, so it is ignored."]
    assert "123" in path.read_text()
    assert "mine" in path.read_text()


def test_lists_of_the_wrong_shape_are_set_aside(tmp_path, told):
    (tmp_path / "lists.json").write_text('{"lists": []}')
    assert NameLists(tmp_path, told.append).all() == {}
    assert "lists.damaged-1.json" in told[0]


def test_the_file_never_grows_past_what_can_be_read_back(version_1, told):
    NameLists(version_1, told.append).keep("huge", ["x" * limits.TEXT_BYTES])
    assert "too large" in told[0]
    assert NameLists(version_1, pytest.fail).all() == SAMPLE
