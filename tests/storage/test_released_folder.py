"""A whole user folder, as version 1.0 wrote it: a win on each of its levels, and six more games."""

import shutil
from pathlib import Path

import pytest

from game.games import load_level, read_replay
from game.levels.catalog import level_files, user_folder
from game.progress.records import Records
from game.replay.replay import verify
from game.storage.name_lists import Listed, NameList, NameLists
from game.storage.settings import Settings, SettingsStore
from game.ui.drawing.skin_files import read_skin

SAMPLE = Path(__file__).parents[1] / "samples/homes/1.0"


@pytest.fixture
def home(tricade_home, monkeypatch):
    monkeypatch.chdir(tricade_home)
    return shutil.copytree(SAMPLE, tricade_home, dirs_exist_ok=True)


def test_every_score_still_belongs_to_its_level(home):
    book = Records(home, pytest.fail).scores
    scores = book.all()
    assert len(scores) == 45
    for score in scores:
        assert score in book.top(load_level(score.level).content, score.board)


def test_every_replay_is_found_and_verifies(home):
    shelf = Records(home, pytest.fail).shelf
    boards = {
        "frogger/classic": "normal",
        "frogger/endless": "practice",
        "shooter/classic": "slow-75",
        "race/derby": "daily-2026-11-02",
        "levels/pond.json": "normal",
    }
    replays = [shelf.best(load_level(name), board) for name, board in boards.items()]
    replays += map(read_replay, shelf.latest())
    assert [verify(each).differs_at for each in replays] == [None] * 12


def test_its_settings_list_skin_and_level_open(home):
    assert SettingsStore(home, pytest.fail).current == Settings(
        effects_volume=3,
        music_volume=2,
        skin="pink",
        reduced_motion=True,
        reduced_flashing=True,
        speed=75,
        ghost=False,
        race_seconds=20,
        keys={"up": "I"},
    )
    people = (Listed("Ann"), Listed("Zoé"), Listed("王"))
    assert NameLists(home, pytest.fail).all() == {"Class 4": NameList(people)}
    assert read_skin("pink").sprites["car"][0] == home / "skins/pink"
    assert [load_level(each).name for each in level_files(user_folder())] == ["My crossing"]
