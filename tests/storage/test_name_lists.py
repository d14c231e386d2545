import json
import shutil
from pathlib import Path

import pytest

from game import limits
from game.storage.name_lists import Listed, NameList, NameLists


def names(*people):
    return NameList(tuple(map(Listed, people)))


SAMPLE = {"Lunch": names("Crêpes", "Żurek", "饺子")}
VERSION_2 = Path(__file__).parents[1] / "samples/saves/v2"


def test_version_1_opens(version_1):
    assert NameLists(version_1, pytest.fail).all() == SAMPLE


def test_version_2_opens(tmp_path):
    shutil.copy(VERSION_2 / "lists.json", tmp_path)
    people = Listed("Ann"), Listed("Bo", 3, tmp_path / "pictures/bo.png"), Listed("饺子", 0)
    assert NameLists(tmp_path, pytest.fail).all() == {
        "Lunch": SAMPLE["Lunch"],
        "Party": NameList(people, "once", ("Hamper", ""), "lotto 4 8", "/draws/party.json"),
    }


def test_saving_into_version_1_keeps_its_lists_and_warns_older_releases_off(version_1):
    NameLists(version_1, pytest.fail).keep("Party", party := NameList((Listed("Bo", 3),)))
    assert NameLists(version_1, pytest.fail).all() == SAMPLE | {"Party": party}
    assert json.loads((version_1 / "lists.json").read_bytes())["version"] == 2


def test_a_picture_outlives_its_file_and_moves_with_the_folder(tmp_path):
    (tmp_path / "bo.PNG").write_bytes(b"pixels")
    lists = NameLists(tmp_path / "old", pytest.fail)
    lists.keep("Party", lists.with_own_pictures(NameList((Listed("Bo", 1, tmp_path / "bo.PNG"),))))
    (tmp_path / "bo.PNG").unlink()
    moved = NameLists((tmp_path / "old").rename(tmp_path / "new"), pytest.fail)
    assert moved.all()["Party"].people[0].picture.read_bytes() == b"pixels"


@pytest.mark.parametrize("text", ["version", "lists", "", '"\\\n', "🐎", "\udc80"])
def test_any_text_is_a_title_or_a_name(tmp_path, text):
    NameLists(tmp_path, pytest.fail).keep(text, names(text, text))
    assert NameLists(tmp_path, pytest.fail).all() == {text: names(text, text)}


def test_two_copies_keep_replace_and_forget_without_undoing_each_other(version_1):
    first, second = NameLists(version_1, pytest.fail), NameLists(version_1, pytest.fail)
    first.forget("Lunch")
    first.forget("never kept")
    second.keep("Chores", names("Dishes"))
    second.keep("Chores", names("Bins"))
    assert first.all() == second.all() == {"Chores": names("Bins")}


def test_a_bad_list_is_skipped_but_stays_in_the_file(tmp_path, told):
    path = tmp_path / "lists.json"
    path.write_text('{"lists": {"bad": [123]}, "note": "mine"}')
    lists = NameLists(tmp_path, told.append)
    lists.keep("good", names("A"))
    assert lists.all() == {"good": names("A")}
    assert told == ["In lists.json, 'bad' is not a list of names, so it is ignored."]
    assert "123" in path.read_text()
    assert "mine" in path.read_text()


def test_lists_of_the_wrong_shape_are_set_aside(tmp_path, told):
    (tmp_path / "lists.json").write_text('{"lists": []}')
    assert NameLists(tmp_path, told.append).all() == {}
    assert "lists.damaged-1.json" in told[0]


def test_the_file_never_grows_past_what_can_be_read_back(version_1, told, monkeypatch):
    monkeypatch.setattr(limits, "LISTS_BYTES", 1000)
    NameLists(version_1, told.append).keep("huge", names("x" * 1000))
    assert "too large" in told[0]
    assert NameLists(version_1, pytest.fail).all() == SAMPLE
