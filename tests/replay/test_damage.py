import copy
import gzip
import pickle
import tracemalloc
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game import limits
from game.files import FileError
from game.games import read_replay
from game.replay.file import write_replay
from game.replay.replay import verify
from tests.support.replays import recorded, store, stored
from tests.support.showcase import NAMES

ODD_VALUES = [None, True, False, -1, 0, 0.5, 3, 1e308, 10**30, "", "x", "\ud800", [], [[]], {}]


def refusal(path):
    with pytest.raises(FileError) as caught:
        read_replay(path)
    assert str(caught.value).startswith(f"{path}: ")
    return caught.value.reason


@pytest.mark.parametrize(
    "content",
    [b"", b"hello", b"[]", b"\xff\xfe\x00", b"[" * 100_000, b'{"format": 1}', pickle.dumps({})],
    ids=["empty", "text", "list", "binary", "deep", "a level", "pickle"],
)
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_another_kind_of_file_is_not_a_replay(content, pack, path):
    path.write_bytes(pack(content))
    assert "not a Tricade replay" in refusal(path)


def test_a_missing_file_and_a_folder_are_each_called_that(path):
    assert "no such file" in refusal(path)
    assert "a folder" in refusal(path.parent)


def test_a_file_cut_short_or_with_a_byte_changed_is_damaged(path):
    write_replay(recorded("pond"), path)
    whole = path.read_bytes()
    # The header's time and system bytes are not checked, and mean nothing.
    for at in [*range(10, len(whole), 97), len(whole) - 5, len(whole) - 1]:
        for content in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]):
            path.write_bytes(content)
            assert "damaged" in refusal(path)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"format": 3}, "format 3; upgrade Tricade"),
        ({"players": 5}, "players: "),
        ({"players": 2}, "different lengths"),
        ({"cast": [{"name": 5}]}, "damaged: cast.0.name: "),
        ({"cast": [{"name": "A"}, {"name": "B"}]}, "not one for each seat"),
        ({"format": None}, "which format"),
        ({"seed": -1}, "damaged: seed: "),
        ({"outcome": "drawn"}, "damaged: outcome: "),
        ({"inputs": [[256, 1]]}, "damaged: inputs.0.0: "),
        ({"inputs": [[0, -5]]}, "damaged: inputs.0.1: "),
        ({"inputs": [[0, 10**15]]}, "over the limit of 24 hours"),
        ({"pulses": "abc"}, "different lengths"),
        ({"checks": []}, "different lengths"),
        ({"level": {"format": 1, "game": "race", "name": "None"}}, "its level: "),
        ({"prefabs": {"hero": {"weapon": "laser"}}}, "the prefab `laser` is missing"),
    ],
)
def test_a_wrong_value_is_named(changes, reason, path):
    assert reason in refusal(store(stored(recorded("pond"), path) | changes, path))


@pytest.mark.parametrize("packed", [False, True])
def test_an_oversized_file_is_refused_by_the_limit(packed, path):
    content = bytes(limits.REPLAY_BYTES + 1)
    path.write_bytes(gzip.compress(content, 1) if packed else content)
    assert "over the limit of 50 MB" in refusal(path)
    path.unlink()


def refusal_and_megabytes(path):
    tracemalloc.start()
    try:
        return refusal(path), tracemalloc.get_traced_memory()[1] // limits.MEGABYTE
    finally:
        tracemalloc.stop()


def test_three_million_empty_inputs_are_refused_at_the_first():
    path = Path(__file__).parents[1] / "samples" / "replays" / "bad-inputs.replay"
    reason, megabytes = refusal_and_megabytes(path)
    assert reason == "this replay is damaged: inputs.0.0: field required"
    assert megabytes < 150


@pytest.mark.parametrize(
    ("key", "flood", "reason"),
    [
        ("inputs", lambda: [0] * 1_000_000, "not pairs of numbers"),
        ("inputs", lambda: [{}] * 400_000, "over the limit of 300,000 values"),
        ("checks", lambda: [[]] * 400_000, "over the limit of 300,000 values"),
        ("level", lambda: {"lanes": [0] * 400_000}, "over the limit of 300,000 values"),
        ("level", lambda: {"game": "x" * 3_000_000}, "its level is over the limit of 2 MB"),
    ],
)
def test_a_small_file_that_unpacks_to_a_flood_is_refused_cheaply(key, flood, reason, path):
    store(stored(recorded("pond"), path) | {key: flood()}, path)
    said, megabytes = refusal_and_megabytes(path)
    assert reason in said
    assert megabytes < 150


def test_inputs_longer_than_a_slice_are_read_whole_and_a_fault_in_them_is_placed(path):
    inputs = bytes(Random(1).choices(range(32), k=30_000))
    long = replace(recorded("pond"), inputs=inputs, pulses="a" * 30_000, checks=("0",) * 500)
    data = stored(long, path)
    assert read_replay(path).inputs == read_replay(store(data, path)).inputs == inputs
    data["inputs"][25_000][1] = 0
    assert "damaged: inputs.25000.1: " in refusal(store(data, path))


@pytest.mark.parametrize("depth", [40, 600])
def test_a_level_nested_too_deep_is_refused(depth, path):
    data = stored(recorded("pond"), path)
    for _ in range(depth):
        data["level"]["notes"] = [data["level"].get("notes", "")]
    assert "damaged" in refusal(store(data, path))


def places(data):
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict):
            yield from places(data[key])


@pytest.mark.parametrize("name", NAMES)
def test_whatever_value_is_changed_it_is_refused_or_it_plays(name, path):
    random, original = Random(name), stored(recorded(name, 70), path)
    for _ in range(12):
        data = copy.deepcopy(original)
        holder, key = random.choice([*places(data[random.choice(["level", "prefabs"])])])
        if random.random() < 0.3:
            del holder[key]
        else:
            holder[key] = random.choice(ODD_VALUES)
        try:
            replay = read_replay(store(data, path))
        except FileError:
            assert "damaged" in refusal(path)
        else:
            assert verify(replay).ticks <= replay.ticks
