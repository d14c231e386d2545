import gzip
import pickle
import tracemalloc
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from game import Action, limits, load_level
from game.files import FileError
from game.games import GAMES, level_from_data
from game.limits import MEGABYTE
from game.replay.replay import verify
from game.replay.run import Run, Runner, verify_run
from game.replay.run_file import read_run, write_run
from game.replay.timeline import record
from game.simulation import OpenSimulation

SAMPLE = Path(__file__).parents[1] / "samples" / "replays" / "v2" / "three-rounds.run"
LANES = [{"type": "goal", "pattern": "X."}, {"type": "grass"}, {"type": "grass"}]
BOARD = {"format": 1, "game": "frogger", "name": "Pit", "columns": 3, "lanes": LANES}
RUN = Run("test/run", "Three pits", ["a", "b", "c"])
WIN, FALL = [Action.LEFT, Action.UP, Action.UP], [Action.UP, Action.UP]


def load(name):
    return level_from_data(BOARD, name)


def play(runner, hops):
    recorder = runner.recorder()
    for hop in hops:
        for action in [hop, *[Action.NONE] * 9]:
            recorder.step(action)
    runner.finish(recorder)
    return recorder.sim.frame()


@pytest.fixture
def finished():
    runner = Runner(RUN, load, seed=5)
    for hops in (FALL + WIN, WIN, WIN):
        play(runner, hops)
    return runner


def test_lives_and_score_are_carried_to_the_end(finished):
    first, summary = finished.summaries[0], finished.summary()
    assert finished.level.kits[0]["lives"] == 2
    assert first.score > 0
    assert (summary.won, summary.score) == (True, 3 * first.score)
    assert (summary.stats["deaths"], summary.stats["rounds_won"]) == (1, 3)


def test_a_run_ends_when_the_lives_that_were_carried_are_gone():
    runner = Runner(RUN, load, seed=5)
    play(runner, FALL * 2 + WIN)
    assert play(runner, FALL).outcome == "lost"
    assert (runner.is_over, runner.round, runner.summary().won) == (True, 2, False)


def test_a_carried_score_earns_no_extra_life_twice_and_a_kit_cannot_break_a_game():
    level = load_level("shooter/endless").varied(extra_life_every=100)
    kit = {"score": 250, "lives": -4, "extra_shots": 10**9, "haste": "scout", "odd": 1}
    sim = OpenSimulation(pickle.loads(pickle.dumps(replace(level, kits=(kit,)))), 1)
    sim.step(Action.FIRE)
    kept = sim.kits()[0]
    assert [kept[key] for key in ("score", "lives", "extra_shots", "haste")] == [250, 1, 4, 0]


def test_its_file_verifies_whole_and_round_by_round(finished, tmp_path):
    write_run(finished.replays, tmp_path / "a.run")
    for path in (tmp_path / "a.run", SAMPLE):
        rounds = read_run(GAMES, path)
        result = verify_run(rounds)
        assert (result.differs_at, result.score) == (None, finished.summary().score)
        assert verify(rounds[2]).differs_at is None


def test_a_round_that_starts_with_more_than_was_left_does_not_verify(finished):
    first, second, _ = finished.replays
    richer = replace(second.level, kits=({**second.level.kits[0], "lives": 9},))
    forged = record(richer, second.seed, second.inputs)
    assert verify_run([first, forged]).differs_at == first.ticks + 1
    assert verify_run([second]).differs_at == 1


def test_a_damaged_file_says_so(tmp_path):
    cut, gap = tmp_path / "cut.run", tmp_path / "gap.run"
    cut.write_bytes(SAMPLE.read_bytes()[:-40])
    with zipfile.ZipFile(gap, "w") as archive:
        archive.writestr("002.replay", b"")
    for path, words in ((cut, "not a Tricade run"), (gap, "a round is missing")):
        with pytest.raises(FileError, match=words):
            read_run(GAMES, path)


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_round_that_is_larger_than_it_claims_is_not_unpacked(tmp_path, monkeypatch, method):
    monkeypatch.setattr(limits, "REPLAY_BYTES", MEGABYTE // 2)
    with zipfile.ZipFile(tmp_path / "big.run", "w", method) as archive:
        archive.writestr("001.replay", bytes(8 * MEGABYTE))
        archive.getinfo("001.replay").file_size = 10
    tracemalloc.start()
    try:
        with pytest.raises(FileError, match="not a Tricade run"):
            read_run(GAMES, tmp_path / "big.run")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < MEGABYTE


def test_the_size_limit_is_for_all_of_a_runs_rounds_together(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "REPLAY_BYTES", MEGABYTE)
    with zipfile.ZipFile(tmp_path / "long.run", "w") as archive:
        for number in range(1, 4):
            archive.writestr(f"00{number}.replay", gzip.compress(bytes(MEGABYTE // 2)))
    with pytest.raises(FileError, match="limit"):
        read_run(GAMES, tmp_path / "long.run")


def test_each_difficulty_has_scores_of_its_own():
    harder = replace(RUN, vary=lambda level: level.varied(lives=1))
    assert RUN.content(load) != harder.content(load) != load("a").content
