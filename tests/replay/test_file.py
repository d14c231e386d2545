import json
import sys
from dataclasses import replace

import pytest
from PIL import Image

from game import load_level
from game.games import GAMES, level_from_data, read_replay
from game.levels.ruleset import bundled_library
from game.replay import file
from game.replay.file import write_replay
from game.replay.replay import verify
from game.replay.timeline import record
from tests.support.games import frogger, play_inputs, random_inputs, road, start
from tests.support.replays import recorded, store, stored
from tests.support.showcase import NAMES

_watchers = []
sys.addaudithook(lambda event, args: [each(args[0]) for each in _watchers if event == "open"])


@pytest.fixture
def opened():
    names = []
    _watchers.append(lambda name: names.append(str(name)))
    yield names
    _watchers.clear()


@pytest.mark.parametrize("name", NAMES)
def test_a_replay_reads_back_as_it_was_written_and_plays_the_same(name, path):
    original = recorded(name)
    write_replay(original, path)
    read = read_replay(path)
    assert replace(read, level=original.level) == original
    assert verify(read).differs_at is None
    first, second = (start(each.level, each.seed) for each in (original, read))
    assert play_inputs(first, original.inputs) == play_inputs(second, read.inputs)
    assert first.digest() == second.digest()


def test_a_game_with_no_ticks_and_the_largest_seed_is_kept_too(path):
    write_replay(record(frogger(), 2**64 - 1, b""), path)
    read = read_replay(path)
    assert (read.seed, read.ticks, verify(read).differs_at) == (2**64 - 1, 0, None)


def test_the_file_is_small_versioned_and_the_same_each_time(path):
    data = stored(recorded("pond", 3600), path)
    first = path.read_bytes()
    write_replay(read_replay(path), path)
    assert (data["kind"], data["format"]) == ("tricade replay", 2)
    assert len(first) < 10_000
    assert stored(read_replay(path), path) == data


def test_one_that_has_been_unpacked_opens_too(path):
    path.write_text(json.dumps(stored(recorded("derby"), path)))
    assert verify(read_replay(path)).differs_at is None


def test_it_plays_after_its_level_and_its_pictures_are_deleted(tmp_path, path):
    picture, source = tmp_path / "comet.png", tmp_path / "mine.json"
    Image.new("RGB", (8, 8)).save(picture)
    horses = [{"name": "Comet", "image": "comet.png", "flip": True}, {"name": "Bo"}]
    own = {"horse": {"image": "comet.png"}}
    level = {"format": 1, "game": "race", "name": "Mine", "horses": horses, "prefabs": own}
    source.write_text(json.dumps(level))
    write_replay(record(load_level(source), 1, bytes(1000)), path)
    source.unlink()
    picture.unlink()
    result = verify(read_replay(path))
    assert (result.outcome, result.differs_at) == ("finished", None)


def test_it_plays_with_the_prefabs_as_they_were(path):
    then = {
        **bundled_library(GAMES),
        "frog": {**bundled_library(GAMES)["frog"], "hopper": {"cooldown": 1}},
    }
    level = level_from_data(frogger(*[road("X....")] * 5).data, "then", then)
    replay = record(level, 1, random_inputs(1, 300))
    write_replay(replay, path)
    assert verify(read_replay(path)).differs_at is None
    assert verify(replace(replay, level=level_from_data(level.data, "now"))).differs_at


def test_a_prefab_may_be_called_image(path):
    level = frogger(road("X..", spawn="image"), prefabs={"image": {"extends": "car"}})
    write_replay(record(level, 1, bytes(90)), path)
    assert verify(read_replay(path)).differs_at is None


@pytest.mark.parametrize("key", ["image", "IMAGE", " Image "])
@pytest.mark.parametrize("place", ["horse", "own prefab", "kept prefab", "schema"])
def test_it_cannot_make_the_game_read_another_file(key, place, tmp_path, path, opened):
    private = tmp_path / "private.png"
    Image.new("RGB", (8, 8)).save(private)
    data = stored(recorded("classic-race"), path)
    level = data["level"]
    if place == "horse":
        level["horses"][0][key] = str(private)
    elif place == "own prefab":
        level["PREFABS"] = {"horse": {key: {"file": str(private)}}}
    elif place == "kept prefab":
        data["prefabs"]["horse"][key] = str(private)
    else:
        level["$schema"] = str(private)
    store(data, path)
    opened.clear()

    replay = read_replay(path)
    assert verify(replay).differs_at is None
    assert {name for name in opened if name.startswith(str(tmp_path))} == {str(path)}
    assert not replay.level.image_files
    assert not any(thing.look.portrait for thing in start(replay.level).frame().things)


def test_a_game_too_long_to_keep_leaves_the_old_file_alone(path, monkeypatch):
    path.write_text("old")
    monkeypatch.setattr(file, "MOST_TICKS", 10)
    with pytest.raises(file.FileError, match="over the limit of 24 hours"):
        write_replay(recorded("derby"), path)
    assert path.read_text() == "old"
